"""A visitor's stories, from writing a comment to hearing back."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.comments.steps import follow, post, press, shows


def posts_edits_replies_and_withdraws(page):
    page.get_by_label("Name").fill("Zoë")
    post(page, "Frist")
    shows(page, "Frist")
    expect(page.locator(".comment bdi")).to_have_text("Zoë")
    expect(page.get_by_label("Your comment")).to_have_value("")

    follow(page, "Edit")
    expect(page.get_by_role("button", name="Save")).to_be_visible()
    post(page, "First", button="Save")
    shows(page, "First")

    follow(page, "Reply")
    post(page, "Second", "Your reply")
    shows(page, "First", "Second")
    expect(page.locator("#comment-count")).to_have_text("2 comments")
    expect(page.get_by_label("Your reply")).to_have_count(0)

    follow(page, "Withdraw")
    press(page, "Withdraw")
    expect(page.locator(".gone")).to_have_text("Withdrawn by its author.")
    shows(page, "Second")
    expect(page.locator("#comment-count")).to_have_text("1 comment")


@pytest.mark.journey
def test_a_visitor_writes_during_a_game_and_changes_their_mind(open_door):
    page = open_door(timezone_id="Asia/Kolkata", locale="en-GB")
    page.evaluate("() => { window.keys = 0; addEventListener('keydown', () => keys++) }")
    page.locator("#game").get_by_role("button", name="Start").first.click()
    page.get_by_label("Your comment").focus()
    for key in ["r", "Space", "b", "ArrowLeft", "a", "ArrowDown", "z", "Control+z"]:
        page.keyboard.press(key)
    assert page.get_by_label("Your comment").input_value().startswith("r ab")

    posts_edits_replies_and_withdraws(page)
    assert page.evaluate("() => window.keys") == 0, "the same page, and no key reached it"
    time = page.locator(".comment time")
    local = datetime.fromisoformat(time.get_attribute("datetime")) + timedelta(hours=5.5)
    assert time.inner_text().endswith(f"{local:%H:%M}")


@pytest.mark.journey
def test_it_all_works_without_javascript(open_door):
    page = open_door(java_script_enabled=False)
    post(page, "x" * 2001)
    expect(page.get_by_role("alert")).to_contain_text("This one has 2,001.")
    expect(page.get_by_label("Your comment")).to_have_value("x" * 2001)
    posts_edits_replies_and_withdraws(page)

    reader = open_door(java_script_enabled=False)
    follow(reader, "Report")
    press(reader, "Report")
    expect(reader.locator(".outcome:visible")).to_contain_text("will see your report")
    post(reader, "See https://example.org/")
    expect(reader.locator(".outcome:visible")).to_contain_text("waiting for a moderator")


@pytest.mark.journey
def test_whatever_goes_wrong_the_text_is_kept_and_is_posted_once(open_door, site):
    page = open_door()
    page.get_by_label("Your comment").fill(" " + "🐐" * 2003)
    expect(page.locator(".counter")).to_have_text("3 too many")
    press(page, "Post")
    expect(page.get_by_role("alert")).to_contain_text("This one has 2,003.")

    full = "\n".join(["x" * 180] * 10 + ["x" * 190])
    page.get_by_label("Your comment").fill(full)
    for fault, reason in [
        (lambda route: route.abort(), "The site did not answer"),
        (lambda route: route.fulfill(status=502, body="Bad Gateway"), "having trouble (502)"),
        (lambda route: route.fulfill(status=413, body="nginx"), "far too long"),
        (lambda route: route.fetch(max_redirects=0) and route.abort(), "The site did not answer"),
    ]:
        page.route("**/comments/", fault, times=1)
        press(page, "Post")
        expect(page.get_by_role("alert")).to_contain_text(reason)
    for _ in range(2):
        post(page, full)
        expect(page.get_by_label("Your comment")).to_have_value("")
    shows(page, full)
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("#comments [role=status]")).to_have_text("Sent.")
    assert site.browser().sees() == [full]

    site.browser().sign_in().remove(id_of(page.locator("article.comment")))
    post(page, full)
    expect(page.locator(".just-sent")).to_contain_text("so it is not shown")
    expect(page.locator("#comments [role=status]")).to_contain_text("so it is not shown")
    shows(page)

    def type_while_it_is_on_its_way(route):
        page.get_by_label("Your comment").fill("Second thought")
        route.continue_()

    page.route("**/comments/", type_while_it_is_on_its_way, times=1)
    post(page, "First thought")
    shows(page, "First thought")
    expect(page.get_by_label("Your comment")).to_have_value("Second thought")


@pytest.mark.journey
def test_an_author_hears_of_a_reply_to_a_comment_that_has_drifted(open_door, site):
    page, others = open_door(), site.browser()
    post(page, "Anyone?")
    shows(page, "Anyone?")
    for number in range(4):
        others.send(body=f"r{number}", parent=id_of(page.locator("article.comment")))
    for number in range(20):
        others.say(f"c{number}")
    page.reload()
    page.evaluate("() => scrollTo(0, 0)")
    expect(page.get_by_role("link", name="4 new replies")).to_be_in_viewport(ratio=1)
    follow(page, "4 new replies")
    expect(page.locator(".new-replies")).to_be_in_viewport()
    press(page, "Mark as read")
    expect(page.locator(".new-replies")).to_have_count(0)

    page.reload()
    follow(page, "Older comments")
    follow(page, "Earlier replies")
    shows(page, *(f"c{n}" for n in reversed(range(20))), "Anyone?", "r0", "r1", "r2", "r3")
    expect(page.locator(".new-replies")).to_have_count(0)


def id_of(comment):
    return comment.get_attribute("id").removeprefix("comment-")


def test_a_link_that_fails_says_so_once_and_a_reply_is_brought_into_view(open_door, site):
    root = site.browser().say("root")
    for number in range(3):
        site.browser().send(body=f"{number}" + "\nline" * 15, parent=root)
    page = open_door()
    page.route("**/reply/", lambda route: route.abort(), times=2)
    for _ in range(2):
        with page.expect_event("requestfailed"):
            follow(page, "Reply")
        expect(page.get_by_role("alert")).to_contain_text("The site did not answer")
    follow(page, "Reply")
    expect(page.get_by_label("Your reply")).to_be_focused()
    expect(page.get_by_role("alert")).to_have_count(0)

    post(page, "Down here", "Your reply")
    expect(page.locator(".words", has_text="Down here")).to_be_in_viewport()
    expect(page.locator(".comment", has_text="Down here")).to_be_focused()
    for answer in ["will see your report", "no new report was made"]:
        follow(page, "Report")
        press(page, "Report")
        expect(page.locator(".slot .notice")).to_contain_text(answer)


def test_it_posts_with_storage_blocked_and_a_second_press_is_no_error(open_door):
    page, sent = open_door(), []
    page.add_init_script(
        """Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }});
        performance.now = () => 0"""
    )
    page.reload()
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    post(page, "Once")
    shows(page, "Once")
    press(page, "Post")
    post(page, "Twice")
    shows(page, "Twice", "Once")
    assert len(sent) == 2
