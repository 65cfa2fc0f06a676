"""What games do that were written with no thought of a frame. Their pages are in habits.py."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, PHONE
from tests.browser.uploads.habits import ENCODED
from tests.browser.uploads.steps import game, play
from tests.games import other_origin


@pytest.fixture
def opened(new_page, site):
    def open_door(slug, query="", device=PHONE):
        page = new_page(device)
        play(page, f"{site.url}/{slug}/{query}")
        return page

    return open_door


def frame_is(page, side, pixels):
    size = f"document.querySelector('.screen > iframe')?.offset{side}"
    page.wait_for_function(f"() => {size} === {pixels}")


def test_a_page_keeps_its_letters_in_any_encoding(new_page, site):
    page = new_page()
    for slug, (words, *_) in ENCODED.items():
        expect(play(page, f"{site.url}/{slug}/").locator("h1")).to_have_text(words)


def test_a_game_made_for_a_desktop_is_shrunk_to_fit(opened):
    page = opened("desktop")
    frame_is(page, "Width", 800)
    assert page.locator(".screen > iframe").bounding_box()["width"] == pytest.approx(360, abs=1)


@pytest.mark.parametrize("slug", ["centred", "fixed"])
def test_a_canvas_too_tall_is_shrunk(opened, slug):
    frame_is(opened(slug), "Height", 1000)


def test_a_canvas_behind_a_start_button_is_shrunk_when_it_shows(opened):
    page = opened("start-button")
    frame_is(page, "Width", 500)
    page.wait_for_timeout(1000)
    game(page).get_by_text("Start").dispatch_event("click")
    frame_is(page, "Width", 800)


def test_a_game_that_is_always_wider_than_its_frame_keeps_its_size(opened):
    page = opened("always-wider")
    expect(game(page).locator("body")).to_contain_text("++")
    frame_is(page, "Width", 360)


def test_a_place_kept_in_the_hash_outlives_a_reload(opened):
    page = opened("place", "?seed=7#attic")
    expect(game(page).locator("h1")).to_have_text("?seed=7#attic")
    game(page).get_by_text("Down").click()
    page.wait_for_function("() => sessionStorage.length > 0")
    expect(play(page).locator("h1")).to_have_text("?seed=7#cellar")


def test_the_session_outlives_a_reload_but_not_the_tab(opened):
    page = opened("session")
    expect(game(page).locator("h1")).to_have_text("1")
    expect(play(page).locator("h1")).to_have_text("2")
    expect(play(page.context.new_page(), page.url).locator("h1")).to_have_text("1")


def test_a_save_at_unload_arrives_though_the_game_took_the_windows_names(opened):
    page = opened("unload")
    game(page).get_by_text("Saved: nobody").click()
    expect(play(page).locator("h1")).to_have_text("Saved: Ada")


def test_a_field_with_autofocus_gets_the_keys(opened):
    expect(game(opened("autofocus", device=DESKTOP)).locator("input")).to_be_focused()


def test_a_link_to_another_site_opens_an_ordinary_window(opened):
    with other_origin() as (other, _):
        page = opened("links", f"?other={other}")
        game(page).locator("input").fill("still here")
        with page.context.expect_page() as tab:
            game(page).get_by_text("Maker").click()
        tab.value.wait_for_url(f"{other}/")
        assert tab.value.evaluate("() => [origin, opener]") == [other, None]
    expect(game(page).locator("input")).to_have_value("still here")
