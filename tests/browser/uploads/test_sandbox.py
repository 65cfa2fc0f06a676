import pytest
from playwright.sync_api import expect

from tests.browser.comments.steps import sign_in
from tests.browser.helpers import DESKTOP, PHONE
from tests.games import ALL_WORKED, GOT_NOTHING, OUTSIDE_REQUESTS, other_origin


def game(page):
    return page.frame_locator(".screen > iframe")


@pytest.fixture
def signed_in(browser, site):
    """The owner, with a save in another door. Refusals are expected here, so none is a fault."""
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(f"{site.url}/admin/")
        sign_in(page)
        context.add_cookies([{"name": "secret", "value": "1", "url": site.url}])
        page.goto(f"{site.url}/counter/")
        game(page).locator("#add").click()
        yield page


@pytest.mark.journey
def test_what_is_allowed_works_framed_and_alone(new_page, site):
    page = new_page()
    page.goto(f"{site.url}/allowed/?seed=7")
    expect(game(page).locator("#report")).to_have_text(ALL_WORKED)
    page.goto(f"{site.url}/allowed/play/?seed=7")
    expect(page.locator("#report")).to_have_text(ALL_WORKED)


@pytest.mark.parametrize(("slug", "reached"), [("forbidden", set()), ("outside", OUTSIDE_REQUESTS)])
@pytest.mark.parametrize("alone", [False, True])
def test_it_never_reaches_the_site_and_others_only_if_allowed(
    signed_in, site, slug, reached, alone
):
    with other_origin() as (other, asked):
        address = f"{site.url}/{slug}/{'play/' if alone else ''}?other={other}"
        signed_in.goto(address)
        report = (signed_in if alone else game(signed_in)).locator("#report")
        expect(report).to_have_text(GOT_NOTHING, timeout=60_000)
        assert (asked, signed_in.url, site.bodies()) == (reached, address, [])


def test_it_cannot_take_its_frame_elsewhere(signed_in, site):
    with other_origin() as (other, asked):
        signed_in.goto(f"{site.url}/forbidden/?other={other}")
        expect(game(signed_in).locator("#report")).to_have_text(GOT_NOTHING, timeout=60_000)
        with signed_in.expect_console_message(lambda message: "frame-src" in message.text):
            game(signed_in).locator("#leave").click()
        assert asked == set()


def test_a_kept_copy_is_still_in_its_sandbox(new_page, site):
    page = new_page()
    for _ in range(2):
        page.goto(f"{site.url}/counter/play/")
        assert page.evaluate("() => origin") == "null"
    assert page.evaluate("() => performance.getEntriesByType('navigation')[0].transferSize") < 500


def test_its_keys_work_after_play_now_and_do_not_scroll_the_page(new_page, site):
    page = new_page(DESKTOP)
    page.goto(f"{site.url}/counter/")
    expect(page.get_by_text("Click the game")).to_be_visible()
    page.get_by_role("link", name="Play now").click()
    expect(page.get_by_text("Click the game")).to_be_hidden()
    start = page.evaluate("() => scrollY")
    for key in ["ArrowDown", "Space", "PageDown", "End"]:
        page.keyboard.press(key)
    expect(game(page).locator("#keys")).to_have_text("Keys: ArrowDown Space PageDown End")
    page.wait_for_timeout(400)
    assert page.evaluate("() => scrollY") == start


def test_touch_and_pointer_lock_reach_it(new_page, site):
    page = new_page()
    page.goto(f"{site.url}/counter/")
    game(page).locator("h1").tap()
    expect(game(page).locator("#keys")).to_have_text("Keys: touch")
    page = new_page(DESKTOP)
    page.goto(f"{site.url}/counter/")
    game(page).locator("#lock").click()
    expect(game(page).locator("#lock")).to_have_text("Locked")


@pytest.mark.parametrize("like_an_iphone", [False, True])
def test_full_screen_fills_the_window_and_keeps_the_game(new_page, site, like_an_iphone):
    page = new_page()
    if like_an_iphone:
        page.add_init_script("delete Element.prototype.requestFullscreen")
    page.goto(f"{site.url}/second/")
    game(page).locator("h1").tap()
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
