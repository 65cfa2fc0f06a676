import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, axe_violations
from tests.browser.uploads.steps import game, play


def test_nothing_loads_until_play_and_then_keys_and_wheel_are_the_games(new_page, site):
    page = new_page(DESKTOP)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site.url}/counter/#game")
    page.reload(wait_until="networkidle")
    assert [url for url in asked if "/counter/play" in url] == []
    with page.expect_request(f"{site.url}/counter/played/"):
        page.keyboard.press("Enter")
    expect(game(page).locator("#count")).to_contain_text("Count 0")
    expect(page.get_by_text("Click the game")).to_be_hidden()
    start = page.evaluate("() => scrollY")
    page.mouse.move(600, 400)
    page.mouse.wheel(0, 200)
    for key in ["ArrowDown", "Space", "PageDown", "End"]:
        page.keyboard.press(key)
    expect(game(page).locator("#keys")).to_have_text("Keys: ArrowDown Space PageDown End")
    page.wait_for_timeout(400)
    assert page.evaluate("() => scrollY") == start
    game(page).locator("#lock").click()
    expect(game(page).locator("#lock")).to_have_text("Locked")


def test_a_count_that_is_never_answered_does_not_hold_up_the_game(new_page, site):
    page, stalled = new_page(), []
    page.route("**/counter/played/", lambda route: stalled.append(route))
    play(page, f"{site.url}/counter/").locator("#add").click()
    expect(game(page).locator("#count")).to_contain_text("Count 1")
    (count,) = stalled
    count.abort()


def test_the_comments_are_a_tap_from_a_game_as_tall_as_the_phone(new_page, site):
    page = new_page()
    play(page, f"{site.url}/counter/").locator("h1").tap()
    expect(game(page).locator("#keys")).to_have_text("Keys: touch")
    assert axe_violations(page) == []
    expect(page.locator(".to-comments")).to_be_in_viewport(ratio=1)
    page.locator(".to-comments").tap()
    expect(page.locator("#comments textarea")).to_be_in_viewport()


def test_the_games_own_address_opens_its_door_at_the_same_place(new_page, either_site):
    page = new_page()
    heading = play(page, f"{either_site.url}/counter/?seed=7").locator("h1")
    shared = heading.evaluate("() => location.href + '#cellar'")
    friends = play(new_page(), shared).locator("h1")
    assert friends.evaluate("() => [top !== self, location.href]") == [True, shared]


@pytest.mark.parametrize("like_an_iphone", [False, True])
def test_full_screen_fills_the_window_and_keeps_the_game(new_page, site, like_an_iphone):
    page = new_page()
    if like_an_iphone:
        page.add_init_script("delete Element.prototype.requestFullscreen")
    play(page, f"{site.url}/second/").locator("h1").tap()
    page.get_by_role("button", name="Full screen").tap()
    page.wait_for_function("() => document.querySelector('.screen').clientHeight > 680")
    if like_an_iphone:
        page.wait_for_timeout(700)
        page.get_by_role("button", name="Leave full screen").tap()
    else:
        page.wait_for_function("() => document.fullscreenElement")
        page.evaluate("() => document.exitFullscreen()")
    page.wait_for_function("() => document.querySelector('.screen').clientHeight === 360")
    expect(game(page).locator("#keys")).to_have_text("Keys: touch")
