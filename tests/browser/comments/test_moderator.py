import pytest
from playwright.sync_api import expect

from tests.browser.comments.steps import follow, shows, sign_in
from tests.browser.helpers import axe_violations, enlarge_text, scrolls_sideways, spilling

QUEUE = "/admin/comments/comment/"


def press(within, words):
    within.get_by_role("button", name=words, exact=True).first.tap()


def is_told(page, message):
    expect(page.locator(".messagelist")).to_contain_text(message)


def post_links(site, count, address="203.0.113.9"):
    return [site.browser(address).say(f"{n} https://example.org/") for n in range(count)]


@pytest.mark.journey
def test_a_moderator_decides_replies_and_undoes_without_losing_their_place(admin, site, open_door):
    post_links(site, 12)
    admin.reload()
    follow(admin, "12 comments waiting")
    press(admin.locator(".card").nth(5), "Approve")
    expect(admin.get_by_role("button", name="Undo")).to_be_in_viewport()
    expect(admin.get_by_text("5 https://example.org/", exact=True)).to_be_in_viewport()

    follow(admin.locator(".card").nth(5), "Reply, or see its history")
    admin.get_by_label("Reply as the site").fill("Thank you")
    press(admin, "Post the reply")
    is_told(admin, "Approved 1 comment and replied as the site")
    expect(admin.locator("[aria-current]")).to_have_text("10 comments waiting")
    expect(admin.get_by_text("4 https://example.org/", exact=True)).to_be_in_viewport()
    shows(open_door(), "6 https://example.org/", "5 https://example.org/", "Thank you")

    follow(admin, "Logfile Doors")
    follow(admin, "Decisions")
    press(admin, "Undo")
    is_told(admin, "Undid “Approved 1 comment and replied as the site”")
    assert site.browser().sees() == ["6 https://example.org/"]


@pytest.mark.journey
def test_a_bad_morning_takes_a_few_taps_with_a_slip(admin, site):
    post_links(site, 52, "192.0.2.1")
    post_links(site, 3)
    admin.reload()
    follow(admin, "55 comments waiting")
    expect(admin.locator(".words").first).to_be_in_viewport()
    press(admin, "Ban and remove all 52")
    is_told(admin, "Banned 1 visitor and removed 52 comments")
    press(admin, "Undo")
    is_told(admin, "Undid")
    press(admin, "Ban and remove all 3")
    is_told(admin, "Banned 1 visitor and removed 3 comments")

    admin.get_by_text("Select this page").tap()
    admin.get_by_text("Select all 52 comments").tap()
    assert admin.locator(".actions").bounding_box()["height"] < admin.viewport_size["height"] / 6
    press(admin.locator(".actions"), "Spam")
    is_told(admin, "Marked 52 comments as spam")
    assert site.browser("192.0.2.1").send(body="not banned").status_code == 303
    assert site.browser("203.0.113.9").send(body="banned").status_code == 403


@pytest.mark.journey
def test_each_bulk_button_does_what_it_says(admin, site):
    for number in range(6):
        site.browser(f"192.0.2.{number}").say(f"Number {number}")
    admin.goto(f"{site.url}{QUEUE}?pile=unread")
    for buttons, message in [
        (["Remove"], "Removed 1 comment"),
        (["More", "Ban and remove all they wrote"], "Banned 1 visitor"),
        (["More", "Delete…", "Delete 1 comment"], "Deleted 1 comment for good"),
        (["Spam, and approve the rest of the page"], "Approved 2 comments"),
    ]:
        admin.locator(".action-select").first.tap()
        for words in buttons:
            press(admin.locator(".actions, .whole-page, .question"), words)
        is_told(admin, message)
    assert site.browser().sees() == ["Number 1", "Number 0"]


@pytest.mark.journey
def test_the_second_tap_of_a_double_tap_presses_nothing_that_has_just_appeared(admin, site):
    post_links(site, 3)
    admin.clock.set_fixed_time("2030-01-01")
    admin.goto(f"{site.url}{QUEUE}?status__exact=held")
    approve, sent = admin.locator(".card").get_by_role("button", name="Approve").first, []
    admin.on("request", lambda request: request.method == "POST" and sent.append(request))
    # The same place on the screen, whatever the page has put there.
    tap = {"detail": 1, "screenX": 100, "screenY": 400}
    approve.dispatch_event("click", tap)
    is_told(admin, "Approved 1 comment")
    admin.get_by_role("button", name="Ban and remove").first.dispatch_event("click", tap)

    admin.clock.set_fixed_time("2030-01-02")
    admin.locator(".action-select").first.dispatch_event("click", tap)
    admin.locator(".actions").get_by_role("button", name="Spam").dispatch_event("click", tap)

    admin.clock.set_fixed_time("2030-01-03")
    approve.dispatch_event("click", tap)
    expect(admin.get_by_role("link", name="1 comment waiting")).to_be_visible()
    assert [request.post_data_json["decide"].split()[0] for request in sent] == ["approve"] * 2


