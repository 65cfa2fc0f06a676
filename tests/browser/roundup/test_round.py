from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP
from tests.browser.roundup.player import HERD, Player

FRESH = {"score": 0, "time": 60, "goat": 0, "chicken": 0, "turkey": 0, "best": 0}
ROYAL_PALM = "grayscale(1) contrast(1.3) brightness(1.22)"
STORED = "() => ({ ...localStorage })"


@pytest.mark.parametrize("copy", [pytest.param("door", marks=pytest.mark.journey), "download"])
def test_a_whole_round_by_touch(visit, downloaded, copy):
    address = downloaded("roundup") if copy == "download" else ""
    player = visit(
        f"{address}?seed=clover", offline=copy == "download", reduced_motion="no-preference"
    )
    page, requests = player.page, []
    assert (player.hud, player.sprites()) == (FRESH, [])
    expect(player.button).to_have_text("Start round")
    # Nothing in the field, its sign included, shows an animal before the round.
    assert not set("🐐🐔🦃🐱🐷🦜🐕") & set("".join(page.locator(".field, .gate").all_inner_texts()))

    player.start()
    expect(player.event_line).to_have_text("The gate is open. Sixty seconds. Good luck.")
    assert len(player.sprites()) == 12
    page.on("request", lambda request: requests.append(request.url))
    for _ in range(4):
        player.tap_a(*HERD)
    assert player.penned == 4
    player.clear_herd(pause=0.1)
    assert player.hud["score"] == 400
    expect(player.event_line).to_contain_text("Herd Cleared")

    player.tap_a("pig")
    expect(player.event_line).to_have_text("Hamster felt that. Two taps to go.")
    player.tap_a("pig")
    expect(page.locator(".pip.spent")).to_have_count(2)
    player.tap_a("pig")
    player.tap_a("macaw")
    expect(player.event_line).to_have_text('Buster squawks: "shut up"')
    expect(page.locator(".speech")).to_have_text("shut up")
    player.tap_a("cat")
    player.wait(60)

    expect(player.event_line).to_have_text("Time is up. Final score: 475.")
    expect(player.button).to_have_text("Play again")
    assert player.hud == {
        "score": 475,
        "time": 0,
        "goat": 15,
        "chicken": 15,
        "turkey": 5,
        "best": 475,
    }
    marks = page.locator(".marks .emoji").all_inner_texts()
    assert Counter(marks) == {"🐐": 15, "🐔": 15, "🦃": 5, "🐷": 1}
    coats = set(zip(marks, player.style(".marks .emoji", "filter"), strict=True))
    assert {coat for mark, coat in coats if mark == "🦃"} == {ROYAL_PALM}
    assert len({coat for mark, coat in coats if mark == "🐐"}) >= 3
    expect(player.card.get_by_role("heading")).to_have_text("475 points New best!")
    expect(page.locator(".breakdown dd")).to_have_text(["150", "75", "75", "50", "25", "100"])
    assert player.times("mine")[1] == "1"

    assert (requests, page.context.cookies()) == ([], [])
    assert page.evaluate(STORED) == {"goatRoundupBest": "475"}
    page.reload()
    assert player.hud == FRESH | {"best": 475}


def test_the_clock_rounds_up_and_reads_zero_only_at_the_end(player):
    player.wait(0.9)
    assert player.hud["time"] == 60
    player.wait(59)
    assert player.hud["time"] == 1
    expect(player.button).to_have_text("Restart round")
    player.wait(0.2)
    assert player.hud["time"] == 0
    expect(player.button).to_have_text("Play again")


def test_sprites_have_their_sizes_and_layers(player):
    player.wait_for(lambda: player.sprites("pig"), step=2)
    emojis = [float(size[:-2]) for size in player.style("[data-kind] .emoji", "font-size")]
    assert len(set(emojis)) > 2
    for sprite, emoji in zip(player.sprites(), emojis, strict=True):
        assert 2 * sprite.radius == pytest.approx(max(48, 56 * emoji / 38), abs=0.1)
    kinds = ["cat", "goat", "pig"]
    cat, goat, pig = (int(player.style(f"[data-kind={kind}]", "z-index")[0]) for kind in kinds)
    assert cat < goat < pig


def test_leftover_animals_take_no_taps(player):
    player.finish()
    final = player.hud
    expect(player.card).to_contain_text(f"no, {35 - player.penned} to go")
    for sprite in player.sprites()[:4]:
        player.tap(sprite.centre)
    player.page.locator("[data-kind=goat]").first.dispatch_event("click")
    assert player.hud == final


def test_restart_resets_everything_and_keeps_one_loop(player):
    opening = player.sprites()
    player.tap_a("goat")
    player.wait_for(lambda: player.sprites("macaw") and player.sprites("pig"), step=1)
    for _ in range(4):
        player.start()
    assert (player.hud, player.sprites()) == (FRESH, opening)
    expect(player.page.locator(".marks *, .effects *")).to_have_count(0)

    player.wait(7.9)
    assert player.page.evaluate("() => testClock.framesWaiting()") == 1
    assert (player.hud, player.sprites("pig", "macaw")) == (FRESH | {"time": 53}, [])


def test_a_hidden_tab_or_a_page_kept_for_back_pauses_the_round(player):
    set_hidden = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    player.wait(3.5)
    player.page.evaluate(set_hidden, True)
    paused = player.sprites()
    player.wait(100)
    assert player.sprites() == paused
    player.page.evaluate(set_hidden, False)
    player.wait(1)
    assert (player.hud["time"], player.hud["score"]) == (56, 0)
    transition = "(type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"
    player.page.evaluate(transition, "pagehide")
    player.wait(100)
    player.page.evaluate(transition, "pageshow")
    player.wait(1)
    assert player.hud["time"] == 55


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
        "localStorage.setItem('goatRoundupBest', '<b>lots</b>')",
    ],
    ids=["blocked", "full", "junk"],
)
def test_it_plays_whatever_storage_does(visit, fault):
    player = visit(before=fault).start()
    assert player.hud == FRESH
    player.tap_a(*HERD)
    player.finish()
    score = player.hud["score"]
    assert player.start().hud["best"] == score > 0


def test_only_the_primary_mouse_button_taps(visit):
    player = visit(device=DESKTOP).start()
    centre = player.wait_for(lambda: player.alone("goat"))[0].centre
    for button in ["right", "middle"]:
        player.page.mouse.click(*centre, button=button)
    assert player.hud["score"] == 0
    player.tap(centre)
    assert player.hud["score"] == 10


def test_the_download_asks_for_nothing_but_itself_through_a_whole_round(new_page, downloaded):
    page, address, requests = new_page(), downloaded("roundup"), []
    page.on("request", lambda request: requests.append(request.url))
    player = Player(page, address, touch=True).start()
    player.clear_herd()
    player.finish()
    assert (requests, player.hud["best"]) == ([address], player.hud["score"])
