"""Small screens, zoom, large text and print, in a wide font and a narrow one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fonts import in_each_font
from tests.browser.helpers import (
    DESKTOP,
    axe_violations,
    broken_words,
    enlarge_text,
    scrolls_sideways,
    spilling,
)
from tests.browser.sheep.player import TINY, TWO_PENS

WOLF_TABLE = "?beat=3&mode=wolf&size=3x3&sheep=4&bushes=1&rolls=table&seed=2027-03-04"
TO_THE_WOLF = "1p" * 7 + "6"
BOXES = ":is(button, dialog, input, .turn, .scores, dt, dd, .track li, .key li):visible"

OVERLAPPING = """(parts) => {
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return parts.filter((_, n) => boxes.slice(0, n).some((box) => meet(box, boxes[n])))
        .map((part) => part.textContent);
}"""


def at_each_size(player, *sizes):
    for width, height in sizes:
        player.page.set_viewport_size({"width": width, "height": height})
        player.game.evaluate("game => game.scrollIntoView()")
        yield width, height


@in_each_font
def test_a_small_screen_shows_the_game_and_its_end_whole(visit):
    player = visit(WOLF_TABLE, reduced_motion="reduce")
    upright, sideways = [(320, 568), (360, 740)], [(568, 320), (667, 331), (844, 390)]

    def assert_whole(sizes):
        for size in at_each_size(player, *sizes):
            for part in ".scores", ".meadow", ".turn":
                expect(player.game.locator(part), f"{size}").to_be_in_viewport(ratio=0.99)
            assert spilling(player.game.locator(".steps, .turn button")) == []

    player.board.press("1")
    assert_whole(upright + sideways)
    player.press(*TO_THE_WOLF)
    player.reads("cost most")
    assert_whole(upright)


@in_each_font
def test_with_zoom_or_large_text_nothing_overlaps_spills_or_breaks(visit):
    player = visit(WOLF_TABLE, reduced_motion="reduce")
    parts = ".first-screen :is(button, dt, dd, .track li, .meadow, .prompt, .mode, .note):visible"

    def assert_fits(*sizes):
        for size in at_each_size(player, *sizes):
            assert not scrolls_sideways(player.page), size
            assert spilling(player.game.locator(BOXES)) == [], size
            assert player.game.locator(parts).evaluate_all(OVERLAPPING) == [], size
            assert broken_words(player.game) == [], size

    def number_sizes():
        numbers = player.game.locator("[data-score], .track li, .pen-points dd")
        return numbers.evaluate_all("all => all.map(n => parseFloat(getComputedStyle(n).fontSize))")

    # A 360 px phone at 130% and 200% zoom is 277 and 180 px wide.
    zoomed = (320, 454), (277, 569), (180, 370)
    player.page.get_by_text("Set up your own game").click()
    assert_fits(*zoomed)
    player.board.focus()
    player.press(*TO_THE_WOLF)
    player.click("Review my game")
    assert_fits(*zoomed)
    usual = number_sizes()
    enlarge_text(player.page)
    assert_fits((360, 740))
    assert number_sizes() == pytest.approx([2 * size for size in usual])
    player.click("Done", "Undo")
    player.recent_games()
    assert_fits((360, 740))


@in_each_font
def test_the_longest_prompt_moves_neither_the_board_nor_the_buttons(visit):
    player = visit("?size=4x4&sheep=d4&rolls=22", reduced_motion="reduce")

    def boxes():
        return [
            player.game.locator(part).bounding_box()
            for _ in at_each_size(player, (568, 320), (360, 740), (320, 568))
            for part in (".meadow", ".steps")
        ]

    before = boxes()
    player.board.focus()
    player.press("Enter", "Enter", "Enter")
    player.tap(2, 2)
    player.press("r")
    player.reads("may touch, but not cross")
    assert boxes() == before
    player.figure("detail").evaluate("detail => { detail.textContent = 'Baa. '.repeat(24) }")
    assert player.game.locator(".steps").bounding_box() == pytest.approx(before[-1], abs=1)


@in_each_font
def test_nothing_shifts_when_the_script_arrives(new_page, site):
    page, bare = new_page(), new_page()
    bare.route("**/sheep/main*.js", lambda route: route.abort())
    height = "game => game.getBoundingClientRect().height"
    for query in "", "?mode=wolf&rounds=32&rolls=table":
        for each in page, bare:
            each.goto(f"{site}/sheep/{query}")
        expect(page.locator(".sheep")).to_be_visible()
        expect(bare.locator(".sheep")).to_be_hidden()
        assert bare.locator(".sheep").evaluate(height) == page.locator(".sheep").evaluate(height)


@in_each_font
def test_the_largest_sheet_prints_whole_on_one_page_and_its_link_opens_the_board(visit):
    player = visit("?mode=wolf&size=9x9&rounds=32", color_scheme="dark")
    blank = player.flock()
    player.click("Roll", "Place", "Roll")
    player.page.emulate_media(media="print")
    expect(player.board.locator(".grass")).to_have_css("fill", "rgb(255, 255, 255)")
    expect(player.board.locator(".rail:visible")).to_have_count(0)
    expect(player.game.locator(".legend .sample:visible")).to_have_count(6)
    expect(player.page.get_by_role("button")).to_have_count(0)
    boxes = [""] * 29 + ["wolf 6", "wolf 5+", "wolf 4+"]
    expect(player.game.locator(".roll-boxes li")).to_have_text(boxes)
    printed = player.game.inner_text()
    for words in "Wolf rules", "never mirror", "Sheep in a pen", "Each sheep past 6 adds 4.":
        assert words in printed
    assert "most sheep" not in printed
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type\s*/Page\b", player.page.pdf(format=paper))) == 1
    player.page.emulate_media(media="screen")
    player.visit(printed.split()[-1])
    player.reads("Enter the roll for round 1.")
    assert player.flock() == blank


def test_a_finished_classic_game_prints_blank_with_its_own_rules(visit):
    player = visit(TINY, reduced_motion="reduce")
    expect(player.game.locator(".pen-points")).to_be_hidden()
    player.finish_tiny()
    player.page.emulate_media(media="print")
    expect(player.board.locator(":is(.rail, .pen, .tag, .wolf, .paw):visible")).to_have_count(0)
    expect(player.board.locator(".lost .ewe")).to_have_css("fill-opacity", "1")
    assert "most sheep" in player.game.inner_text()
    assert "Sheep in a pen" not in player.game.inner_text()


def test_the_boards_marks_keep_their_places(visit):
    player = visit("?sheep=a1&bushes=g1n,a4w&rolls=3", DESKTOP)
    top, left = [bush.bounding_box() for bush in player.board.locator(".bush").all()]
    letter, number = [player.board.get_by_text(name).bounding_box() for name in "g4"]
    assert letter["y"] + letter["height"] < top["y"]
    assert number["x"] + number["width"] < left["x"]
    player.click("Roll")
    tick = player.board.locator(".legal .verdict .mark")
    upright = tick.bounding_box()
    player.click("Rotate")
    assert tick.bounding_box() == upright
    straight = player.game.locator(".legend [data-legend='2'] .grid")
    assert straight.evaluate("grid => grid.getBBox().height") > 1


def test_each_fence_in_the_review_has_its_colour_in_the_key(visit):
    player = visit(TWO_PENS, reduced_motion="reduce")
    player.play((0.5, 0.6), (0.5, 2.6), (1, 0), None)
    player.reads("Round 2 cost most")
    player.click("Review my game")
    strokes = "rails => [...new Set(rails.map((rail) => getComputedStyle(rail).stroke))]"
    swatch = "item => getComputedStyle(item, '::before').backgroundColor"
    for scheme in "light", "dark":
        player.page.emulate_media(color_scheme=scheme)
        for words, rails in {
            "Earlier fence": "svg .rail:not(:is(.to-come, .newest, .better) *)",
            "Yours this round": ".own .newest .rail",
            "Best this round": ":is(.better, .ideal .newest) .rail",
        }.items():
            key = player.review.locator(".key").get_by_text(words)
            expect(key).to_be_visible()
            assert player.review.locator(rails).evaluate_all(strokes) == [key.evaluate(swatch)]
        dots = player.review.locator(".key").get_by_text("Best still to come")
        dotted = dots.evaluate("item => getComputedStyle(item, '::before').borderTopColor")
        assert player.review.locator(".to-come .rail").evaluate_all(strokes) == [dotted]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_phase_passes_axe(visit, scheme):
    player = visit(WOLF_TABLE, color_scheme=scheme, reduced_motion="reduce")
    for summary in player.game.locator("summary").all():
        summary.click()
    assert axe_violations(player.page) == []
    player.board.focus()
    player.press(*TO_THE_WOLF)
    player.click("Review my game")
    assert axe_violations(player.page) == []
    player.click("Done", "Start over")
    assert axe_violations(player.page) == []
    player.click("Keep playing", "Try again from here", "Invite a friend")
    player.game.evaluate("game => game.scrollIntoView()")
    assert axe_violations(player.page) == []
