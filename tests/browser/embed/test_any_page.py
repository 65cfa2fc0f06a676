"""The box in a frame, on a page of another site."""

import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from bench.harness import chromium_path
from tests.blog import blog_with_comments, say
from tests.browser.comments.steps import box_of, follow, post, press, shows
from tests.browser.helpers import asks_before_leaving, axe_violations

LONG_POST = "<p style='height: 3000px'>Words</p>"
KEEPS_NOTHING = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError") } })"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size) } catch {}
    }
}"""


@pytest.fixture(scope="module")
def blog(tmp_path_factory):
    with blog_with_comments(tmp_path_factory.mktemp("embed")) as blog:
        yield blog


@pytest.fixture
def strict_page(browser, tmp_path):
    """With third-party cookies blocked, which Playwright's own flags would undo."""
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"cookie_controls_mode": 1}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    flags = ["--headless", "--no-sandbox", "--remote-debugging-pipe", f"--user-data-dir={tmp_path}"]
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=chromium_path(), ignore_default_args=True, args=flags
    ) as context:
        yield context.new_page()


def test_an_author_is_known_with_third_party_cookies_blocked(blog, strict_page):
    page = strict_page
    page.goto(blog.publish("story", blog.line('data-thread="story"')))
    post(box_of(page), "Frist")
    follow(box_of(page), "Edit")
    expect(box_of(page).get_by_role("button", name="Save")).to_be_visible()
    post(box_of(page), "First", button="Save")
    shows(box_of(page), "First")
    first = box_of(page).locator("article").get_attribute("id").removeprefix("comment-")
    post(box_of(page), "See https://example.org/")
    shows(box_of(page), "See https://example.org/", "First")
    box_of(page).get_by_label("Your comment").fill("A draft")
    say(blog, "story", "An answer", parent=first)

    page.reload()
    box = box_of(page)
    expect(box.get_by_text("Only you can see it")).to_be_visible()
    expect(box.get_by_label("Your comment")).to_have_value("A draft")
    follow(box, "Withdraw")
    press(box, "Withdraw")
    shows(box, "First", "An answer")
    follow(box.locator(".new-replies"), "An answer")
    expect(box.locator(".linked .words")).to_have_text("An answer")
    page.reload()
    shows(box_of(page), "First", "An answer")
    expect(box.locator(".new-replies")).to_have_count(0)


@pytest.mark.journey
def test_posting_works_where_a_browser_keeps_nothing(blog, new_page):
    page = new_page()
    page.add_init_script(KEEPS_NOTHING)
    page.goto(blog.publish("forgetful", blog.line()))
    post(box_of(page), "First")
    follow(box_of(page), "Withdraw")
    press(box_of(page), "Withdraw")
    expect(box_of(page).locator("article")).to_have_text("Withdrawn by its author.")
    page.goto(f"{page.url}#{box_of(page).locator('article').get_attribute('id')}")
    expect(box_of(page).locator(".linked")).to_contain_text("That comment is not showing")


def test_two_boxes_fit_their_content_and_follow_the_page(blog, new_page):
    say(blog, "left", "A link: http://localhost/")
    say(blog, "left", "Hello")
    counts = "<i data-comment-count=left></i><i data-comment-count=right></i>"
    left = blog.line('data-thread=left data-accent="#ffcc00"')
    right = blog.line('data-thread=right data-accent="red; display: none"')
    page, asked = new_page(color_scheme="dark"), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(blog.publish("two", counts + left + right))
    expect(page.locator("i")).to_have_text(["1", "0"])
    expect(box_of(page, 1).locator(".mistakes")).to_contain_text("data-accent must be a colour")
    assert [url for url in asked if "embed.txt" in url or "htmx" in url] == [
        f"{blog.site_url}/embed.txt?{urlencode({'embedded_in': blog.url, 'page': page.url})}"
    ]
    box = box_of(page)
    expect(box.get_by_role("button", name="Post")).to_have_css("color", "rgb(0, 0, 0)")
    expect(box.locator("html")).to_have_css("color-scheme", "light")
    page.evaluate("() => { document.body.style = 'color: #eee; background: #111' }")
    expect(box.locator("html")).to_have_css("color-scheme", "dark")

    post(box, "Tall\n" * 15 + "http://localhost/")
    expect(box.locator(".words")).to_have_count(2)
    shows(box_of(page, 1))
    height = box.locator("body").evaluate(
        "(body) => Math.ceil(body.getBoundingClientRect().height)"
    )
    expect(page.locator("iframe").first).to_have_css("height", f"{height}px")
    assert box.locator("html").evaluate("(html) => html.scrollHeight") == height
    with page.context.expect_page():
        page.context.route("http://localhost/", lambda route: route.fulfill(body="Elsewhere"))
        follow(box, "http://localhost/")


