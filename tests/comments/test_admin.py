from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from doors.comments import moderation
from doors.comments.models import Ban, BlockedWord, Change, Comment, Decision, Thread
from tests.clients import DOOR, QUEUE, make_comments, soup, statuses, texts

LINK = "see https://example.org"


def test_the_front_page_says_how_many_wait(moderator, reader):
    make_comments(3, status="held")
    reader.act("report", make_comments(1)[0])
    assert texts(moderator.get("/admin/"), ".queues a") == [
        "3 comments waiting",
        "1 reported",
        "All",
    ]
    assert len(texts(moderator.get(QUEUE, {"reports": "undecided"}), ".card")) == 1


def test_a_card_has_all_that_a_decision_needs(visitor, moderator):
    comment = visitor.say("x" * 1900 + LINK, name="Zoë")
    comment.reports.create(visitor="a")
    Comment.objects.update(created=timezone.now() - timedelta(hours=2))
    (card,) = texts(moderator.get(QUEUE), ".card")
    for part in ["Zoë", "Goat Roundup", "2\xa0hours ago", comment.body, "Has a link. 1 report."]:
        assert part in card


def test_it_searches_and_filters(visitor, moderator):
    visitor.say("goats")
    visitor.say(LINK, "/sheep/comments/")
    for query in [{"q": "EXAMPLE"}, {"status__exact": "held"}, {"thread__slug__exact": "sheep"}]:
        assert texts(moderator.get(QUEUE, query), ".words") == [LINK]


@pytest.mark.parametrize(
    ("action", "status"), [("approve", "approved"), ("remove", "removed"), ("mark_spam", "spam")]
)
def test_a_decision_is_logged_and_can_be_undone(visitor, reader, moderator, action, status):
    moderator.decide(action, visitor.say(LINK))
    change = Change.objects.get()
    assert (change.decision.who, change.before, change.after) == ("mod", "held", status)
    assert reader.sees() == ([LINK] if action == "approve" else [])
    log = moderator.get(f"/admin/comments/decision/{change.decision_id}/change/")
    assert str(change) in log.content.decode()

    moderator.undo()
    assert (statuses(), reader.sees()) == (["held"], [])
    moderator.undo()
    assert statuses() == [status], "an undo can be undone"
    assert Decision.objects.latest("pk").summary == f"Redid “{change.decision.summary}”"


def test_a_bulk_decision_is_undone_to_each_comments_own_status(moderator):
    comments = [
        *make_comments(1, status="held"),
        *make_comments(1),
        *make_comments(1, status="spam"),
    ]
    moderator.bulk("remove", comments)
    assert statuses() == ["removed"] * 3
    moderator.undo()
    assert statuses() == ["held", "published", "spam"]


def test_undo_leaves_what_has_changed_since(moderator):
    first, second = make_comments(2, status="held")
    moderator.bulk("approve", [first, second])
    approval = Decision.objects.get()
    moderator.decide("mark_spam", second)
    assert "but for 1 changed since" in texts(moderator.undo(approval), ".messagelist")[0]
    assert statuses() == ["held", "spam"]


def test_what_an_author_withdrew_stays_withdrawn(visitor, moderator):
    comment = visitor.say("private")
    visitor.act("withdraw", comment)
    moderator.decide("approve", comment)
    assert statuses() == ["withdrawn"]


def test_ban_and_sweep_is_one_undoable_step(visitor, reader, moderator):
    visitor.say("one")
    visitor.say("two", "/sheep/comments/")
    reader.say("bystander")
    moderator.decide("ban_and_sweep", visitor.say(LINK))
    assert statuses() == ["removed", "removed", "published", "removed"]
    assert visitor.send(body="again").status_code == 403

    moderator.undo()
    assert statuses() == ["published", "published", "published", "held"]
    visitor.say("again")


@pytest.mark.parametrize("over", [{"status": "lifted"}, {"until": timezone.now()}])
def test_a_visitor_whose_ban_is_over_can_be_banned_again(visitor, moderator, over):
    moderator.decide("ban_and_sweep", visitor.say("one"))
    Ban.objects.update(**over)
    moderator.decide("ban_and_sweep", visitor.say("two"))
    assert visitor.send(body="three").status_code == 403


def test_an_ended_ban_says_so(moderator):
    Ban.objects.create(until=timezone.now())
    assert texts(moderator.get("/admin/comments/ban/"), ".field-state") == ["Ended"]


def test_reports_after_an_approval_are_listed_until_it_is_approved_again(moderator, reader):
    (comment,) = make_comments(1)
    moderator.decide("approve", comment)
    reader.act("report", comment)
    assert "Approve" in texts(moderator.get(QUEUE, {"reports": "undecided"}), ".card button")
    moderator.decide("approve", comment)
    assert not Comment.objects.reported()
    moderator.undo()
    assert list(Comment.objects.reported()) == [comment]


def test_a_ban_can_be_dated_and_lifted(visitor, moderator):
    moderator.decide("ban_and_sweep", visitor.say("one"))
    ban = Ban.objects.get()
    moderator.post(f"/admin/comments/ban/{ban.pk}/change/", {"until": "2099-01-02"})
    assert b"until January 2, 2099, 00:00 UTC" in visitor.send(body="two").content
    assert Decision.objects.latest("pk").summary.endswith("from none to 2099-01-02")
    moderator.bulk("lift", [ban], "/admin/comments/ban/")
    visitor.say("two")


