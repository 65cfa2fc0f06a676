"""Steps go by the keyboard, since taps as quick as a test's are dropped as double taps."""

from playwright.sync_api import expect

from tests.sites import PASSWORD

expect.set_options(timeout=15_000)


def post(page, body, label="Your comment", button="Post"):
    form = page.locator("form", has=page.get_by_label(label)).last
    form.get_by_label(label).fill(body)
    press(form, button)


def press(within, words):
    within.get_by_role("button", name=words).press("Enter")


def follow(within, words):
    within.get_by_role("link", name=words, exact=True).first.press("Enter")


def attach(page, label, text, reply_to=""):
    page.locator("#comments").evaluate(
        "(box, detail) => box.dispatchEvent(new CustomEvent('comments:attach', {detail}))",
        {"label": label, "text": text, "replyTo": str(reply_to)},
    )


def shows(page, *bodies):
    expect(page.locator("#comments .words")).to_have_text(list(bodies))


def box_of(page, number=0):
    """An embedded box, once it is showing."""
    expect(page.locator("iframe").nth(number)).to_have_css("opacity", "1")
    return page.locator("iframe").nth(number).content_frame


def sign_in(page):
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").tap()
    page.wait_for_url(lambda url: "login" not in url)
    return page