def test_each_colour_is_taken_from_its_attribute(blog, new_page):
    say(blog, "colours", "Hello")
    uses = {
        "text": (".words", "color"),
        "background": ("body", "background-color"),
        "accent": ("button.button:not(.quiet)", "background-color"),
        "on-accent": ("button.button:not(.quiet)", "color"),
        "muted": ("article time", "color"),
        "line": (".conversations > li", "border-top-color"),
        "field": ("textarea", "background-color"),
        "notice": ("#comments .notice:not(.error)", "background-color"),
        "error": (".notice.error", "color"),
    }
    colours = {name: f"rgb({number}, 2, 3)" for number, name in enumerate(uses)}
    attributes = " ".join(f'data-{name}="{colour}"' for name, colour in colours.items())
    page = new_page()
    page.goto(blog.publish("colours", blog.line(f"data-thread=colours {attributes}")))
    post(box_of(page), "Held for its link: https://example.org/")
    for name, (part, style) in uses.items():
        expect(box_of(page).locator(part).first, name).to_have_css(style, colours[name])


def test_the_frame_waits_until_it_is_near_unless_a_permalink_leads_there(blog, new_page):
    first, *_ = [say(blog, "long", f"Number {number}") for number in range(22)]
    page = new_page()
    page.goto(url := blog.publish("long", LONG_POST + blog.line("data-thread=long")))
    expect(page.locator("iframe")).not_to_have_attribute("src", re.compile(""))
    page.locator("iframe").scroll_into_view_if_needed()
    expect(box_of(page).locator(".words")).to_have_count(20)
    left_to_the_page = {"landmark-one-main", "page-has-heading-one"}
    assert dict(axe_violations(page.frames[1])).keys() <= left_to_the_page

    for each in [page, new_page()]:
        each.goto(f"{url}#comment-{first}")
        expect(box_of(each).locator(".linked .words")).to_have_text("Number 0")
        expect(box_of(each).locator(".linked")).to_be_in_viewport(ratio=1)
    permalink = box_of(page).locator(".linked header a")
    expect(permalink).to_have_attribute("href", page.url)
    follow(box_of(page), "Older comments")
    expect(box_of(page).locator(".words")).to_have_count(22)


def test_an_unlisted_site_is_told_what_to_list_and_gains_nothing_by_lying(blog, browser):
    unlisted = blog.url.replace("localhost", "127.0.0.1")
    lie = blog.line(f'data-embedded_in="{blog.url}" data-page="{blog.url}/"')
    blog.publish("unlisted", blog.line() + lie)
    with browser.new_page() as page:
        page.goto(f"{unlisted}/unlisted.html")
        expect(box_of(page).locator("body")).to_contain_text(f"add {unlisted} to LOGFILE_EMBED_O")
        expect(page.locator("main")).to_contain_text("Comments blocked")
        assert [frame.locator("form").count() for frame in page.frames] == [0, 0, 0]


def test_a_threads_own_page_keeps_its_language_and_a_drafted_reply(blog, new_page):
    say(blog, "german", "Hallo")
    page = new_page()
    page.goto(f"{blog.site_url}/comments.html?page={blog.url}&thread=german&lang=de")
    page.get_by_role("link", name="Antworten").click()
    page.get_by_label("Deine Antwort").fill("Ein Entwurf")
    page.reload()
    expect(page.get_by_label("Deine Antwort")).to_have_value("Ein Entwurf")


def test_a_draft_that_the_page_has_no_room_for_is_not_left_in_silence(blog, new_page):
    page = new_page()
    page.goto(blog.publish("full", blog.line()))
    field = box_of(page).get_by_label("Your comment")
    field.fill("Kept")
    assert not asks_before_leaving(page.frames[1])
    page.evaluate(FILL_STORAGE)
    field.fill("Kept, and more")
    page.frames[1].wait_for_function(
        "() => !dispatchEvent(new Event('beforeunload', {cancelable: true}))", timeout=5000
    )
