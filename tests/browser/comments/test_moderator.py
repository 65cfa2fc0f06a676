from playwright.sync_api import expect

from tests.browser.comments.steps import follow, post, shows
from tests.browser.helpers import axe_violations, scrolls_sideways


def press(page, words):
    page.get_by_role("button", name=words, exact=True).first.tap()


def is_told(page, message):
    expect(page.locator(".messagelist")).to_contain_text(message)


def test_a_moderator_approves_replies_removes_and_undoes_from_the_log(admin, open_door):
    visitor = open_door()
    post(visitor, "See https://example.org/")
    shows(visitor, "See https://example.org/")

    admin.reload()
    follow(admin, "1 comment waiting")
    expect(admin.locator(".reason")).to_have_text("Has a link.")
    press(admin, "Approve")
    is_told(admin, "Approved 1 comment")
    shows(open_door(), "See https://example.org/")

    follow(admin, "All")
    follow(admin, "Reply, or see its history")
    admin.get_by_label("Reply as the site").fill("Thank you")
    press(admin, "Post the reply")
    is_told(admin, "Replied as the site")
    admin.locator(".card", has_text="Has a link").get_by_role(
        "button", name="Remove", exact=True
    ).tap()
    is_told(admin, "Removed 1 comment")
    reader = open_door()
    shows(reader, "Thank you")
    expect(reader.locator(".badge")).to_have_text("The site")

    follow(admin, "Logfile Doors")
    follow(admin, "Decisions")
    expect(admin.get_by_role("button", name="Undo").first).to_be_in_viewport(ratio=1)
    press(admin, "Undo")
    is_told(admin, "Undid “Removed 1 comment”")
    shows(open_door(), "See https://example.org/", "Thank you")


def test_a_bad_morning_takes_under_ten_taps_with_a_slip(admin, site):
    for number in range(200):
        address = f"192.0.2.{number}" if number % 4 == 0 else "203.0.113.9"
        site.browser(address).say(f"{number} https://example.org/{'x' * 300}")
    admin.reload()
    admin.evaluate("() => { sessionStorage.taps = 0 }")
    admin.add_init_script("addEventListener('click', () => sessionStorage.taps++, true)")
    admin.reload()

    follow(admin, "200 comments waiting")
    expect(admin.locator(".words").first).to_be_in_viewport()
    assert not scrolls_sideways(admin)
    press(admin, "Ban and remove it")
    is_told(admin, "Banned 1 visitor and removed 1 comment")
    press(admin, "Undo")
    is_told(admin, "Undid")
    press(admin, "Ban and remove all 150")
    is_told(admin, "Banned 1 visitor and removed 150 comments")
    admin.locator("#action-toggle").tap()
    admin.locator(".actions").get_by_role("button", name="Approve").tap()
    is_told(admin, "Approved 50 comments")

    expect(admin.get_by_role("link", name="0 comments waiting")).to_be_visible()
    assert admin.evaluate("() => sessionStorage.taps") == "6"
    assert site.browser("192.0.2.196").send(body="not banned").status_code == 303
    assert site.browser("203.0.113.9").send(body="banned").status_code == 403


def test_a_bulk_decision_can_span_pages(admin, site):
    for number in range(60):
        site.browser().say(f"{number} https://example.org/")
    admin.reload()
    follow(admin, "60 comments waiting")
    admin.get_by_text("Select the whole page").tap()
    admin.get_by_text("Select all 60 comments").tap()
    admin.locator(".actions").get_by_role("button", name="Spam").tap()
    is_told(admin, "Marked 60 comments as spam")


def test_a_decision_keeps_the_moderators_place_and_undo_in_view(admin, site):
    for number in range(20):
        site.browser().say(f"{number} https://example.org/")
    admin.reload()
    follow(admin, "20 comments waiting")
    admin.locator(".card").nth(10).get_by_role("button", name="Spam").tap()
    expect(admin.get_by_role("button", name="Undo")).to_be_in_viewport()
    expect(admin.get_by_text("8 https://example.org/", exact=True)).to_be_in_viewport()


def test_the_queue_is_accessible(admin, site):
    site.browser().say("See https://example.org/")
    follow(admin, "All")
    press(admin, "Spam")
    is_told(admin, "Marked 1 comment as spam")
    admin.evaluate("() => scrollTo(0, 0)")
    assert axe_violations(admin) == []
