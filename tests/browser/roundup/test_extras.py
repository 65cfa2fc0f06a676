"""What the door adds to the published game: herds by link, sharing, records and feedback."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.fonts import in_each_font
from tests.browser.roundup.player import HERD

NO_SHARE_SHEET = "delete Navigator.prototype.canShare;"


def share(player):
    player.finish()
    player.page.get_by_role("button", name="Share").tap()


@in_each_font
def test_play_now_goes_to_the_game(visit):
    player = visit()
    expect(player.button).not_to_be_in_viewport()
    player.page.get_by_role("link", name="Play now").tap()
    expect(player.button).to_be_in_viewport(ratio=1)


def test_a_shared_link_deals_the_herd_that_was_played(visit):
    player = visit("", before=NO_SHARE_SHEET, permissions=["clipboard-read", "clipboard-write"])
    herd = player.start().deal()
    share(player)
    expect(player.card).to_contain_text("Copied")
    words, link = player.page.evaluate("() => navigator.clipboard.readText()").rsplit(" ", 1)
    assert words == f"My Goat Roundup: {player.hud['score']} points. Try the same herd:"
    assert visit(link).start().deal() == herd


def test_with_no_clipboard_the_words_are_shown_and_a_files_path_is_not(visit, downloaded):
    address = f"{downloaded('roundup')}?seed=clover"
    player = visit(address, before=f"{NO_SHARE_SHEET} delete Navigator.prototype.clipboard")
    share(player.start())
    words = f"My Goat Roundup: {player.hud['score']} points."
    expect(player.page.get_by_label("Copy this to share it")).to_have_value(words)
    expect(player.page.get_by_role("button", name="Post my score")).to_be_hidden()


def test_a_seed_stays_text(visit):
    player = visit(f"?seed={quote('<img src=x>')}")
    expect(player.page.locator(".herd-name")).to_have_text("Herd “<img src=x>”")


def test_an_overlong_seed_is_refused_and_the_game_plays(visit):
    player = visit(f"?seed={'x' * 41}")
    expect(player.event_line).to_contain_text("over 40 characters")
    assert len(player.start().sprites()) == 12


def test_the_clear_time_is_shown_beside_the_fastest_of_the_visit(player):
    page = player.page
    player.clear_herd()
    expect(page.get_by_text("Herd Cleared +100")).to_be_visible()
    crown = "(cat) => getComputedStyle(cat, '::before').content"
    assert page.locator("[data-kind=cat] .emoji").first.evaluate(crown) == '"👑"'
    first = page.locator("[data-clear-time]").inner_text()
    assert re.fullmatch(r"\d+\.\d s", first)
    expect(page.locator(".clear-banner")).to_contain_text(f"{first}, no cats bothered")
    player.finish()
    player.start().tap_a("cat")
    player.wait(20)
    expect(page.get_by_text("Herd Cleared +100")).to_be_hidden()
    player.clear_herd()
    slower = page.locator("[data-clear-time]").inner_text()
    assert float(slower[:-2]) > 20 > float(first[:-2])
    player.finish()
    assert (player.times("mine"), player.times("fastest")) == ([slower, "1"], [first, "0"])


def test_a_named_dog_runs_its_animal_in_and_takes_no_tap(visit):
    player = visit(reduced_motion="no-preference").start()
    dog = player.page.locator(".dog")
    player.wait(8.9)
    player.wait_for(dog.count)
    expect(dog).to_have_text("🐕Freya")
    assert re.fullmatch(r"Freya herded a .+ in\.", player.event_line.inner_text())
    player.tap_a(*HERD)
    assert player.penned == 2
    assert set(player.style(".effects, .effects *", "pointer-events")) == {"none"}


def test_a_last_tap_does_not_land_on_share(player):
    player.skip(60)
    assert player.style("[data-share]", "pointer-events") == ["none"]
    player.wait(1)
    assert player.style("[data-share]", "pointer-events") == ["auto"]
