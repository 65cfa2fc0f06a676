from playwright.sync_api import expect

from doors.registry import DOORS
from tests.browser.comments.steps import attach, follow, post
from tests.browser.fonts import in_each_font
from tests.browser.helpers import axe_violations, enlarge_text, scrolls_sideways, spilling

BROKEN_WORDS = """(box) => {
    const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT), broken = [];
    for (let text; (text = texts.nextNode()); ) {
        for (const word of text.data.matchAll(/\\p{L}{2,12}/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""


def box_in_use(open_door, site):
    """With every kind of notice, form and comment that can show at once."""
    page, other = open_door(), site.browser()
    post(page, "Lovely goats, but the chickens wander")
    root = page.locator("article.comment").get_attribute("id").removeprefix("comment-")
    other.send(body="Agreed", name="Mary Ann", parent=root)
    page.reload()
    reply = page.locator(".replies article").get_attribute("id").removeprefix("comment-")
    site.browser().sign_in().submit(f"/admin/comments/comment/{reply}/change/", reply="Thanks!")
    other.say("tall" + "\n" * 50 + "end")
    page.reload()
    post(page, "See https://a.org")
    expect(page.locator(".comment .notice")).to_be_visible()
    attach(page, "650 points, herd cleared in 19.2 s", "link", reply_to=reply)
    post(page, "x " * 1000, "Your reply")
    expect(page.get_by_role("alert")).to_be_visible()
    return page


@in_each_font
def test_the_box_fits_a_small_screen_and_large_text(open_door, site):
    page = box_in_use(open_door, site)
    for width, is_large in [(320, False), (360, True)]:
        page.set_viewport_size({"width": width, "height": 454})
        if is_large:
            enlarge_text(page)
        assert spilling(page.locator("#comments, #comments :is(form, article, .button)")) == []
        assert page.locator("#comments").evaluate(BROKEN_WORDS) == []


def test_the_box_is_accessible_in_each_colour_scheme(open_door, site):
    page = box_in_use(open_door, site)
    page.evaluate("() => document.querySelector('#game').remove()")
    page.locator("#comments").get_by_text("Follow", exact=True).press("Enter")
    expect(page.get_by_role("link", name="this Atom feed")).to_be_visible()
    for scheme in ["light", "dark"]:
        page.emulate_media(color_scheme=scheme)
        assert axe_violations(page) == []
    page.emulate_media(color_scheme="light", forced_colors="active")
    expect(page.locator(".comment .badge")).to_have_css("border-top-width", "2px")
    expect(page.locator(".comment .badge")).to_have_css("border-top-color", "rgb(0, 0, 0)")


def test_no_text_disturbs_the_page(open_door, site):
    author = site.browser()
    awkward = ["x" * 500, "a" + "\u0301" * 500, "a" + "\n" * 1900 + "b", "\u202eevil", "﷽" * 50]
    for body in [*awkward, "مرحبا Django!"]:
        author.send(body=body, name=body.replace("\n", "")[:60])
    page = open_door(viewport={"width": 320, "height": 640})
    assert not scrolls_sideways(page)
    assert page.locator("#comments").bounding_box()["height"] < 4000
    expect(page.locator(".words").first).to_have_css("direction", "rtl")
    expect(page.locator(".words").last).to_have_css("direction", "ltr")


def test_no_games_styles_reach_the_box(new_page, site):
    def styles_at(path):
        page.goto(site.url + path)
        follow(page, "Reply")
        expect(page.get_by_label("Your reply")).to_be_focused()
        return page.locator("#comments *").evaluate_all(
            """(all) => all.map((each) => ["display", "position", "color", "font", "padding"]
                .map((name) => `${each.className} ${getComputedStyle(each)[name]}`))"""
        )

    page = new_page()
    for slug in DOORS:
        site.browser().send(f"/{slug}/comments/", body="root")
        assert styles_at(f"/{slug}/") == styles_at(f"/{slug}/comments/")
