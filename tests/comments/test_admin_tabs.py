"""What is pressed in a tab that was opened earlier is done, or the message says why not."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from doors.comments import moderation
from doors.comments.models import Ban, Comment, Decision
from tests.clients import QUEUE, make_comments, soup, statuses, texts

WAITING = f"{QUEUE}?status__exact=held"
SIGN_IN = {"username": "mod", "password": "pasture-gate"}
STATUSES = {"approve": "approved", "remove": "removed", "mark_spam": "spam"}


def seen_on(moderator, url=QUEUE):
    return soup(moderator.get(url)).select_one("[name=seen]")["value"]


def told(response):
    """The green messages, and the warnings."""
    return texts(response, ".success span"), texts(response, ".messagelist .warning")


def confirm(client, page):
    form, fields = soup(page).select_one("#content form"), {}
    for field in form.select("[name]"):
        fields.setdefault(field["name"], []).append(field["value"])
    return client.post(form["action"], fields, follow=True)


def test_a_whole_page_button_decides_what_another_tab_left(moderator):
    first, second = make_comments(2, status="held")
    seen = seen_on(moderator)
    moderator.decide("approve", first)
    press = {"decide": f"approve {first.pk} {second.pk}", "seen": seen}
    assert told(moderator.post(WAITING, press, follow=True)) == (
        ["Approved 1 comment."],
        ["Left 1 comment: already approved."],
    )
    assert statuses() == ["approved", "approved"]


def test_a_ticked_card_is_decided_though_it_has_left_the_list(moderator):
    (comment,) = make_comments(1, status="held")
    seen = seen_on(moderator)
    moderator.decide("approve", comment)
    response = moderator.bulk("mark_spam", [comment], WAITING, seen=seen)
    assert (told(response), statuses()) == ((["Marked 1 comment as spam."], []), ["spam"])


def test_a_ban_is_made_though_another_tab_removed_the_comment(visitor, moderator):
    comment = visitor.say("rude")
    seen = seen_on(moderator)
    moderator.decide("remove", comment)
    (done,), _ = told(moderator.decide("ban_and_sweep", comment, seen=seen))
    assert (done, visitor.send(body="again").status_code) == (
        "Banned 1 visitor. Set an end date",
        403,
    )
    assert told(moderator.decide("ban_and_sweep", comment, seen=seen)) == (
        [],
        ["Nothing changed. No new ban for 1 comment: the visitor is already banned."],
    )


def test_a_forgotten_visitors_comment_is_removed_and_no_ban_is_claimed(moderator):
    first, _ = make_comments(2)
    assert told(moderator.bulk("ban_and_sweep", [first])) == (
        ["Removed 1 comment."],
        ["No new ban for 1 comment: the visitor is not known."],
    )
    assert (statuses(), Ban.objects.count()) == (["removed", "published"], 0)


def test_deleting_all_pages_spares_what_joined_the_list_after_the_question(owner):
    old, spam = make_comments(1) + make_comments(1, status="spam")
    url = f"{QUEUE}?status__exact=spam"
    question = owner.bulk("delete_selected", [spam], url, select_across=1, seen=seen_on(owner))
    owner.decide("mark_spam", old)
    assert "Left 1 comment: arrived or changed" in told(confirm(owner, question))[1][0]
    assert list(Comment.objects.all()) == [old]


@pytest.mark.parametrize("lost", ["sessionid", "csrftoken sessionid"])
@pytest.mark.parametrize(
    ("fields", "label", "status"),
    [
        ({"decide": "approve {}"}, "Approve", "approved"),
        ({"action": ["approve", "remove"], "index": 1}, "Remove", "removed"),
    ],
)
def test_a_decision_is_offered_again_after_signing_in(moderator, lost, fields, label, status):
    comment, _ = make_comments(2, status="held")
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = moderator.cookies
    page = soup(browser.get(WAITING))
    form = {
        name: page.find(attrs={"name": name})["value"] for name in ("csrfmiddlewaretoken", "seen")
    }
    form |= fields | {"_selected_action": comment.pk}
    if "decide" in form:
        form["decide"] = form["decide"].format(comment.pk)
    for cookie in lost.split():
        del browser.cookies[cookie]

    sign_in = browser.post(WAITING, form)["Location"]
    token = soup(browser.get(sign_in)).select_one("[name=csrfmiddlewaretoken]")["value"]
    offer = browser.post(sign_in, SIGN_IN | {"csrfmiddlewaretoken": token}, follow=True)
    assert (texts(offer, ".quoted"), texts(offer, "#content button")) == ([str(comment)], [label])
    assert statuses() == ["held", "held"]
    assert confirm(browser, offer).redirect_chain == [(WAITING, 302)]
    assert statuses() == [status, "held"]


@pytest.mark.parametrize(
    ("page", "button"),
    [
        ("/admin/comments/ban/?status__exact=banned", ""),
        ("/admin/comments/blockedword/?q=a", ""),
        ("/admin/comments/blockedword/add/", ""),
        ("/admin/comments/thread/roundup/change/", ""),
        ("/admin/doors/about/", ""),
        ("/admin/doors/door/add/", ""),
        ("/admin/doors/door/", "sheep/arrange/"),
        ("/admin/", "backup/"),
    ],
)
def test_any_other_form_comes_back_and_says_that_nothing_changed(owner, page, button):
    signed_out = Client(enforce_csrf_checks=True)
    sign_in = signed_out.post(page + button, {"policy": "closed", "word": "a"})["Location"]
    signed_in = owner.get(parse_qs(urlsplit(sign_in).query)["next"][0], follow=True)
    assert signed_in.redirect_chain == [(page, 302)]
    (warning,) = told(signed_in)[1]
    assert warning.startswith("You had been signed out")
    assert not Decision.objects.exists()


@pytest.mark.parametrize("url", ["/admin/comments/thread/roundup/change/", "/admin/doors/about/"])
def test_a_form_needs_its_csrf_token(owner, url):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = owner.cookies
    assert browser.post(url, {"policy": "closed"}).status_code == 403


def test_a_decision_needs_its_csrf_token(moderator):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = moderator.cookies
    response = browser.post(QUEUE, {"decide": f"remove {make_comments(1)[0].pk}"})
    assert (response.status_code, statuses()) == (403, ["published"])


def test_an_offer_posts_only_to_the_queue(moderator):
    offer = moderator.get(f"{QUEUE}again/", {"decide": "remove 1", "list": "/../../x", "post": "1"})
    form = soup(offer).select_one("#content form")
    assert (form["action"].partition("?")[0], form.select("[name=post]")) == (QUEUE, [])


@pytest.mark.parametrize(
    "fields",
    [{"decide": "shred 1"}, {"decide": "remove x"}, {"action": "remove", "index": "7"}, {"x": "y"}],
)
def test_a_button_that_the_queue_does_not_have_is_a_bad_request(moderator, fields):
    assert moderator.post(QUEUE, fields).status_code == 400


def test_select_all_under_an_impossible_filter_is_a_bad_request(moderator):
    response = moderator.bulk("remove", make_comments(1), f"{QUEUE}?id=x", select_across=1)
    assert (response.status_code, statuses()) == (400, ["published"])


def number_after(words, message):
    return sum(map(int, re.findall(rf"{words} (\d+) comment", message)))


PRESSES = st.tuples(
    st.sampled_from([*STATUSES, "ban_and_sweep"]),
    st.sets(st.integers(0, 3), min_size=1),
    st.sampled_from(["card", "ticks"]),
    st.sampled_from(["first tab", "new tab"]),
)
MEANWHILE = st.tuples(st.sampled_from(["withdraw", "delete", "undo"]), st.integers(0, 3))


@settings(max_examples=25)
@given(st.lists(PRESSES | MEANWHILE, min_size=2, max_size=6))
def test_any_order_of_presses_from_stale_tabs_is_reported_truly(moderator, steps):
    with transaction.atomic():
        held = make_comments(2, status="held", visitor="a")
        comments = [*held, *make_comments(1, visitor="b"), *make_comments(1, parent=held[0])]
        first_tab = seen_on(moderator)
        for action, *details in steps:
            if len(details) == 1:
                happen(action, Comment.objects.filter(pk=comments[details[0]].pk))
                continue
            chosen, way, tab = details
            ids = [comments[index].pk for index in chosen]
            form = {"seen": first_tab} if tab == "first tab" else {}
            if way == "card":
                form["decide"] = " ".join([action, *map(str, ids)])
            else:
                form |= {"action": action, "_selected_action": ids}
            press_and_check(moderator, action, ids, form)
        transaction.set_rollback(True)


def happen(event, comment):
    if event == "withdraw":
        comment.update(status="withdrawn")
    elif event == "delete":
        moderation.erase("owner", comment)
    elif latest := Decision.objects.last():
        moderation.undo("owner", latest)


def press_and_check(moderator, action, ids, form):
    def state():
        return dict(Comment.objects.values_list("pk", "status")), Ban.objects.in_force().count()

    before, bans_before = state()
    done, left = map(" ".join, told(moderator.post(WAITING, form, follow=True)))
    after, bans = state()
    changed = [pk for pk in after if after[pk] != before[pk]]

    assert bool(done) == bool(changed or bans > bans_before) != ("Nothing changed" in left)
    assert number_after("(?:Approved|[Rr]emoved|Marked)", done) == len(changed)
    assert sum(map(int, re.findall(r"Banned (\d+)", done))) == bans - bans_before
    if action in STATUSES:
        assert {after[pk] for pk in changed} <= {STATUSES[action]}
        assert len(changed) + number_after("Left", left) == len(ids)
    else:
        named = Comment.objects.filter(pk__in=ids)
        assert not named.visible() | named.waiting()
        assert set(named.values_list("visitor")) <= {
            ("",),
            *Ban.objects.in_force().values_list("visitor"),
        }