def test_the_sites_reply_has_a_badge_that_no_name_earns(visitor, reader, moderator):
    comment = visitor.say(LINK, name="The owner")
    moderator.post(f"{QUEUE}{comment.pk}/change/", {"reply": "Thanks", "body": "rewritten"})
    page = soup(reader.get(DOOR))
    assert [bool(each.select(".badge")) for each in page.select(".comment")] == [False, True]
    assert reader.sees() == [LINK, "Thanks"]
    moderator.undo()
    assert reader.sees() == []


def test_deleting_is_confirmed_keeps_replies_and_leaves_no_words(visitor, reader, owner):
    root = visitor.say("secret")
    owner.post(f"{QUEUE}{root.pk}/change/", {"reply": "reply"})
    assert b"Delete for good?" in owner.bulk("delete_selected", [root]).content
    assert reader.sees() == ["secret", "reply"]
    owner.post(f"{QUEUE}{root.pk}/delete/", {"post": "yes"})
    assert (reader.sees(), reader.count()) == (["reply"], "1 comment")
    assert Decision.objects.latest("pk").summary == "Deleted 1 comment for good"
    assert not LogEntry.objects.exists()


def test_a_policy_shows_on_the_next_load(reader, moderator):
    assert soup(reader.get(DOOR)).textarea
    moderator.post("/admin/comments/thread/roundup/change/", {"policy": "closed"})
    assert soup(reader.get(DOOR)).textarea is None
    assert (
        Decision.objects.get().summary == "Changed the policy of Goat Roundup from open to closed"
    )


def test_a_blocked_word_must_be_a_word(moderator):
    response = moderator.post("/admin/comments/blockedword/add/", {"word": "*\u200b"})
    assert texts(response, ".errorlist li") == ["This would hold every comment. Give a word."]
    assert not BlockedWord.objects.exists()


def test_the_admin_stores_no_text_that_an_import_would_refuse(moderator):
    ban = Ban.objects.create()
    for page in ["blockedword/add/", f"ban/{ban.pk}/change/"]:
        response = moderator.post(f"/admin/comments/{page}", {"word": "a\x1bb", "note": "a\x1bb"})
        assert "control character" in texts(response, ".errorlist")[0]


def test_moderators_moderate_and_nothing_else(moderator):
    (comment,) = make_comments(1)
    for page in ["comment", "decision", "ban", "thread", "blockedword"]:
        assert moderator.get(f"/admin/comments/{page}/").status_code == 200
    for url in ["/admin/auth/user/", "/admin/auth/group/", f"{QUEUE}{comment.pk}/delete/"]:
        assert moderator.get(url).status_code == 403


def test_staff_outside_the_group_cannot_decide(moderator, django_user_model):
    (comment,) = make_comments(1)
    moderator.decide("remove", comment)
    django_user_model.objects.get().groups.clear()
    assert moderator.decide("approve", comment).status_code == 403
    assert moderator.undo().status_code == 403
    assert statuses() == ["removed"]


def test_sign_in_is_throttled_per_visitor_with_a_cool_off(moderator, new_visitor):
    def sign_in(client, password):
        return client.send("/admin/login/", username="mod", password=password).status_code

    guesser = new_visitor(REMOTE_ADDR="192.0.2.77")
    assert [sign_in(guesser, "wrong") for _ in range(5)] == [200] * 4 + [429]
    assert sign_in(guesser, "pasture-gate") == 429
    assert "192.0.2.77" not in str(list(AccessAttempt.objects.values()))
    assert sign_in(new_visitor(), "pasture-gate") == 302
    assert sign_in(guesser, "pasture-gate") == 429

    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=16))
    assert sign_in(guesser, "pasture-gate") == 302


def test_the_queue_takes_a_fixed_number_of_queries(moderator):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            moderator.get(QUEUE)
        return len(captured)

    make_comments(1)
    with_one = queries()
    for root in make_comments(30, visitor="a"):
        make_comments(2, parent=root, visitor=str(root.pk))[0].reports.create()
    assert queries() == with_one


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["approved", "removed", "spam", "ban"]), st.sets(st.integers(0, 5))
        ),
        max_size=6,
    )
)
def test_counts_stay_true_and_undoing_in_reverse_restores_all(db, steps):
    with transaction.atomic():
        roots = make_comments(1, visitor="a") + make_comments(1, visitor="b", status="held")
        comments = roots + [c for root in roots for c in make_comments(2, parent=root, visitor="a")]
        at_first, decisions = statuses(), []
        for action, chosen in steps:
            rows = Comment.objects.filter(pk__in=[comments[index].pk for index in chosen])
            decisions.append(
                moderation.ban_and_sweep("mod", rows)
                if action == "ban"
                else moderation.decide("mod", rows, action)
            )
            assert Thread.objects.get(slug="roundup").count == Comment.objects.visible().count()
            for root in Comment.objects.all():
                assert root.reply_count == root.replies.visible().count()
        for decision in filter(None, reversed(decisions)):
            moderation.undo("mod", decision)
        assert (statuses(), Ban.objects.in_force().count()) == (at_first, 0)
        transaction.set_rollback(True)
