import pytest
from playwright.sync_api import expect

from tests.browser.chicks.factory import SAMPLE, Factory
from tests.browser.fonts import in_each_font
from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    axe_violations,
    enlarge_text,
    scrolls_sideways,
    spilling,
)

OUT_OF_REACH = """(controls) => controls.filter((control) => {
    control.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const met = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left < 0 || right > innerWidth || !control.contains(met);
}).map((control) => control.outerHTML)"""

BROKEN_WORDS = r"""(game) => {
    const [texts, range] = [document.createTreeWalker(game, NodeFilter.SHOW_TEXT), new Range()];
    const broken = [];
    while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\w¥,]+/g)) {
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            if (range.getClientRects().length > 1) broken.push(word);
        }
    }
    return broken;
}"""

OVERLAPPING = """(parts) => parts.flatMap((part, n) => parts.slice(0, n).flatMap((other) => {
    const [a, b] = [part, other].map((each) => each.getBoundingClientRect());
    const shared = (start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > 1;
    return shared("left", "right") && shared("top", "bottom") ? [[part, other].map(
        (each) => each.className || each.textContent)] : [];
}))"""
PARTS = ".hud div, .top button, .coach > *, .strip, .stage, .chores, .dock, .bar button"

# Small phones, phones on their sides, and a desktop at 200% and 150% page zoom.
ONE_SCREEN = [(320, 454), (320, 568), (360, 740), (667, 331), (640, 400), (853, 533)]
# A phone at 130% and at 200% page zoom, where the game flows down the page.
ZOOMED_PHONE = [(277, 569), (180, 370)]


def assert_readable(page):
    assert not scrolls_sideways(page)
    assert spilling(page.locator(".chicks :is(button, .top, [data-hud], dialog, .sheet)")) == []
    assert page.locator(".chicks").evaluate(BROKEN_WORDS) == []
    assert page.locator(f".chicks :is({PARTS}):visible").evaluate_all(OVERLAPPING) == []


def assert_fits_every_size(factory):
    page = factory.page
    for width, height in ZOOMED_PHONE + ONE_SCREEN:
        page.set_viewport_size({"width": width, "height": height})
        factory.arrive()
        assert_readable(page)
        if (width, height) in ONE_SCREEN:
            for part in "[data-press=menu]", ".bar":
                expect(page.locator(f".chicks {part}")).to_be_in_viewport(ratio=0.99)


def store_last_tick(factory):
    factory.reload()
    factory.store(SAMPLE.read_text().replace('"tick":80,', '"tick":1199,', 1))


@in_each_font
def test_every_phase_fits_small_and_zoomed_screens(phone):
    assert_fits_every_size(phone)
    phone.choose_rules("standard")
    history = [{"income": 0, "rent": 60, "cash": 10}] * 4
    phone.edit(day=5, history=history, machines=phone.machines_with(farm={"wear": 390}))
    expect(phone.page.locator(".chores button")).to_have_count(2)
    phone.coach.evaluate("(line) => { line.textContent = 'The longest advice. '.repeat(10) }")
    assert_fits_every_size(phone)
    phone.press("NEXT DAY")
    assert_fits_every_size(phone)
    store_last_tick(phone)
    phone.settle()
    assert_fits_every_size(phone)


@in_each_font
def test_the_inbound_trucks_panel_is_whole_on_a_small_phone(phone):
    phone.make_rich()
    phone.pick("inbound")
    phone.place(20, 15)
    for width, height in (320, 568), (360, 640):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.arrive()
        assert phone.panel.evaluate("(panel) => panel.scrollHeight <= panel.clientHeight + 1")
        for part in ".panel .facts", ".bar":
            expect(phone.page.locator(part)).to_be_in_viewport(ratio=0.99)


@in_each_font
def test_large_text_leaves_every_control_in_reach(new_page, site):
    page = new_page(device_scale_factor=1)
    enlarge_text(page)
    factory = Factory(page, f"{site}/chicks/")

    def check(part=".chicks"):
        assert_readable(page)
        controls = page.locator(f"{part} :is(button, input, summary):visible")
        assert controls.evaluate_all(OUT_OF_REACH) == []

    assert factory.hud("cash").evaluate("(cash) => getComputedStyle(cash).fontSize") == "32px"
    check()
    for presses in ["Plan"], ["Menu"], ["Menu", "Help"], ["Menu", "New game"]:
        for name in presses:
            factory.press(name)
        check("dialog")
        factory.press("Back to the game")
    factory.make_rich("standard")
    factory.pick("inbound")
    factory.press("Build here")
    check()
    factory.press("NEXT DAY")
    check()
    factory.reload()
    for day, cash in (7, 90_000), (30, 90_000), (9, 0):
        factory.reach_last_tick(day, cash)
        factory.settle()
        expect(factory.sheet.locator("h2")).to_be_in_viewport()
        check()


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_every_phase_passes_axe(new_page, site, device, scheme):
    page = new_page(device, color_scheme=scheme, device_scale_factor=1)
    factory = Factory(page, f"{site}/chicks/")
    assert axe_violations(page) == []
    factory.tap(9, 12)
    factory.press("Make it Auto")
    assert axe_violations(page) == []
    factory.press("NEXT DAY")
    assert axe_violations(page) == []
    factory.reload()
    for day, cash in (4, 900), (9, 0):
        factory.reach_last_tick(day, cash)
        factory.settle()
        assert axe_violations(page) == []
