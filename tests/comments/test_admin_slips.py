"""Stale pages, double clicks and careless selections do no harm."""

import pytest
from django.db import OperationalError
from django.test import Client

from doors.comments import moderation
from doors.comments.models import Ban, Comment, Decision
from tests.clients import QUEUE, kept_text, make_comments, refusal, soup, statuses, texts

LINK = "see https://example.org"


def seen_on(moderator, url=QUEUE):
    return soup(moderator.get(url)).select_one("[name=seen]")["value"]


def test_approval_covers_only_text_that_the_moderator_saw(visitor, moderator):
    comment = visitor.say(LINK)
    seen = seen_on(moderator)
    visitor.act("edit", comment, body="swapped for https://spam.example")
    response = moderator.decide("approve", comment, seen=seen)
    assert "changed as you were reading" in texts(response, ".messagelist")[0]
    assert statuses() == ["held"]


def test_a_reply_approves_only_text_that_the_moderator_saw(visitor, moderator):
    comment = visitor.say(LINK)
    url = f"{QUEUE}{comment.pk}/change/"
    seen = seen_on(moderator, url)
    visitor.act("edit", comment, body="swapped for https://spam.example")
    page = soup(moderator.post(url, {"reply": "Thanks", "seen": seen}))
    assert "read it again" in page.select_one(".errorlist").get_text()
    assert statuses() == ["held"]

    moderator.post(url, {"reply": "Thanks", "seen": page.select_one("[name=seen]")["value"]})
    assert statuses() == ["approved", "approved"]


def test_an_approval_does_not_overrule_a_colleague_unseen(visitor, moderator, owner):
    comment = visitor.say(LINK)
    seen = seen_on(moderator)
    owner.decide("remove", comment)
    moderator.decide("approve", comment, seen=seen)
    assert statuses() == ["removed"]


def test_undoing_a_removal_does_not_publish_a_later_edit(visitor, moderator):
    comment = visitor.say("clean")
    moderator.decide("remove", comment)
    removal = Decision.objects.get()
    moderator.decide("approve", comment)
    visitor.act("edit", comment, body=LINK)
    moderator.decide("remove", comment)
    moderator.undo(removal)
    assert statuses() == ["removed"]


@pytest.mark.parametrize("action", ["approve", "remove", "mark_spam", "ban_and_sweep"])
def test_select_all_leaves_out_what_came_later(visitor, reader, moderator, action):
    first = visitor.say(LINK)
    seen = seen_on(moderator)
    later = reader.say(LINK)
    moderator.bulk(action, [first], seen=seen, select_across=1)
    assert list(Comment.objects.waiting()) == [later]
    assert not Ban.objects.filter(visitor=later.visitor)


def test_bulk_approval_brings_back_spam_only_from_the_spam_list(moderator):
    comments = make_comments(1, status="held") + make_comments(1, status="spam")
    assert (
        "Left 1 comment: removed or spam"
        in texts(moderator.bulk("approve", comments), ".warning")[0]
    )
    assert statuses() == ["approved", "spam"]
    moderator.bulk("approve", comments, f"{QUEUE}?status__exact=spam")
    assert statuses() == ["approved", "approved"]


def test_emptying_the_last_page_keeps_the_filter(moderator):
    last_page = make_comments(102, status="held")[:2]
    make_comments(1, status="spam")
    response = moderator.bulk("approve", last_page, f"{QUEUE}?status__exact=held&p=3")
    assert set(texts(response, ".status")) == {"Waiting"}


@pytest.mark.parametrize("back", ["", "https://example.org/", "//example.org/"])
def test_undo_comes_back_to_this_site(moderator, back):
    moderator.decide("remove", make_comments(1)[0])
    url = f"/admin/comments/decision/{Decision.objects.get().pk}/undo/"
    assert moderator.post(url, {"back": back})["Location"] == "/admin/comments/decision/"


@pytest.mark.parametrize("action", ["approve", "remove", "mark_spam", "ban_and_sweep"])
def test_a_button_sent_twice_acts_once_and_says_so(visitor, moderator, action):
    comment = visitor.say(LINK)
    seen = seen_on(moderator)
    moderator.post(QUEUE, {"decide": f"{action} {comment.pk}", "seen": seen})
    first, second = texts(moderator.decide(action, comment, seen=seen), ".messagelist li")
    assert Decision.objects.get().summary in first
    assert second.startswith("Nothing changed.")


def test_undo_after_the_session_has_expired_signs_in_and_returns_to_the_queue(moderator):
    queue = f"{QUEUE}?status__exact=held"
    decide = {"decide": f"approve {make_comments(1, status='held')[0].pk}"}
    undo = soup(moderator.post(queue, decide, follow=True)).select_one(".decided")["action"]
    moderator.logout()
    sign_in = moderator.post(undo)["Location"]
    page = moderator.post(sign_in, {"username": "mod", "password": "pasture-gate"}, follow=True)
    assert (page.redirect_chain[-1][0], statuses()) == (queue, ["approved"])
    assert moderator.post(soup(page).select_one(".decided")["action"])["Location"] == queue
    assert statuses() == ["held"]


def test_a_form_whose_cookies_are_gone_leads_to_the_sign_in(moderator):
    undo, stranger = "/admin/comments/decision/1/undo/", Client(enforce_csrf_checks=True)
    assert stranger.post(undo)["Location"] == f"/admin/login/?next={undo}"
    stranger.cookies = moderator.cookies
    assert refusal(stranger.post(undo)) == (
        403,
        "Nothing was changed. Go back, reload the page and try again.",
    )


def test_a_reply_that_cannot_be_saved_comes_back_to_be_sent_again(moderator, monkeypatch):
    def disk_is_full(*arguments):
        raise OperationalError("database or disk is full")

    url = f"{QUEUE}{make_comments(1)[0].pk}/change/"
    with monkeypatch.context() as patch:
        patch.setattr(moderation, "reply_as_site", disk_is_full)
        response = moderator.post(url, {"reply": "Thanks </textarea>"})
    assert (response.status_code, kept_text(response)) == (503, "Thanks </textarea>")
    moderator.post(url, {soup(response).textarea["name"]: kept_text(response)})
    assert Comment.objects.latest("pk").body == "Thanks </textarea>"
