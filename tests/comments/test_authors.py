from datetime import timedelta

import pytest
from django.utils import timezone

from doors.comments.models import Ban, Comment, Decision
from tests.clients import COMMENTS, DOOR, HTMX, kept_text, refusal, set_policy, soup, texts

LINK = "see https://example.org"
DEEDS = ["edit", "withdraw"]
REMOVED = "A moderator removed your comment “rude”, so it is not shown."


def outcome(visitor, redirect):
    """The notice that a redirect points at, for a browser without JavaScript."""
    url, _, fragment = redirect["Location"].partition("#")
    return soup(visitor.get(url)).find(id=fragment).get_text()


def test_the_first_cookie_is_set_by_posting(visitor):
    for url in ["/", DOOR, COMMENTS, f"{COMMENTS}feed/", f"{DOOR}download/"]:
        assert not visitor.get(url).cookies
    (cookie,) = visitor.send(body="hello").cookies.values()
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")


def test_only_its_author_sees_a_held_comment(visitor, reader):
    held = visitor.say(LINK)
    assert visitor.sees() == visitor.sees(f"{COMMENTS}{held.pk}/") == [LINK]
    assert "Waiting for a moderator" in texts(visitor.get(DOOR), ".comment .notice")[0]
    assert reader.sees() == []
    assert reader.get(f"{COMMENTS}{held.pk}/").status_code == 404
    assert visitor.count() == reader.count() == "0 comments"


def test_a_held_reply_shows_to_its_author_in_its_place(visitor, reader):
    visitor.say(LINK, parent=reader.say("root").pk)
    assert (visitor.sees(), reader.sees()) == (["root", LINK], ["root"])


def test_a_forged_cookie_owns_nothing(visitor, reader):
    held = visitor.say(LINK)
    reader.cookies["my_comments"] = f"{held.pk}:1xh0Co:forged"
    assert reader.sees() == []
    assert reader.act("edit", held, body="mine").status_code == 403
    assert reader.act("withdraw", held).status_code == 403


def test_an_author_edits(visitor, reader):
    comment = visitor.say("frist")
    assert kept_text(visitor.get(f"{COMMENTS}{comment.pk}/edit/")) == "frist"
    assert reader.sees() == ["frist"]
    assert visitor.act("edit", comment, body="first").status_code == 303
    assert reader.sees() == ["first"]
    assert texts(reader.get(DOOR), ".comment header span") == ["edited"]


def test_editing_a_link_in_holds_even_an_approved_comment(visitor, reader, moderator):
    comment = visitor.say("clean")
    moderator.decide("approve", comment)
    visitor.act("edit", comment, body=LINK)
    assert Comment.objects.get().status == "held"
    assert (reader.sees(), reader.count()) == ([], "0 comments")


def test_an_edit_cannot_bring_back_a_removed_comment(visitor, moderator):
    comment = visitor.say("rude")
    moderator.decide("remove", comment)
    assert visitor.act("edit", comment, body="nice").status_code == 403
    assert visitor.sees() == []


def test_an_author_withdraws_and_can_post_it_again(visitor, reader):
    assert visitor.act("withdraw", visitor.say("oops")).status_code == 303
    assert (reader.sees(), reader.count()) == ([], "0 comments")
    visitor.say("oops")
    assert reader.sees() == ["oops"]


@pytest.mark.parametrize(("minutes", "status"), [(14, 303), (15, 403)])
@pytest.mark.parametrize("deed", ["edit", "withdraw"])
def test_changes_end_after_fifteen_minutes(visitor, deed, minutes, status):
    comment = visitor.say("first")
    Comment.objects.update(created=timezone.now() - timedelta(minutes=minutes))
    assert (deed.title() in texts(visitor.get(DOOR), "footer a")) == (status == 303)
    assert visitor.act(deed, comment, body="second").status_code == status


def test_a_refused_edit_keeps_its_text(visitor):
    response = visitor.act("edit", visitor.say("short"), body="x" * 2001)
    assert (response.status_code, kept_text(response)) == (422, "x" * 2001)


def test_three_different_visitors_hold_a_comment(visitor, reader, new_visitor):
    comment = visitor.say("rude")
    for reporter in (reader, reader, reader, new_visitor()):
        assert reporter.act("report", comment).status_code == 303
    assert reader.sees() == ["rude"]
    new_visitor().act("report", comment)
    assert reader.sees() == []
    assert Decision.objects.get().summary == "Held 1 reported comment"

    visitor.act("edit", comment, body="rude.")
    assert reader.sees() == [], "an edit does not shake off reports"


def test_reports_do_not_hold_an_approved_comment(visitor, reader, new_visitor, moderator):
    comment = visitor.say("fair")
    moderator.decide("approve", comment)
    for _ in range(3):
        new_visitor().act("report", comment)
    assert reader.sees() == ["fair"]


def test_a_comment_held_after_replies_hides_its_words(visitor, reader):
    comment = visitor.say("clean")
    reader.say("reply", parent=comment.pk)
    visitor.act("edit", comment, body=LINK)
    assert reader.sees() == reader.sees(f"{COMMENTS}{comment.pk}/") == ["reply"]


def test_a_closed_door_takes_a_withdrawal_but_no_edit(visitor):
    comment = visitor.say("first")
    set_policy("closed")
    assert visitor.act("edit", comment, body="second").status_code == 403
    assert visitor.act("withdraw", comment).status_code == 303


