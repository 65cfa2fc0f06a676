from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.fonts import in_each_font
from tests.browser.helpers import DESKTOP, scrolls_sideways
from tests.browser.roundup.player import HERD

SCROLL = "() => scrollY"


def within(inner, outer):
    return all(
        outer[start] - 1 <= inner[start] <= outer[start] + outer[length] - inner[length] + 1
        for start, length in [("x", "width"), ("y", "height")]
    )


def assert_all_in_view(player):
    screen = {"x": 0, "y": 0} | player.page.viewport_size
    for part in [".hud", ".field", "[data-event]", "[data-start]"]:
        assert within(player.box(part), screen), part
    assert not scrolls_sideways(player.page)


@in_each_font
def test_start_brings_the_whole_game_into_view(visit):
    player = visit()
    field_heights = {(375, 553): 340, (320, 454): 242, (412, 840): 504, (640, 280): 266}
    for (width, height), field_height in field_heights.items():
        player.page.set_viewport_size({"width": width, "height": height})
        player.start()
        assert_all_in_view(player)
        assert player.box(".field")["height"] == pytest.approx(field_height, abs=1)
        assert min(sprite.radius for sprite in player.sprites()) >= 24
        player.finish()
        assert within(player.card.bounding_box(), player.box(".field"))


def test_scroll_is_locked_for_the_round_and_no_longer(player):
    page = player.page
    locked_at = page.evaluate(SCROLL)
    for y in [20, 300, 560]:
        player.drag(180, y, down=150)
    assert page.evaluate(SCROLL) == locked_at
    assert player.style("body", "overflow-y") == ["hidden"]
    player.finish()
    player.drag(20, 300, down=150)
    assert page.evaluate(SCROLL) < locked_at


def test_the_lock_lifts_when_a_cat_ends_the_round(player):
    player.skip(58.1)
    player.tap_a("cat")
    assert player.hud["time"] == 0
    assert player.style("body", "overflow-y") == ["visible"]


def test_a_desktop_gets_a_field_of_phone_width(visit):
    assert visit(device=DESKTOP).box(".field")["width"] == 480


def test_the_pen_holds_the_herd_without_growing(player):
    pen = player.box(".pen")
    player.clear_herd()
    assert player.box(".pen") == pen
    assert within(player.box(".marks > :last-child"), pen)


def test_after_a_rotation_the_game_is_in_view_with_everyone_inside(player):
    player.wait(9)
    for size in [{"width": 740, "height": 300}, {"width": 360, "height": 740}]:
        player.page.evaluate("""() => { window.turned = new Promise(
          (done) => addEventListener("resize", done, { once: true })
        ) }""")
        player.page.set_viewport_size(size)
        player.page.evaluate("() => turned")
        assert_all_in_view(player)
        pasture = player.box(".pasture")
        for _ in range(4):
            for _kind, (x, y), radius in player.sprites():
                side = 2 * radius
                assert within(
                    {"x": x - radius, "y": y - radius, "width": side, "height": side}, pasture
                )
            player.wait(1.5)


@pytest.mark.journey
def test_a_goat_penned_over_a_cat_costs_no_time(player):
    def goats_on_cats():
        everyone = player.sprites()

        def pile(point, margin):
            return sorted(sprite.kind for sprite in everyone if sprite.covers(point, margin))

        goats = [sprite.centre for sprite in everyone if sprite.kind == "goat"]
        return [goat for goat in goats if pile(goat, -4) == pile(goat, 4) == ["cat", "goat"]]

    centre = player.wait_for(goats_on_cats)[0]
    player.page.evaluate("""() => { window.clicked = new Promise(
      (done) => addEventListener("click", (click) => done(click.target.dataset.kind))
    ) }""")
    before = player.hud
    player.tap(centre)
    assert player.page.evaluate("() => clicked") == "cat"
    assert player.hud == before | {"score": before["score"] + 10, "goat": before["goat"] + 1}


def test_a_cat_counts_only_inside_its_circle(player):
    player.wait(2)
    x, y = player.wait_for(lambda: player.alone("cat", margin=60))[0].centre
    player.page.evaluate("""() => addEventListener(
      "pointerdown", (press) => { window.snappedTo = press.target.dataset.kind }
    )""")
    time = player.hud["time"]
    player.fingers("touchStart", (x + 33, y), radius=16)
    player.fingers("touchEnd")
    assert player.page.evaluate("() => snappedTo") == "cat"
    assert player.hud["time"] == time
    player.tap((x + 17, y + 17))
    assert player.hud["time"] == time - 2
    expect(player.page.locator(".float")).to_contain_text(["-2 s"])


def test_two_fingers_pen_two_animals(player):
    first, *others = player.alone(*HERD)
    second = max(others, key=lambda other: dist(other.centre, first.centre))
    player.fingers("touchStart", first.centre, second.centre)
    player.fingers("touchEnd")
    assert player.penned == 2


def test_the_field_has_no_zoom_selection_or_menu(player):
    player.fingers("touchStart", (170, 300), (190, 300))
    for spread in range(20, 140, 20):
        player.fingers("touchMove", (170 - spread, 300), (190 + spread, 300))
    player.fingers("touchEnd")
    player.page.mouse.dblclick(*(player.box(".pen-label")[axis] + 15 for axis in "xy"))
    assert player.page.evaluate("() => [visualViewport.scale, `${getSelection()}`]") == [1, ""]
    assert set(player.style(".field, [data-kind]", "touch-action")) == {"none"}
    menu_opens = """(button) => button.dispatchEvent(
      new MouseEvent("contextmenu", { bubbles: true, cancelable: true })
    )"""
    assert not player.page.locator("[data-kind]").first.evaluate(menu_opens)
