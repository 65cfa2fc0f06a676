"""One player's story each. What needs no page is in tests/js/sheep/play.test.js."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP
from tests.browser.sheep.player import GAME, TINY, TWO_PENS, Player

pytestmark = pytest.mark.journey

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({text, url, files: [file]}) => {
    const picture = await createImageBitmap(file);
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const colourAt = (x, y) => `rgb(${pen.getImageData(x, y, 1, 1).data.slice(0, 3).join(", ")})`;
    const shared = {text, url, type: file.type, a1: colourAt(320, 400), b2: colourAt(495, 575)};
    document.body.dataset.shared = JSON.stringify(shared);
};
"""


def test_a_game_by_touch_survives_a_reload_and_an_undo(visit):
    player = visit(TINY, reduced_motion="reduce")
    thumb = player.button("Roll").bounding_box()
    player.double_tap(player.middle_of("Roll"))
    player.reads("On b2 west, b3 north, c2 west.")
    assert player.button("Place").bounding_box() == pytest.approx(thumb, abs=1)
    player.tap_button("Place")
    player.tap_button("Roll")
    player.visit(player.page.url)
    player.tap(1, 2)
    player.reads("Not here: a fence is there already")
    expect(player.button("Place")).to_be_disabled()
    player.tap(2, 1)
    player.reads("It closes a pen: 1 sheep.")
    player.tap_button("Place")
    player.reads("1 of 2 sheep saved.")
    expect(player.board.locator(":is(.wolf, .lost)")).to_have_count(2)
    expect(player.board.locator(".tag")).to_have_text("+1")
    player.click("Undo")
    expect(player.board.locator(".pen")).to_have_count(0)
    player.click("Redo", "New game")
    player.reads("Roll the die for round 1.")
    assert player.recent_games()[1] == "Classic · finished · 1 sheep"
    player.click("Classic · finished · 1 sheep")
    expect(player.figure("record")).to_have_text("1")


def test_a_game_by_keys_and_mouse_with_undo_redo_and_a_look_at_the_best(visit):
    player = visit(GAME, DESKTOP)
    player.page.get_by_role("link", name="Play now").click()
    player.press(*["Enter", "p"] * 3, "Enter", "Control+z", "u")
    for redo in "Control+Shift+Z", "Control+y":
        player.press(redo)
        expect(player.figure("rounds-left")).to_have_text("9" if "Shift" in redo else "8")
    player.press("u", "u", "ArrowLeft", "Enter")
    mine = player.flock()
    player.page.reload()
    expect(player.board).to_be_focused()
    assert player.flock() == mine
    player.page.mouse.click(*player.spot(5.5, 1.5), button="right")
    player.page.mouse.click(*player.spot(5.5, 1.5))
    expect(player.figure("rounds-left")).to_have_text("8")

    mine = player.flock()
    player.click("Show best")
    player.press("p", "n")
    player.click("Show it anyway")
    expect(player.figure("best")).to_have_text("12", timeout=30_000)
    expect(player.figure("best")).to_have_attribute("data-proved", "true")
    expect(player.board.locator(".lost")).to_have_count(1)
    player.click("Back to my game")
    assert player.flock() == mine


def test_the_review_leads_to_a_retry_that_keeps_its_hint(visit):
    player = visit(TWO_PENS, reduced_motion="reduce")
    player.play((0.5, 0.6), (0.5, 2.6), (1, 0), None)
    player.reads("You 1, best possible 2. Round 2 cost most: 1 sheep.")
    player.click("Review my game")
    expect(player.review.locator(".rounds button")).to_have_text(["2", "1", "1", "1"])
    expect(player.review.locator("figcaption")).to_have_text(["Yours: at most 1", "Best game: 2"])
    look = "rail => [rail.getAttribute('d'), getComputedStyle(rail).stroke]"
    mine, better, best = (
        player.review.locator(f"{part} .rail").evaluate(look)
        for part in (".own .newest", ".better", ".ideal .newest")
    )
    swatch = "item => getComputedStyle(item, '::before').backgroundColor"
    key = [player.review.locator(item).evaluate(swatch) for item in (".aimed", ".suggested")]
    assert (better, key) == (best, [mine[1], best[1]])
    player.press("ArrowLeft", "u", "n")
    expect(player.review).to_contain_text("Round 1 cost nothing.")
    player.press("Escape")
    player.click("Review my game", "Try again from round 2")
    expect(player.board).to_be_focused()
    player.page.reload()
    expect(player.board.locator(".hint-layer .rail")).to_have_attribute("d", better[0])
    expect(player.figure("note")).to_contain_text("Second go: you had seen these dice.")
    expect(player.game.locator(".track li")).to_have_text([*"1122"])
    player.click("Pass")
    expect(player.board.locator(".reach-layer .pen")).to_have_count(2)


