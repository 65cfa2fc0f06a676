"""Starting, pausing, restarting and finishing a round."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP
from tests.browser.roundup.player import HERD, ON_BANNER

STORED_BEST = "() => localStorage.goatRoundupBest"


def test_a_tap_anywhere_on_the_empty_field_starts_the_round(visit):
    player = visit("#game")
    field = player.box(".field")
    player.tap((field["x"] + 30, field["y"] + 30))
    expect(player.button).to_have_text("Restart round")
    assert (len(player.sprites()), player.hud["score"]) == (12, 0)


@pytest.mark.journey
def test_a_cleared_round_is_kept_however_the_player_goes_on(player):
    page, heading = player.page, player.card.get_by_role("heading")
    finish = page.get_by_role("button", name="Finish round")
    expect(finish).to_be_hidden()
    player.clear_herd()
    player.tap_twice(finish, gap=0.65)
    expect(heading).to_have_text("400 points New best!")
    expect(finish).to_be_hidden()
    assert (player.hud["time"], page.evaluate(STORED_BEST)) == (0, "400")
    first = player.times("mine")

    player.start().wait(2)
    player.press("Last round")
    player.wait(30)
    assert (player.times("mine"), player.hud["time"]) == (first, 58)
    player.press("Play on")
    player.clear_herd()
    player.tap_twice(player.button, gap=0.65)
    expect(player.card).to_contain_text("Your last round")
    expect(heading).to_have_text("400 points Best 400")
    assert player.times("mine") != first == player.times("fastest")
    assert (player.hud["score"], player.hud["time"]) == (0, 60)

    player.press("Play on")
    player.clear_herd()
    for _ in range(3):
        player.tap_a("pig")
    page.reload()
    assert player.hud["best"] == 450


@pytest.mark.journey
def test_a_restart_can_be_undone_until_the_new_round_is_played(player):
    undo = player.page.get_by_role("button", name="Undo restart")
    expect(undo).to_be_hidden()
    player.wait(3)
    player.tap_a("goat")
    before = player.hud
    player.start().start().press(undo)
    assert player.hud | {"time": before["time"]} == before
    assert before["time"] - 1 <= player.hud["time"] <= before["time"]
    expect(player.page.locator(".marks")).to_have_text("🐐")
    for keys, score in [("Control+Shift+Z", 0), ("Control+y", 0), ("Control+z", before["score"])]:
        player.page.keyboard.press(keys)
        assert player.hud["score"] == score
    player.start().tap_a(*HERD)
    expect(undo).to_be_hidden()


def test_a_round_with_no_tap_keeps_its_score_without_fanfare(player):
    player.finish()
    score = player.hud["score"]
    assert int(player.page.evaluate(STORED_BEST)) == score > 0
    expect(player.card.get_by_role("heading")).to_have_text(f"{score} points Best {score}")


def test_the_banner_is_above_the_cats_and_a_cat_behind_it_takes_no_tap(player):
    player.clear_herd()
    banner = player.box(".clear-banner")

    def hidden_cats():
        return [
            (x, y)
            for _, (x, y), _ in player.alone("cat", margin=24)
            if 16 < x - banner["x"] < banner["width"] - 16
            and 16 < y - banner["y"] < banner["height"] - 16
        ]

    point = player.wait_for(hidden_cats)[0]
    assert player.page.evaluate(ON_BANNER, point)
    time = player.hud["time"]
    player.tap(point)
    assert player.hud["time"] == time


@pytest.mark.parametrize(
    "way", [pytest.param("Back", marks=pytest.mark.journey), "Shift+Tab", "anchor"]
)
def test_when_the_field_leaves_the_screen_the_round_waits_to_be_resumed(visit, way):
    player = visit(device=DESKTOP)
    page = player.page
    player.press(page.get_by_role("link", name="Play now"))
    player.start().wait(2.5)
    if way == "Back":
        page.go_back()
    elif way == "anchor":
        page.evaluate("() => { location.hash = 'how-it-works' }")
    else:
        page.keyboard.press(way)
    expect(page.locator("body")).to_have_css("overflow-y", "visible")
    paused = player.sprites()
    player.wait(100)
    assert player.hud["time"] == 58
    page.locator(".field").scroll_into_view_if_needed()
    player.wait(5)
    player.press("Tap to resume")
    assert [sprite.kind for sprite in player.sprites()] == [sprite.kind for sprite in paused]
    player.wait(1)
    assert (player.hud["time"], player.style("body", "overflow-y")) == (57, ["hidden"])


def test_after_play_now_the_keys_work_without_a_click(visit):
    player = visit(device=DESKTOP)
    player.page.get_by_role("link", name="Play now").click()
    for key in ["Enter", "Space"]:
        player.page.keyboard.press(key)
    assert player.penned == 1
    expect(player.page.locator(".how")).to_contain_text("Enter or Space taps")


def test_space_after_a_click_on_start_takes_up_the_keys_and_never_restarts(visit):
    player = visit("#game", device=DESKTOP)
    player.page.mouse.dblclick(*player.middle_of(player.button))
    player.wait(2.5)
    for _ in range(3):
        player.page.keyboard.press("Space")
    assert (player.hud["time"], player.penned) == (58, 2)


def test_a_double_tap_on_start_deals_one_herd(visit):
    player = visit("#game")
    point = player.middle_of(player.button)
    player.tap(point)
    herd = player.sprites()
    player.tap(point)
    assert player.sprites() == herd
    player.wait(0.5)
    player.tap(point)
    assert {sprite.radius for sprite in player.sprites()} != {sprite.radius for sprite in herd}


def test_a_double_tap_on_play_now_starts_nothing(visit):
    player = visit()
    player.tap_twice(player.page.get_by_role("link", name="Play now"), gap=0.15)
    expect(player.button).to_be_in_viewport()
    expect(player.button).to_have_text("Start round")


def test_a_translated_page_stays_translated(player):
    player.page.locator("[data-start], .herd-name, [data-hud=best]").evaluate_all(
        "(all) => all.forEach((each) => { each.textContent = '7' })"
    )
    player.tap_a(*HERD)
    player.press(player.button)
    player.wait(2)
    expect(player.page.locator("[data-start], .herd-name, [data-hud=best]")).to_have_text(["7"] * 3)
