import pytest
from playwright.sync_api import expect

from bench.harness import chromium_path
from tests.browser.comments.steps import sign_in
from tests.browser.uploads.steps import play, preview_of
from tests.games import (
    ALL_WORKED,
    GOT_NOTHING,
    LOADED,
    OUTSIDE_REQUESTS,
    RUN_ALONE,
    folder_of,
    other_origin,
)

# The pixel that WebGL reads back from a texture of this picture, which is black.
AS_A_TEXTURE = """async (picture) => {
    await picture.decode();
    const gl = document.createElement("canvas").getContext("webgl");
    const [texture, pixel] = [gl.createTexture(), new Uint8Array(4)];
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return [...pixel];
}"""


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


def test_webgl_takes_the_games_own_pictures(new_page, site):
    framed = play(new_page(), f"{site.url}/allowed/?seed=7")
    expect(framed.locator("#report")).to_contain_text("Tried")
    for picture in ["#parsed", "head > img[src$='dot.svg']", "#written"]:
        assert framed.locator(picture).evaluate(AS_A_TEXTURE) == [0, 0, 0, 255], picture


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
    is_own = "LOGFILE_GAMES_HOST" in either_site.env
    expected = {
        "missing": ["gone.js", "größe.png", "level.json", "tune.ogg", "wall.png"],
        "error": ["no goat (throws.js:1)", "RangeError: no level"],
        "threads": [],
    } | ({} if is_own else {"indexeddb": [], "own-origin": ["/dot.svg", "Blocked a frame"]})
    with other_origin() as (other, _):
        expected["blocked"] = [other]
        play(page, f"{preview_of(page, either_site, 'faulty')}?other={other}")
        for kind, details in expected.items():
            section = page.locator(f".report [data-kind={kind}]")
            expect(section).to_be_visible()
            for detail in details:
                expect(section.locator("> ul > li", has_text=detail)).to_be_visible()
            expect(section.locator("> ul > li")).to_have_count(len(details))
            if kind in ("indexeddb", "own-origin"):
                expect(section).to_contain_text("LOGFILE_GAMES_HOST")
        expect(page.locator(".report [data-kind]:visible")).to_have_count(len(expected))
        expect(page.get_by_text("Nothing has gone wrong")).to_be_hidden()
