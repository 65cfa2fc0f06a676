"""What is typed or attached stays until it is sent, and is sent only on purpose."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.comments.steps import attach, follow, post, press, shows

CARD = ".attachment:visible span"


@pytest.mark.journey
def test_a_reload_reopens_each_form_with_its_draft(open_door, site):
    root = site.browser().say("root")
    page = open_door()
    post(page, "mine")
    shows(page, "mine", "root")
    mine, theirs = page.locator("article.comment").all()
    follow(mine, "Edit")
    mine.get_by_label("Your comment").fill("Half an edit")
    follow(theirs, "Reply")
    theirs.get_by_label("Your reply").fill("Half a reply")
    main = page.get_by_label("Your comment").first
    main.fill("Half a\nthought")

    page.reload()
    expect(mine.get_by_label("Your comment")).to_have_value("Half an edit")
    expect(theirs.get_by_label("Your reply")).to_have_value("Half a reply")
    expect(main).to_have_value("Half a\nthought")
    expect(page.locator("#comments :focus")).to_have_count(0)

    follow(mine, "Cancel")
    press(page.locator(".comment-form").first, "Post")
    shows(page, "Half a\nthought", "mine", "root")
    site.browser().sign_in().remove(root)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("your draft has moved here")
    expect(page.locator("#comments textarea")).to_have_value("Half a reply")


@pytest.mark.journey
def test_an_attachment_answers_an_old_comment_when_the_visitor_sends_it(open_door, site):
    others = site.browser()
    challenge = others.say("Beat this")
    newer = [f"c{number}" for number in range(20)]
    for body in reversed(newer):
        others.say(body)
    page = open_door()
    page.get_by_label("Name").fill("Zoë")
    attach(page, "600 points", "first link")
    for _ in range(2):
        attach(page, "<b>650 points", "second link", reply_to=challenge)
    expect(page.get_by_label("Your reply")).to_be_focused()
    expect(page.get_by_label("Your reply")).to_be_in_viewport()
    expect(page.locator(CARD)).to_have_text(["<b>650 points"])
    page.keyboard.type("Done")

    page.reload()
    form = page.locator(f"#comment-{challenge} form")
    expect(form.locator(CARD)).to_have_text("<b>650 points")
    expect(form.get_by_label("Your reply")).to_have_value("Done")
    expect(form.get_by_label("Name")).to_have_value("Zoë")
    press(form, "Post")
    expect(page.locator(".replies .words")).to_have_text("Done\nsecond link")
    follow(page, "Older comments")
    expect(page.locator(".more")).to_have_count(0)
    shows(page, "Beat this", "Done\nsecond link", *newer)

    attach(page, "675 points", "third link", reply_to=404)
    expect(page.locator(CARD)).to_have_text(["675 points"])
    double_tap_that_lands_on_post(page)
    expect(page.locator(CARD)).to_have_count(0)
    attach(page, "700 points", "fourth link")
    press(page, "Post")
    expect(page.locator(".words").first).to_have_text("fourth link")
    expect(page.locator("#comment-count")).to_have_text("23 comments")
    expect(page.locator(CARD)).to_have_count(0)


def double_tap_that_lands_on_post(page):
    """The first tap removes the card, and the page then puts Post under the finger."""
    page.get_by_label("Your comment").fill("Not yet")
    page.locator("[data-detach]").evaluate(
        """(remove) => remove.addEventListener("click", ({x, y}) => {
            const post = remove.form.querySelector(".send button");
            Object.assign(post.style, {position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`});
        })"""
    )
    box = page.locator("[data-detach]").bounding_box()
    devtools = page.context.new_cdp_session(page)
    spot = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
    now = page.evaluate("() => Date.now() / 1000")
    for timestamp in (now, now + 0.65):
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", spot | {"type": kind, "timestamp": timestamp})
    expect(page.get_by_label("Your comment")).to_have_value("Not yet")
    page.get_by_label("Your comment").fill("")


def test_any_order_of_typing_attaching_and_cancelling_survives_a_reload(open_door, site):
    places = ["", *(site.browser().say(body) for body in ("one", "two"))]
    page, dice = open_door(), random.Random(7)
    page.goto(f"{site.url}/roundup/comments/")
    drafts, cancelled, card, cancelled_card = {}, {}, None, None

    def form_at(place):
        return page.locator(f"#comment-{place} form" if place else "#comments > .comment-form")

    for step in range(60):
        place, deed = dice.choice(places), dice.choice(["type", "type", "attach", "drop", "cancel"])
        form = form_at(place)
        if not form.count():
            follow(page.locator(f"#comment-{place}"), "Reply")
            # A form takes the focus when it comes, and would take a later step's key with it.
            expect(form.locator("textarea")).to_be_focused()
            drafts[place] = cancelled.pop(place, "")
            expect(form.locator("textarea")).to_have_value(drafts[place])
            if cancelled_card and cancelled_card[0] == place:
                card, cancelled_card = cancelled_card, None
        if deed == "type":
            drafts[place] = dice.choice(["", f"a&b={step}\n🐐"])
            form.locator("textarea").fill(drafts[place])
        elif deed == "attach":
            card, cancelled_card = (place, f"card & {step}"), None
            form.locator("textarea").blur()
            attach(page, card[1], "link", reply_to=place)
            expect(form.locator("textarea")).to_be_focused()
        elif deed == "drop" and card:
            press(form_at(card[0]), "Remove")
            card = None
        elif deed == "cancel" and place:
            follow(form, "Cancel")
            cancelled[place] = drafts.pop(place, "")
            if card and card[0] == place:
                card, cancelled_card = None, card
        if step % 5 == 4:
            page.reload()
            cancelled, cancelled_card = {}, None
            kept = {place for place, draft in drafts.items() if draft} | {"", card and card[0]}
            for each in kept - {None}:
                expect(form_at(each).locator("textarea")).to_have_value(drafts.get(each, ""))
            expect(page.locator("#comments textarea")).to_have_count(len(kept - {None}))
            expect(page.locator(CARD)).to_have_text([card[1]] if card else [])
            assert not card or form_at(card[0]).locator(CARD).is_visible()


@pytest.mark.parametrize("trouble", ["offline", "refused", "overdue"])
def test_a_reply_attached_while_htmx_cannot_come_is_still_a_reply(open_door, trouble):
    ann = open_door()
    post(ann, "Beat this")
    challenge = ann.locator("article").get_attribute("id").removeprefix("comment-")
    page = open_door()
    assert page.locator("script[src*=htmx]").count() == 0
    page.clock.install()
    page.context.set_offline(trouble == "offline")
    page.route("**/htmx*", lambda route: trouble == "overdue" or route.abort())
    attach(page, "My score", "99 points", challenge)
    post(page, "Beaten")
    if trouble == "overdue":
        page.clock.fast_forward(21_000)
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    page.context.set_offline(False)
    page.unroute("**/htmx*")
    post(page, "Beaten")
    shows(page, "Beaten\n99 points", "Beat this")
    page.reload()
    expect(page.locator(".replies .words")).to_have_text("Beaten\n99 points")


@pytest.mark.parametrize("meanwhile", ["left open", "reloaded", "cancelled"])
def test_an_edit_that_another_tab_has_overtaken_is_saved_at_the_second_press(open_door, meanwhile):
    page = open_door()
    post(page, "mine")
    shows(page, "mine")
    other = page.context.new_page()
    other.goto(page.url)
    for tab in (page, other):
        follow(tab, "Edit")
        expect(tab.get_by_role("button", name="Save")).to_be_visible()
    edit = page.locator("article").get_by_label("Your comment")
    edit.fill("Mine")
    post(other, "mine, and more", button="Save")
    shows(other, "mine, and more")
    if meanwhile == "reloaded":
        page.reload()
    elif meanwhile == "cancelled":
        follow(page, "Cancel")
        follow(page, "Edit")
    expect(edit).to_have_value("Mine")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("now reads “mine, and more”")
    expect(page.locator("#comments [role=status]")).to_be_empty()
    press(page, "Save")
    shows(page, "Mine")


def test_what_is_typed_while_a_reply_is_on_its_way_stays_in_its_form(open_door, site):
    site.browser().say("root")
    page, on_their_way = open_door(), []
    follow(page, "Reply")
    page.route("**/comments/", lambda route: on_their_way.append(route))
    with page.expect_request("**/comments/"):
        post(page, "Yes", label="Your reply")
    page.get_by_label("Your reply").fill("Yes, but")
    on_their_way[0].continue_()
    shows(page, "root", "Yes")
    expect(page.get_by_label("Your reply")).to_have_value("Yes, but")


def test_what_is_typed_while_an_edit_is_on_its_way_is_the_next_edit(open_door):
    page, on_their_way = open_door(), []
    post(page, "mine")
    follow(page, "Edit")
    edit = page.locator("article").get_by_label("Your comment")
    edit.fill("Mine")
    page.route("**/edit/", lambda route: on_their_way.append(route), times=1)
    with page.expect_request("**/edit/"):
        press(page, "Save")
    edit.fill("Mine, all mine")
    on_their_way[0].continue_()
    shows(page, "Mine")
    expect(edit).to_have_value("Mine, all mine")
    press(page, "Save")
    shows(page, "Mine, all mine")


def test_words_begun_beside_a_card_follow_it_to_a_reply_that_is_slow_to_open(open_door, site):
    challenge = site.browser().say("Beat this")
    page, on_their_way = open_door(), []
    page.route("**/reply/", lambda route: on_their_way.append(route))
    with page.expect_request("**/reply/"):
        attach(page, "650 points", "link", reply_to=challenge)
    page.get_by_label("Your comment").fill("Well")
    on_their_way[0].continue_()
    expect(page.get_by_label("Your reply")).to_be_focused()
    page.keyboard.type(" beaten")
    expect(page.get_by_label("Your reply")).to_have_value("Well beaten")
    expect(page.get_by_label("Your comment")).to_have_value("")


def test_a_slip_on_cancel_is_undone_by_reply_with_the_words_and_the_card(open_door, site):
    challenge = site.browser().say("Beat this")
    page = open_door()
    attach(page, "650 points", "link", reply_to=challenge)
    page.get_by_label("Your reply").fill("Done")
    follow(page, "Cancel")
    expect(page.locator(CARD)).to_have_count(0)
    follow(page, "Reply")
    expect(page.locator(CARD)).to_have_text(["650 points"])
    press(page.locator("article"), "Post")
    shows(page, "Beat this", "Done\nlink")
    follow(page, "Reply")
    expect(page.get_by_label("Your reply")).to_be_focused()
    expect(page.locator(CARD)).to_have_count(0)
