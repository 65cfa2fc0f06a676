"""What only a browser shows of the controls. tests/js/chicks/input.test.js has the rest."""

import pytest
from playwright.sync_api import expect

from tests.browser.chicks.factory import Factory
from tests.browser.helpers import PHONE


def test_the_wheel_and_a_pinch_zoom_the_floor_and_not_the_page(desktop, phone):
    desktop.page.mouse.move(*desktop.point(12, 16))
    desktop.page.mouse.wheel(0, -462)  # Twice the size.
    phone.fingers(*([phone.point(12, 16 - n), phone.point(12, 16 + n)] for n in (2, 3, 4)))
    for factory in desktop, phone:
        factory.tap(4, 16)
        expect(factory.panel.locator("h2")).to_have_text("Starter Generator")


@pytest.mark.journey
def test_the_keys_work_after_play_now_the_menu_a_reload_and_a_card(desktop):
    desktop.page.locator("textarea").first.press_sequentially("nice")
    desktop.wait()
    expect(desktop.page.locator(".chicks")).to_have_attribute("data-phase", "build")
    hint = desktop.page.get_by_text("For the keys, click the floor")
    expect(hint).to_be_visible()
    desktop.page.get_by_role("link", name="Play now").click()
    desktop.arrive()
    desktop.keys("h")
    for words in "Reverse a conveyor", "Mind the volts", "contracts":
        expect(desktop.dialog.locator("section:visible")).to_contain_text(words)
    desktop.keys("Escape")
    expect(hint).to_be_hidden()
    desktop.keys("w", "Enter", "ArrowUp", "Enter", "Control+z")
    expect(desktop.hud("cash")).to_have_text("¥500")
    desktop.keys("Control+Shift+Z", "n", "p")
    expect(desktop.coach).to_contain_text("Paused")
    desktop.reload()
    expect(desktop.hud("cash")).to_have_text("¥480")
    desktop.keys("p", "4")
    desktop.finish_day()
    desktop.choose_card()
    desktop.keys("n")
    expect(desktop.page.locator(".chicks")).to_have_attribute("data-phase", "run")


def test_both_conveyors_are_drawn_at_the_screens_density(new_page, site):
    phone = Factory(new_page(PHONE), f"{site}/chicks/")
    phone.pick("boost")
    phone.drag((15, 14), (15, 16))
    phone.press("NEXT DAY")
    colour_at = """(canvas, [x, y]) => {
        const top = canvas.getBoundingClientRect().top;
        const pixel = canvas.getContext("2d").getImageData(2 * x, 2 * (y - top), 1, 1);
        return [...pixel.data.slice(0, 3)];
    }"""
    assert phone.canvas.evaluate(colour_at, phone.point(14.72, 15)) == [0x5A, 0x48, 0xC4]
    assert phone.canvas.evaluate(colour_at, phone.point(14.72, 18)) == [0x62, 0x6B, 0x7B]


def test_a_redraw_loses_neither_a_slow_press_nor_the_pages_translation(desktop):
    desktop.button("NEXT DAY").hover()
    desktop.page.mouse.down()
    desktop.wait(200)
    desktop.page.mouse.up()
    desktop.wait()
    expect(desktop.page.locator(".chicks")).to_have_attribute("data-phase", "run")
    desktop.tap(8, 16)
    parts = "[data-hud=wanted], [data-press=menu], [data-press=pause] span, .outlook strong"
    words = desktop.page.locator(f"{parts}, .panel h2, .sorter strong, .takings th")
    words.evaluate_all("(all) => all.forEach((each) => { each.textContent = 'übersetzt' })")
    count = words.count()
    for _ in range(4):
        desktop.wait(250)
    expect(words).to_have_text(["übersetzt"] * count)
