"""What holds on every door: double taps, keyboards, focus, midnight and translation."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, asks_before_leaving
from tests.browser.sheep.player import GAME, MOVES, RESULT, TINY, Player

COUNT_SHEETS = """
navigator.canShare = () => true;
navigator.share = async () => { document.body.dataset.sheets += "|"; };
addEventListener("DOMContentLoaded", () => { document.body.dataset.sheets = ""; });
"""

NO_SEARCH = """const parse = JSON.parse;
JSON.parse = (text) => parse(text, (key, value) => /^nodes(To.*)?$/.test(key) ? 0 : value);"""

TRANSLATE = """(game) => {
    const texts = document.createTreeWalker(game, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) if (texts.currentNode.data.trim()) texts.currentNode.data = "бе";
}"""


def test_a_double_tap_turns_twice_but_plays_one_round_when_the_next_is_rolled(visit):
    player = visit(GAME)
    player.board.focus()
    player.press(*["Enter", "p"] * 3, "u", "u", "u")
    player.reads("On d4 west, d5 north, e4 west.")
    player.double_tap(player.middle_of("Rotate"))
    player.reads("On e4 west, d4 north, d4 west.")
    for move, left in ("Place", "10"), ("Pass", "9"):
        player.double_tap(player.middle_of(move))
        player.pause()
        expect(player.figure("rounds-left")).to_have_text(left)


def test_a_double_click_on_the_board_only_rolls_or_only_places(visit):
    player = visit(GAME, DESKTOP)
    player.double_tap(player.spot(1.5, 1.5), mouse=True)
    player.reads("Rolled 1.")
    player.double_tap(player.spot(1.5, 1.5), mouse=True)
    player.reads("Roll the die for round 2.")


def test_a_double_tap_on_a_face_neither_rotates_nor_places(visit):
    player = visit("?seed=b3&rolls=table")
    for face in "1, the U fence", "6, the Z fence":
        player.click(face)
        single = player.prompt.text_content()
        player.click("Change roll")
        player.double_tap(player.middle_of(face))
        expect(player.prompt).to_have_text(single)
        player.click("Change roll")


def test_a_double_tap_switches_table_mode_once_and_shares_once(visit):
    player = visit(GAME, DESKTOP, viewport={"width": 1280, "height": 3000}, prepare=COUNT_SHEETS)
    player.double_tap(player.middle_of("Table mode"), mouse=True)
    player.reads("Enter the roll")
    player.double_tap(player.middle_of("Invite a friend"), mouse=True)
    expect(player.page.locator("body")).to_have_attribute("data-sheets", "|")


def test_a_finger_drags_the_fence_from_anywhere_and_a_second_tap_rotates_it(visit):
    player = visit(TINY)
    player.tap_button("Roll")
    scrolled = player.page.evaluate("() => scrollY")
    screen = player.page.context.new_cdp_session(player.page)
    for kind, spot in ("Start", (0.5, 2.8)), ("Move", (1, 2.3)), ("Move", (1.5, 1.8)), ("End", ()):
        points = [dict(zip("xy", player.spot(*spot), strict=True))] if spot else []
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    player.reads("On c1 west, c2 north, c1 east.")
    assert player.page.evaluate("() => scrollY") == scrolled
    player.tap(2.5, 0.5)
    player.reads("On c1 north, c1 west, c2 north.")


def test_a_whole_game_by_keyboard_alone(visit):
    player = visit(GAME, DESKTOP)

    def tab_to(target):
        for _ in range(40):
            player.press("Tab")
            if target.evaluate("target => target === document.activeElement"):
                return
        pytest.fail("Tab never got there")

    tab_to(player.board)
    for turns, (x, y), _ in MOVES:
        player.press("Enter", *"r" * turns, *["ArrowLeft", "ArrowUp"] * 5)
        player.press(*["ArrowRight"] * x, *["ArrowDown"] * y, "Enter")
    player.reads(RESULT)
    tab_to(player.button("Show best"))
    player.press("Enter")
    expect(player.prompt).to_contain_text("You played a perfect game!", timeout=30_000)


def test_shortcuts_work_on_a_russian_layout(visit):
    player = visit(TINY, DESKTOP)
    player.click("Roll")
    for key, code, ctrl, words in (
        ("к", "KeyR", False, "On b2 north, b2 west"),
        ("з", "KeyP", False, "the last round"),
        ("я", "KeyZ", True, "Rolled 1."),
    ):
        player.board.dispatch_event("keydown", {"key": key, "code": code, "ctrlKey": ctrl})
        player.reads(words)


def test_without_the_keys_it_says_how_to_get_them(visit):
    player = visit(GAME, DESKTOP)
    hint = player.game.get_by_text("To use the keys, click here first.")
    hint.click()
    expect(hint).to_be_hidden()
    player.press("Enter")
    player.reads("Rolled 1.")


def test_todays_flock_is_the_date_when_it_is_pressed(visit):
    player = visit(GAME, timezone_id="UTC")
    for day in 4, 5:
        player.page.clock.set_fixed_time(datetime(2027, 3, day, 0, 1, tzinfo=UTC))
        player.click("Today's flock")
        assert player.page.url.endswith(f"?mode=classic&seed=2027-03-0{day}")


def test_it_plays_and_says_so_when_storage_is_blocked(visit):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
    player = visit(TINY, prepare=blocked)
    player.finish_tiny()
    expect(player.figure("mode")).to_contain_text("not saved")
    expect(player.figure("record")).to_have_text("1")
    assert not asks_before_leaving(player.page)
    player.click("New game", "Roll")
    assert asks_before_leaving(player.page)


def test_an_open_list_and_a_question_do_not_outlast_another_tabs_move(visit):
    first = visit(GAME)
    second = Player(first.page.context.new_page(), first.page.url.replace("b3", "other"))
    second.play(None)
    first.recent_games()
    second.play(None)
    expect(first.game.locator(".recent li").first).to_contain_text("round 3")
    first.game.locator(".recent li button").first.click()
    first.click("Show best")
    expect(first.button("Keep playing")).to_be_visible()
    second.play(None)
    expect(first.button("Keep playing")).to_be_hidden()


def test_a_page_kept_for_the_back_button_catches_up(visit):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    first = visit(GAME, prepare=deaf)
    Player(first.page.context.new_page(), first.page.url).click("Roll", "Place")
    first.reads("round 1")
    first.page.evaluate("() => dispatchEvent(new Event('pageshow'))")
    first.reads("round 2")


def test_the_page_draws_during_a_long_search_and_can_stop_it(visit):
    player = visit("?mode=wolf&size=9x9&rounds=32&sheep=81&bushes=20&seed=b1")
    # From inside the page, so that the stop comes mid-search however slow the machine is.
    seen = player.game.evaluate("""async (game) => {
        game.querySelector("[data-action=best]").click();
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        const during = game.dataset.phase;
        game.querySelector("[data-action=next]").click();
        return [during, game.dataset.phase];
    }""")
    assert seen == ["searching", "roll"]


def test_an_answer_that_is_not_proved_says_best_found(visit):
    player = visit(TINY, prepare=NO_SEARCH)
    player.click("Show best")
    expect(player.figure("best")).to_have_attribute("data-proved", "false")
    player.reads("best found")


def test_a_translated_page_stays_translated(visit):
    player = visit("?mode=wolf&seed=b3")
    player.click("Roll")
    player.game.evaluate(TRANSLATE)
    player.board.press("ArrowLeft")
    steady = (
        ".scores :is(.mode, dt, dd), .track li:not(:empty), [data-headline], [data-action=next]"
    )
    assert set(player.game.locator(steady).all_text_contents()) == {"бе"}
    player.board.press("p")
    expect(player.figure("headline")).to_have_text("Roll the die for round 2.")
    steady = ".scores :is(.mode, dt), [data-answer], .track li:not(:empty), .pen-points dd"
    assert set(player.game.locator(steady).all_text_contents()) == {"бе"}


def test_back_from_a_link_shows_the_game_that_was_there(visit):
    player = visit("")
    player.click("Roll", "Place")
    player.page.goto(player.page.url + GAME)
    player.reads("round 1")
    player.page.go_back()
    player.reads("round 2")