@pytest.mark.journey
def test_a_reply_and_a_decision_outlive_an_expired_sign_in(admin, site):
    first, _ = post_links(site, 2)
    admin.goto(f"{site.url}{QUEUE}{first}/change/")
    admin.get_by_label("Reply as the site").fill("A long answer")
    admin.context.clear_cookies(name="sessionid")
    press(admin, "Post the reply")
    expect(sign_in(admin).get_by_label("Reply as the site")).to_have_value("A long answer")

    admin.goto(f"{site.url}{QUEUE}?status__exact=held")
    admin.context.clear_cookies()
    press(admin, "Remove")
    expect(sign_in(admin).locator(".quoted")).to_have_text("Anonymous: 1 https://example.org/")
    admin.get_by_role("button", name="Remove").press("Enter")
    is_told(admin, "Removed 1 comment")
    expect(admin.locator("[aria-current]")).to_have_text("1 comment waiting")


def test_a_reply_outlives_a_decision_on_its_comment_but_not_its_own_posting(admin, site):
    (comment,) = post_links(site, 1)
    page, reply = f"{site.url}{QUEUE}{comment}/change/", admin.get_by_label("Reply as the site")
    admin.goto(page)
    reply.fill("Half an answer")
    admin.get_by_role("button", name="Approve", exact=True).press("Enter")
    is_told(admin, "Approved 1 comment")
    admin.goto(page)
    expect(reply).to_have_value("Half an answer")
    admin.get_by_role("button", name="Post the reply").press("Enter")
    is_told(admin, "as the site")
    admin.goto(page)
    expect(reply).to_have_value("")


def test_what_was_typed_chosen_or_ticked_outlives_an_expired_sign_in(admin, site):
    def send_while_signed_out(button):
        admin.context.clear_cookies()
        admin.get_by_role("button", name=button).press("Enter")
        is_told(sign_in(admin), "You had been signed out")
        admin.get_by_role("button", name=button).press("Enter")

    admin.goto(f"{site.url}/admin/comments/thread/roundup/change/")
    admin.get_by_label("Hold all").check()
    send_while_signed_out("Save")
    is_told(admin, "from open to hold")

    for address in ("192.0.2.1", "192.0.2.2"):
        post_links(site, 1, address)
        admin.goto(f"{site.url}{QUEUE}?status__exact=held")
        admin.get_by_role("button", name="Ban and remove it").press("Enter")
        is_told(admin, "Banned 1 visitor")
    follow(admin, "Set an end date")
    admin.get_by_label("End date").fill("2099-01-02")
    admin.get_by_label("Note").fill("Rude & loud")
    send_while_signed_out("Save")
    is_told(admin, "to 2099-01-02")
    expect(admin.locator(".reason")).to_have_text("Rude & loud")

    admin.locator(".action-select").last.press("Space")
    send_while_signed_out("Lift the bans")
    is_told(admin, "Lifted 1 ban")
    expect(admin.locator(".status")).to_have_text(["Banned", "Not banned"])


def pages_of(admin, site):
    """Each kind of page in turn, with a long comment, a ban and a message to show."""
    comment = site.browser().say("x" * 500 + "\nline" * 60)
    site.browser("192.0.2.1").say("Unread")
    admin.goto(f"{site.url}{QUEUE}")
    press(admin.locator(f"#card-{comment}"), "Ban and remove it")
    is_told(admin, "Banned 1 visitor")
    admin.locator(".action-select").first.tap()
    admin.evaluate("() => scrollTo(0, 0)")
    yield "the queue"
    for path in [
        *("", "doors/door/", "comments/ban/", "comments/decision/", "comments/thread/"),
        *(f"comments/comment/{comment}/{page}/" for page in ("change", "delete")),
        *("comments/blockedword/add/", "doors/door/add/", "doors/about/"),
    ]:
        admin.goto(f"{site.url}/admin/{path}")
        yield path


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_is_accessible(new_page, site, scheme):
    # axe copies the sheet that Django's forms import into an inline style.
    admin = new_page(color_scheme=scheme, bypass_csp=True)
    admin.goto(f"{site.url}/admin/")
    for page in pages_of(sign_in(admin), site):
        assert axe_violations(admin) == [], page


@pytest.mark.parametrize(("width", "is_enlarged"), [(320, False), (360, True)])
def test_every_page_fits_a_phone(admin, site, width, is_enlarged):
    admin.set_viewport_size({"width": width, "height": 640})
    if is_enlarged:
        enlarge_text(admin)
    for page in pages_of(admin, site):
        assert not scrolls_sideways(admin), page
        assert spilling(admin.locator(".decide, .tabs a")) == [], page
        cut_off = "(all) => all.some((box) => box.scrollHeight > box.clientHeight + 4)"
        assert not admin.locator(".words").evaluate_all(cut_off), page