def test_a_shared_game_opens_for_a_friend_with_the_score_to_beat(visit, site):
    player = visit(TINY, prepare=SHARE_SHEET)
    player.finish_tiny()
    player.click("Share my game")
    fill = "shape => getComputedStyle(shape).fill"
    shared = json.loads(player.page.locator("body[data-shared]").get_attribute("data-shared"))
    assert shared == {
        "text": "My game of 13 Sheep: 1 of 2 sheep saved. Try the same flock:",
        "url": f"{site}/sheep/?beat=1&size=3x3&sheep=b2,c3&bushes=a2n&rolls=12&mode=classic",
        "type": "image/png",
        "a1": player.board.locator(".grass").evaluate(fill),
        "b2": player.board.locator(".pen").evaluate(fill),
    }
    player.page.evaluate("() => localStorage.clear()")
    player.page.goto(shared["url"])
    invitation = player.page.get_by_role("link", name="Score to beat: 1 sheep.")
    expect(invitation).to_be_in_viewport()
    invitation.click()
    player.press(*["Enter", "p"] * 2)
    expect(player.figure("note")).to_have_text("Your friend’s 1 wins.")


def test_a_table_takes_back_a_mistyped_wolf_and_hands_on_its_rolls(visit):
    player = visit("?mode=wolf&size=3x3&sheep=2&bushes=1&seed=a", reduced_motion="reduce")
    player.click("Table mode", "3, the L fence", "Change roll", "5, the S fence")
    player.press("p", *"6p" * 6, "6")
    player.reads("A 6 brings the wolf.")
    player.click("Change roll")
    expect(player.figure("record")).to_have_text("–")
    player.press(*"5p5")
    link = player.invitation()
    assert not re.search(r"rolls=\w*\d", link)
    player.visit(link)
    expect(player.figure("rounds-left")).to_have_text("10")
    player.board.focus()
    player.press(*["Enter", "p"] * 9)
    expect(player.game.locator(".track li")).to_have_text([*"566666655", "4+"])


def test_bad_saves_links_and_settings_are_named_and_lose_nothing(visit, site):
    damage = "localStorage['sheep-games'] ??= '[{'"
    player = visit("?bushes=20", prepare=damage)
    expect(player.notice).to_contain_text("could not be read")
    player.click("Close", "Roll", "Place")
    flock, stored = player.flock(), player.stored()
    assert stored["sheep-games.unreadable-1"] == "[{"
    player.visit(f"{site}/sheep/?sheep=c2,<b>x")
    expect(player.notice).to_contain_text("“<b>x” must be a column and a row")
    player.click("Close")

    player.page.get_by_text("Set up your own game").click()
    form = player.game.locator("form")
    form.get_by_label("Mode").select_option("wolf")
    form.get_by_label("Sheep 1 to 56").fill("c2 d8")
    form.get_by_label("Rounds 7 to 32").press_sequentially("pun")
    player.click("Start this game")
    expect(form.get_by_role("alert")).to_contain_text("from 7 to 32, not “pun”")
    assert (player.flock(), player.stored()) == (flock, stored)
    form.get_by_label("Rounds").fill(" ３２")
    player.click("Start this game")
    expect(player.figure("rounds-left")).to_have_text("32")
    assert "7 columns, 8 rows. Sheep: c2, d8. Bushes: none." in player.flock()


def test_two_tabs_follow_each_other_and_back_keeps_the_game_last_played(visit):
    first = visit(GAME)
    second = Player(first.page.context.new_page(), first.page.url)
    second.click("Roll", "Place")
    first.reads("round 2")
    first.page.get_by_role("link", name="Play now").click()
    first.click("Play Wolf", "Roll", "Place")
    last = first.flock()
    first.page.go_back()
    # The page mends the address a moment after Back, and no hand reloads sooner than that.
    expect(first.page).not_to_have_url(re.compile("seed=b3"))
    first.visit(first.page.url)
    assert first.flock() == last != second.flock()
