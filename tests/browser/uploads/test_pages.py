import re

import pytest
from playwright.sync_api import expect

from tests.browser.comments.steps import follow, post, press, shows, sign_in
from tests.browser.fonts import in_each_font
from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    axe_violations,
    enlarge_text,
    scrolls_sideways,
    spilling,
)
from tests.browser.uploads.steps import play, preview_of
from tests.games import other_origin
from tests.sites import Site

FIFTY = """
from doors.models import Door
Door.objects.update(hidden=True)
for number in range(50):
    title = "W" * 100 if number == 7 else f"Game {number}"
    Door(f"game-{number}", number, digest="0", title=title, summary=title * 2, how=title).save()
"""


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("crowded")).serving() as site:
        site.run("shell", "-c", FIFTY)
        yield site


def add_form(page, site):
    page.goto(f"{site.url}/admin/doors/door/add/")
    return sign_in(page)


@pytest.mark.journey
def test_a_folder_is_tried_mended_and_published(new_page, crowded, tmp_path):
    (folder := tmp_path / "game").mkdir()
    (folder / "about.html").write_text("<title>About</title>")
    (folder / "spiel.html").write_text("<title>Möwe</title><p></p><script src=möwe.js></script>")
    (folder / "js").mkdir()
    (folder / "js/möwe.js").write_text("document.querySelector('p').append('It flies')")
    page = add_form(new_page(), crowded)
    page.get_by_label("Or a folder").set_input_files(folder)
    page.get_by_label("Summary").fill("Typed with care")
    press(page, "Upload and preview")
    page.get_by_label("spiel.html").check()
    press(page, "Upload and preview")
    press(page, "Play")
    missing = page.locator("[data-kind=missing] > ul > li")
    expect(missing).to_have_text(["möwe.js (it has js/möwe.js)"])

    (folder / "about.html").unlink()
    (folder / "js/möwe.js").rename(folder / "möwe.js")
    follow(page, "upload it again")
    page.get_by_label("Or a folder").set_input_files(folder)
    press(page, "Upload and preview")
    press(page, "Publish")
    follow(page, "Play it")
    expect(page.locator(".intro")).to_have_text("Typed with care")
    press(page, "Play")
    expect(page.frame_locator("iframe").locator("p")).to_have_text("It flies")
    post(page, "It does")
    shows(page, "It does")


def test_no_failure_loses_what_was_typed(new_page, crowded, tmp_path):
    page = add_form(new_page(), crowded)
    file = page.get_by_label("File", exact=True)
    page.get_by_label("Summary").fill("Typed with care")
    with (tmp_path / "huge.zip").open("wb") as huge:
        huge.truncate(300_000_000)
    file.set_input_files(huge.name)
    assert "over 200 MB" in file.evaluate("(field) => field.validationMessage")

    file.set_input_files({"name": "a.zip", "mimeType": "", "buffer": b"Rar!"})
    page.context.set_offline(True)
    press(page, "Upload and preview")
    expect(page.get_by_role("status")).to_contain_text("did not confirm")
    page.context.set_offline(False)
    press(page, "Upload and preview")
    expect(page.locator(".errorlist")).to_contain_text("RAR")
    assert axe_violations(page) == []

    page.get_by_label("Title").fill("Typed later")
    file.set_input_files({"name": "a.html", "mimeType": "", "buffer": b"<p>"})
    page.context.clear_cookies()
    press(page, "Upload and preview")
    expect(sign_in(page).locator(".messagelist")).to_contain_text("You had been signed out")
    expect(page.get_by_label("Summary")).to_have_value("Typed with care")
    expect(page.get_by_label("Title")).to_have_value("Typed later")

    page.goto(f"{crowded.url}/admin/doors/about/")
    page.get_by_label("Your own words").fill("Rainy Sundays")
    page.context.clear_cookies()
    press(page, "Save")
    expect(sign_in(page).get_by_label("Your own words")).to_have_value("Rainy Sundays")


def test_a_slow_upload_shows_how_far_it_has_got(new_page, crowded):
    page = add_form(new_page(), crowded)
    devtools = page.context.new_cdp_session(page)

    def send_at(bytes_a_second):
        line = {"offline": False, "latency": 0, "downloadThroughput": -1}
        devtools.send(
            "Network.emulateNetworkConditions", line | {"uploadThroughput": bytes_a_second}
        )

    # It will be refused, so the page stays.
    file = {"name": "a.zip", "mimeType": "", "buffer": b"Rar!" * 500_000}
    page.get_by_label("File", exact=True).set_input_files(file)
    page.locator("#progress-words").evaluate("""(words) => {
        window.said = [];
        new MutationObserver(() => said.push(words.textContent)).observe(words, {childList: true});
    }""")
    devtools.send("Network.enable")
    send_at(20_000)
    press(page, "Upload and preview")
    bar = page.get_by_role("progressbar", name="Uploading…")
    expect(bar).to_have_attribute("value", re.compile(r"^0\.\d"))
    expect(bar).to_be_in_viewport()
    send_at(100_000_000)
    expect(page.locator(".errorlist")).to_contain_text("RAR")
    expect(page.locator("progress")).to_be_hidden()
    assert page.evaluate("() => said") == ["Uploading…", "Unpacking…"]


def test_a_doors_form_and_its_preview_fit_at_twice_the_text_size(unchecked_page, site):
    page = unchecked_page
    page.set_viewport_size(PHONE["viewport"])
    enlarge_text(page)

    def assert_fits():
        assert not scrolls_sideways(page), page.url
        assert spilling(page.locator(".button:visible, [data-kind]:visible")) == [], page.url

    preview = preview_of(page, site, "faulty")
    assert_fits()
    with other_origin() as (other, _):
        play(page, f"{preview}?other={other}")
        expect(page.locator(".report [data-kind]:visible")).to_have_count(6)
    assert_fits()


@in_each_font
def test_fifty_doors_and_long_words_fit_at_twice_the_text_size(new_page, crowded):
    page = new_page()
    enlarge_text(page)
    for path in ["/", "/game-7/"]:
        page.goto(crowded.url + path)
        assert not scrolls_sideways(page), path


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_an_uploaded_doors_page_is_accessible(new_page, crowded, device, scheme):
    page = new_page(device, color_scheme=scheme)
    page.goto(f"{crowded.url}/game-1/")
    assert axe_violations(page) == []
