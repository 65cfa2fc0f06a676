from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, axe_violations
from tests.browser.roundup.player import HERD
from tests.race_links import race_query

FOCUSED_KIND = "() => document.activeElement.dataset.kind"


@pytest.fixture
def typist(visit):
    player = visit(device=DESKTOP)
    player.button.press("Enter")
    return player


@pytest.mark.journey
def test_a_round_by_keyboard_alone(typist):
    page = typist.page
    locked_at = page.evaluate("() => scrollY")
    for turn in range(35):
        assert typist.wait_for(lambda: page.evaluate(FOCUSED_KIND)) in HERD
        page.keyboard.press("Space" if turn % 2 else "Enter")
    assert typist.hud["score"] == 400
    page.keyboard.press("Space")
    assert page.evaluate("() => scrollY") == locked_at
    assert typist.wait_for(lambda: page.evaluate(FOCUSED_KIND)) == "pig"
    typist.finish()
    assert typist.times("mine")[0].endswith("s by keys")
    expect(typist.card).to_be_focused()
    for key in ["Enter", "Tab", "Tab", "Tab"]:
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Play again")).to_be_focused()


def test_a_held_key_is_one_tap(typist):
    for _ in range(5):
        typist.page.keyboard.down("Enter")
    assert typist.penned == 1


def test_focus_leaves_a_tapped_cat(typist):
    typist.page.get_by_role("button", name="Cat").first.press("Enter")
    assert typist.hud["time"] == 58
    assert typist.page.evaluate(FOCUSED_KIND) in HERD


def test_typing_a_comment_neither_plays_nor_is_interrupted(typist):
    box = typist.page.locator("textarea[name=body]")
    box.press_sequentially("Good \n goats")
    assert typist.hud["score"] == 0
    typist.skip(61)
    expect(box).to_be_focused()
    expect(box).to_have_value("Good \n goats")


def test_a_screen_reader_hears_one_line_a_second_and_the_final_score(player):
    page = player.page
    live = page.locator("#game :is([aria-live], [role=status], [role=alert], output)")
    expect(live).to_have_attribute("aria-live", "polite")
    expect(live.locator("[data-hud]")).to_have_count(0)
    page.evaluate("""() => {
      const spoken = document.querySelector("[data-spoken]");
      window.heard = [];
      new MutationObserver(() => heard.push([performance.now(), spoken.textContent]))
        .observe(spoken, { childList: true });
    }""")
    player.skip(56)
    while player.hud["time"] > 0:
        player.tap(player.sprites(*HERD)[0].centre)
        player.wait(0.25)
    player.wait(1)
    times, lines = zip(*page.evaluate("() => heard"), strict=True)
    assert min(later - earlier for earlier, later in pairwise(times)) >= 1000
    final = f"Time is up. Final score: {player.hud['score']}."
    assert lines[-1] == final
    assert live.aria_snapshot().count(final) == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_before_during_or_after_a_round(visit, scheme):
    player = visit(race_query("cleared"), color_scheme=scheme)
    player.release_clock()

    def violations():
        return axe_violations(player.page)

    assert violations() == []
    player.start()
    # Animals pass over one another, which axe takes for small targets. Each is 48 px or more.
    assert [rule for rule in violations() if rule[0] != "target-size"] == []
    player.finish()
    assert violations() == []


def test_reduced_motion_keeps_the_words_and_stills_the_decoration(visit):
    player = visit(reduced_motion="reduce").start()
    player.tap_a("goat")
    points = player.page.locator("#game").get_by_text("+10", exact=True)
    expect(points.filter(visible=True)).to_have_count(1)
    expect(player.page.locator(".hop")).to_be_hidden()
    assert player.page.evaluate("() => document.getAnimations().length") == 0
