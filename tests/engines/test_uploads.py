"""Uploaded games in Firefox and WebKit: what they may do, what they may not, and their saves."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.engines.drivers import webkit
from tests.games import (
    ALL_WORKED,
    GOT_NOTHING,
    HOSTS,
    LOADED,
    OUTSIDE_REQUESTS,
    RUN_ALONE,
    folder_of,
    other_origin,
    site_with_games,
)
from tests.sites import PASSWORD


@pytest.fixture(scope="module", params=HOSTS)
def games(request, tmp_path_factory):
    with site_with_games(tmp_path_factory.mktemp("uploads"), **HOSTS[request.param]) as site:
        yield site


def enter_game(visitor):
    visitor.driver.switch_to.default_content()
    visitor.driver.switch_to.frame(visitor.find(".screen > iframe"))
    # A frame answers nothing while it moves to a process of its own.
    visitor.until(lambda: visitor.driver.execute_script("return location.protocol") == "http:")


def page_scroll(visitor):
    visitor.driver.switch_to.default_content()
    scroll = visitor.driver.execute_script("return scrollY")
    enter_game(visitor)
    return scroll


def play(visitor, url=None):
    """Opens that door, or reloads this one, presses Play and enters the frame."""
    driver = visitor.driver
    driver.switch_to.default_content()
    if url:
        visitor.open(url)
    else:
        driver.execute_script("document.body.id = 'old'; location.reload()")
        visitor.find("body:not(#old)")
        visitor.until(lambda: driver.execute_script("return document.readyState") == "complete")
    visitor.find("[data-play]").click()
    enter_game(visitor)


def report(visitor):
    return visitor.until(lambda: visitor.text("#report"))


def test_what_is_allowed_works(unchecked_visitor, games, engine):
    play(unchecked_visitor, f"{games.url}/allowed/?seed=7")
    assert report(unchecked_visitor) == ALL_WORKED
    play(unchecked_visitor, f"{games.url}/engine/")
    visits = 1 if "LOGFILE_GAMES_HOST" in games.env else "SecurityError"
    loaded, threads, saved = report(unchecked_visitor).rsplit(", ", 2)
    assert (loaded, saved) == (LOADED, f"visits {visits}")
    # WebKitGTK shares no memory with a worker.
    assert threads == "threads 7" or engine is webkit


def test_no_file_reaches_the_site_and_others_only_if_allowed(unchecked_visitor, games):
    owner = unchecked_visitor
    owner.open(f"{games.url}/admin/")
    owner.find("#id_username").send_keys("admin")
    owner.find("#id_password").send_keys(PASSWORD, Keys.ENTER)
    owner.find("#logout-form")
    owner.driver.execute_script("localStorage.secret = document.cookie = 'secret=1; path=/'")
    for slug, reached in [("forbidden", set()), ("outside", OUTSIDE_REQUESTS)]:
        with other_origin() as (other, asked):
            query = f"?other={other}&site={games.url}"
            for name in RUN_ALONE:
                owner.open(f"{folder_of(games, slug)}/{name}{query}")
                assert (name, report(owner)) == (name, GOT_NOTHING)
            play(owner, f"{games.url}/{slug}/{query}")
            assert report(owner) == GOT_NOTHING
            owner.find("#leave").click()
            owner.driver.switch_to.default_content()
            owner.press("#comments textarea")
            assert asked == reached
    assert games.bodies() == []


def test_it_has_the_keys_and_keeps_its_own_saves(unchecked_visitor, games):
    visitor, driver = unchecked_visitor, unchecked_visitor.driver
    # A lock needs the focus, which with no window manager goes to the window at mid-screen.
    driver.set_window_size(1000, 900)
    play(visitor, f"{games.url}/counter/")
    visitor.sees("#count", "Count 0")
    assert driver.execute_script("return document.hasFocus()")
    start = page_scroll(visitor)
    ActionChains(driver).send_keys(Keys.DOWN, Keys.SPACE, Keys.PAGE_DOWN).pause(0.4).perform()
    assert page_scroll(visitor) == start
    visitor.sees("#keys", "ArrowDown Space PageDown")

    visitor.find("#fill").click()
    visitor.find("#restart").click()
    enter_game(visitor)
    visitor.sees("#left", "Left at 2.")
    visitor.find("#add").click()
    play(visitor)
    visitor.sees("#count", "Count 3, ballast 2100000.")
    assert visitor.text("#left, #jar") == "Left at 3. count=3"

    play(visitor, f"{games.url}/second/")
    visitor.sees("#count", "Count 0, ballast 0.")
    visitor.press("#lock")
    visitor.sees("#lock", "Locked")
