import pytest
from playwright.sync_api import expect

from bench.harness import chromium_path
from tests.browser.comments.steps import sign_in
from tests.browser.uploads.steps import play
from tests.games import (
    ALL_WORKED,
    GOT_NOTHING,
    LOADED,
    OUTSIDE_REQUESTS,
    RUN_ALONE,
    folder_of,
    other_origin,
)


@pytest.fixture
def owner(unchecked_page, either_site):
    """Signed in, with secrets on the site and a save in another door."""
    page = unchecked_page
    page.goto(f"{either_site.url}/admin/")
    sign_in(page).evaluate("() => localStorage.secret = document.cookie = 'secret=1; path=/'")
    play(page, f"{either_site.url}/counter/").locator("#add").click()
    return page


def test_what_is_allowed_works_framed_and_alone(new_page, either_site):
    page = new_page()
    framed = play(page, f"{either_site.url}/allowed/?seed=7")
    expect(framed.locator("#report")).to_have_text(ALL_WORKED)
    page.goto(f"{either_site.url}/allowed/play/?seed=7")
    expect(page.locator("#report")).to_have_text(ALL_WORKED)


def test_no_file_reaches_the_site_and_others_only_if_allowed(owner, either_site):
    site = either_site
    for slug, reached in [("forbidden", set()), ("outside", OUTSIDE_REQUESTS)]:
        with other_origin() as (other, asked):
            query = f"?other={other}&site={site.url}"
            for name in RUN_ALONE:
                owner.goto(f"{folder_of(site, slug)}/{name}{query}")
                expect(owner.locator("#report")).to_have_text(GOT_NOTHING)
            framed = play(owner, f"{site.url}/{slug}/{query}")
            expect(framed.locator("#report")).to_have_text(GOT_NOTHING)
            with owner.expect_console_message(lambda message: "frame-src" in message.text):
                framed.locator("#leave").click()
            assert (asked, owner.url) == (reached, f"{site.url}/{slug}/{query}")
    assert site.bodies() == []


def test_a_kept_copy_is_still_in_its_sandbox(new_page, site):
    page = new_page()
    for _ in range(2):
        page.goto(f"{site.url}/counter/play/")
        assert page.evaluate("() => origin") == "null"
    assert page.evaluate("() => performance.getEntriesByType('navigation')[0].transferSize") < 500


def test_an_engines_export_has_threads_and_plays_on_without_indexeddb(new_page, site):
    report = play(new_page(), f"{site.url}/engine/").locator("#report")
    expect(report).to_have_text(f"{LOADED}, threads 7, visits SecurityError")


def test_on_an_origin_of_its_own_it_keeps_its_database(browser, site_with_games_host):
    # In place of Playwright's own list, which takes away the storage of another site's frame.
    flags = ["--disable-features=Translate"]
    with browser.browser_type.launch(executable_path=chromium_path(), args=flags) as ordinary:
        page = ordinary.new_page()
        for visit in (1, 2):
            report = play(page, f"{site_with_games_host.url}/engine/").locator("#report")
            expect(report).to_have_text(f"{LOADED}, threads 7, visits {visit}")


def test_a_preview_is_told_what_the_game_really_did(unchecked_page, either_site):
    page = unchecked_page
    with other_origin() as (other, _):
        page.goto(f"{either_site.url}/faulty/?other={other}")
        page.locator(".player").evaluate("""(player) => {
            player.dataset.preview = "";
            addEventListener("game:report", ({ detail: { kind, detail } }) => {
              player.after(Object.assign(document.createElement("output"), {
                className: kind, textContent: detail,
              }));
            });
        }""")
        page.locator("[data-play]").click()
        is_own = "LOGFILE_GAMES_HOST" in either_site.env
        expected = {
            "missing": ["gone.js", "größe.png", "level.json", "tune.ogg", "wall.png"],
            "blocked": [other],
            "error": ["no goat (throws.js:1)", "RangeError: no level"],
            "threads": [""],
            "indexeddb": [] if is_own else [""],
            "own-origin": [] if is_own else ["/dot.svg", "Blocked a frame"],
        }
        for kind, details in expected.items():
            for detail in details:
                expect(page.locator(f"output.{kind}", has_text=detail)).to_have_count(1)
        expect(page.locator("output")).to_have_count(sum(map(len, expected.values())))