@pytest.mark.parametrize("deed", ["edit", "report"])
def test_a_ban_covers_edits_and_reports(visitor, deed):
    comment = visitor.say("first")
    Ban.objects.create(visitor=comment.visitor)
    assert visitor.act(deed, comment, body="second").status_code == 403


def test_reports_are_rate_limited(new_visitor, reader):
    statuses = [refusal(reader.act("report", new_visitor().say("hi")))[0] for _ in range(6)]
    assert statuses == [303] * 5 + [429]


def test_reports_from_one_network_count_once(visitor, reader, new_visitor):
    comment = visitor.say("fair")
    for address in ["192.0.2.1", "192.0.2.200", "2001:db8:ff:1::1", "2001:db8:ff:2::1"]:
        new_visitor(REMOTE_ADDR=address).act("report", comment)
    assert reader.sees() == ["fair"]
    new_visitor(REMOTE_ADDR="198.51.100.1").act("report", comment)
    assert reader.sees() == []


def test_reports_that_an_approval_answered_never_count_again(visitor, new_visitor, moderator):
    comment, reporters = visitor.say("fiar"), [new_visitor() for _ in range(3)]
    for reporter in reporters:
        reporter.act("report", comment)
    moderator.decide("approve", comment)
    reporters[0].act("report", comment)
    visitor.act("edit", comment, body="fair")
    assert (new_visitor().sees(), Comment.objects.reported().count()) == (["fair"], 0)
    reporters[0].act("report", comment)
    assert (new_visitor().sees(), Comment.objects.reported().count()) == (["fair"], 1)


def test_the_same_words_from_a_look_alike_browser_give_no_right_to_edit(new_visitor):
    first, second = (new_visitor(REMOTE_ADDR="192.0.2.1") for _ in range(2))
    comment = first.say(LINK)
    second.say(LINK)
    assert (second.sees(), texts(second.get(DOOR), ".comment footer a")) == ([LINK], [])
    assert [second.act(deed, comment, body="x").status_code for deed in DEEDS] == [403, 403]
    first.say(LINK)
    assert first.act("edit", comment, body="mine").status_code == 303


def test_a_retry_with_the_same_token_can_edit(new_visitor):
    comment, retry = new_visitor().say("once", browser="token"), new_visitor()
    retry.say("once", browser="token")
    assert retry.act("edit", comment, body="twice").status_code == 303


def test_a_held_reply_still_shows_to_its_author_when_its_parent_goes(visitor, reader):
    root = reader.say("root")
    reply = visitor.say(LINK, parent=root.pk)
    reader.act("withdraw", root)
    for url in [DOOR, f"{COMMENTS}{root.pk}/", f"{COMMENTS}{reply.pk}/"]:
        assert visitor.sees(url) == [LINK]
    assert texts(reader.get(DOOR), ".comment") == []


def test_an_author_alone_sees_that_a_comment_was_taken_down(visitor, reader, moderator):
    root = reader.say("root")
    moderator.decide("remove", visitor.say("rude"))
    moderator.decide("mark_spam", visitor.say("buy now", parent=root.pk))
    assert texts(visitor.get(DOOR), ".gone") == [
        REMOVED,
        "Your comment “buy now” was set aside as spam, so it is not shown.",
    ]
    assert texts(reader.get(DOOR), ".gone") == []


@pytest.mark.parametrize("hours", [0, 5])
@pytest.mark.parametrize("known_by", ["token", "cookie"])
def test_posting_again_what_was_removed_says_that_it_is_not_shown(
    visitor, reader, moderator, hours, known_by
):
    moderator.decide("remove", visitor.say("rude", browser="a"))
    Comment.objects.update(created=timezone.now() - timedelta(hours=hours))
    again = {"body": "rude", "browser": "a"}
    if known_by == "token":
        visitor.cookies.clear()
    else:
        again |= {"browser": "b", "name": "Someone new"}
    assert texts(visitor.send(headers=HTMX, **again), ".gone") == [REMOVED]
    assert "it is not shown" in outcome(visitor, visitor.send(**again))
    assert (reader.sees(), Comment.objects.count()) == ([], 1)
    reader.say("rude")
    assert reader.sees() == ["rude"]


def test_a_second_report_promises_nothing(visitor, reader, moderator):
    comment = visitor.say("fair")
    assert "A moderator will see" in outcome(reader, reader.act("report", comment))
    assert "no new report was made" in outcome(reader, reader.act("report", comment))
    moderator.decide("approve", comment)
    assert "no new report was made" in reader.act("report", comment, headers=HTMX).text
    assert comment.reports.count() == 1


def test_an_edit_from_a_stale_form_is_saved_only_after_a_warning(visitor):
    def replaces(page):
        return soup(page).select_one("[name=replaces]")["value"]

    comment = visitor.say("first")
    in_both_tabs = replaces(visitor.get(f"{COMMENTS}{comment.pk}/edit/"))
    for _retry in range(2):
        saved = visitor.act("edit", comment, body="<b>more", replaces=in_both_tabs)
        assert saved.status_code == 303
    warned = visitor.act("edit", comment, body="First", replaces=in_both_tabs)
    status, reason = refusal(warned)
    assert (status, kept_text(warned), visitor.sees()) == (409, "First", ["<b>more"])
    assert "now reads “<b>more”" in reason
    visitor.act("edit", comment, body="First", replaces=replaces(warned))
    assert visitor.sees() == ["First"]
