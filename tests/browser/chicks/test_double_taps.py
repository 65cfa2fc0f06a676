"""The second tap of a double tap presses nothing that the first one put under the finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.chicks.factory import SHARE_SHEET


def test_a_panels_button_is_pressed_once_but_rotate_and_undo_take_every_tap(phone):
    phone.choose_rules("relaxed")
    phone.edit(cash=20_000, machines=phone.machines_with(farm={"wear": 99}))
    before = phone.machine("farm")
    phone.tap(9, 8)
    phone.double_tap(phone.button("Repair ¥"))
    assert phone.machine("farm") == before | {"wear": 0}
    phone.double_tap(phone.button("Upgrade"))
    assert phone.machine("farm")["level"] == 2
    phone.double_tap(phone.button("Undo"))
    assert phone.machine("farm") == before
    phone.tap(9, 12)
    phone.double_tap(phone.button("Make it Auto"))
    assert phone.machine("auto")["kind"] == "female"
    phone.pick("farm")
    phone.double_tap(phone.button("Rotate"))
    phone.place(13, 9)
    assert phone.saved()["machines"][-1]["turn"] == 2

    phone.press("Menu")
    phone.double_tap(phone.button("New game"))
    expect(phone.dialog.get_by_role("heading")).to_have_text("Choose the rules")
    phone.double_tap(phone.dialog.locator("[data-menu=relaxed]"))
    expect(phone.dialog.get_by_role("heading")).to_have_text("Give up this factory?")


def test_closing_the_menu_does_not_tap_the_conveyor_behind_it(phone):
    phone.press("▾")
    box = phone.dialog.locator("[data-menu=relaxed]").bounding_box()
    point = phone.point(15, 16)[0], box["y"] + 5
    phone.double_tap_screen(point)
    expect(phone.dialog).to_be_hidden()
    expect(phone.panel).to_be_hidden()
    phone.hesitate()
    phone.tap_screen(point)
    expect(phone.panel.locator("h2")).to_have_text("Conveyor")


def test_a_slider_that_appears_under_the_finger_orders_nothing(phone):
    phone.make_rich()
    phone.pick("inbound")
    phone.place(20, 15)
    box = phone.page.get_by_label("Mochi").bounding_box()
    phone.press("Undo")
    phone.pick("inbound")
    phone.tap(20, 15)
    build = phone.button("Build here").bounding_box()
    phone.hesitate()
    x = build["x"] + build["width"] - 4
    phone.tap_screen((x, build["y"] + build["height"] / 2))
    phone.tap_screen((x + 10, box["y"] + box["height"] / 2))
    assert phone.machine("inbound")["order"] == {"coal": 0, "mochi": 0}
    phone.hesitate()
    phone.tap_screen((x + 10, box["y"] + box["height"] / 2))
    assert phone.machine("inbound")["order"]["mochi"] > 0


@pytest.mark.parametrize("button", ["[data-share]", "[data-post]"])
def test_a_second_tap_on_finish_neither_shares_nor_posts_the_ending(phone, button):
    noting = """addEventListener("comments:attach", (card) => sheets.push(card), true);
        window.clicks = 0;
        addEventListener("click", () => clicks++, true);"""
    phone.page.add_init_script(SHARE_SHEET + noting)
    phone.choose_rules("relaxed")
    phone.reach_last_tick(9, 0, machines=phone.machines_with(manual={"type": "auto"}))
    box = phone.button("Finish").bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The worst that a screen's size can do: the button arrives exactly under the finger.
    phone.sheet.locator(button).evaluate(
        """(button, [x, y]) => Object.assign(button.style, {
            position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 9
        })""",
        point,
    )
    phone.hesitate()
    phone.tap_screen(point)
    phone.wait(650)
    expect(phone.sheet.locator(button)).to_be_visible()
    for clicks, handed_on in (2, 0), (3, 1):
        phone.tap_screen(point)
        phone.page.wait_for_function(f"() => clicks === {clicks}")
        assert phone.page.evaluate("() => sheets.length") == handed_on
        phone.hesitate()
