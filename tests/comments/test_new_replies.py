import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from doors.comments import moderation
from doors.comments.box import listing
from doors.comments.models import Comment
from tests.clients import COMMENTS, DOOR, QUEUE, make_comments, soup, texts

LINK = "https://example.org"


def mark_as_read(visitor):
    visitor.send(soup(visitor.get(COMMENTS)).select_one(".new-replies")["action"])


def told(visitor, url=DOOR):
    return {a.get_text(): a["href"] for a in soup(visitor.get(url)).select(".new-replies li a")}


def test_an_author_is_told_of_others_visible_replies(visitor, reader, moderator):
    root = visitor.say("root")
    reply = reader.say("<b>hello", parent=root.pk)
    reader.say("held https://example.org", parent=root.pk)
    visitor.say("my own", parent=root.pk)
    moderator.post(f"{QUEUE}{root.pk}/change/", {"reply": "from the site"})
    assert list(told(visitor)) == ["<b>hello", "from the site"]
    assert told(visitor)["<b>hello"] == reply.get_absolute_url()
    assert told(reader) == told(visitor, "/sheep/") == {}


def test_an_answer_to_a_reply_reaches_that_replys_author(new_visitor, visitor):
    root = new_visitor().say("root")
    mine = visitor.say("mine", parent=root.pk)
    new_visitor().say("to the root", parent=root.pk)
    new_visitor().say("to you", parent=mine.pk)
    assert list(told(visitor)) == ["to you"]


def test_following_a_link_reads_that_conversation_alone(visitor, reader):
    first, second = visitor.say("first"), visitor.say("second")
    reader.say("one", parent=first.pk)
    reader.say("two", parent=second.pk)
    assert visitor.sees(told(visitor)["one"]) == ["first", "one"]
    reader.say("three", parent=first.pk)
    assert list(told(visitor)) == ["two", "three"]
    assert visitor.act("edit", first, body="still mine").status_code == 303


def test_marking_as_read_leaves_what_came_later(visitor, reader):
    root = visitor.say("root")
    reader.say("one", parent=root.pk)
    action = soup(visitor.get(DOOR)).select_one(".new-replies")["action"]
    reader.say("two", parent=root.pk)
    assert visitor.send(action)["Location"] == f"{DOOR}#comments"
    assert list(told(visitor)) == ["two"]


def test_a_reader_gets_no_cookie_from_any_of_it(new_visitor, visitor, reader):
    reply = new_visitor().say("reply", parent=visitor.say("root").pk)
    assert not reader.get(reply.get_absolute_url()).cookies
    assert not reader.act("read", reply).cookies


def test_a_reply_that_is_approved_late_is_announced_once(visitor, reader, moderator):
    root = visitor.say("root")
    held = reader.say(LINK, parent=root.pk)
    later = reader.say("later", parent=root.pk)
    visitor.get(told(visitor)["later"])
    moderator.bulk("approve", [held, later])
    assert list(told(visitor)) == [LINK]
    mark_as_read(visitor)
    assert told(visitor) == {}


def test_an_edit_announces_a_reply_only_if_it_publishes_it(visitor, reader):
    root = visitor.say("root")
    held, read = reader.say(LINK, parent=root.pk), reader.say("raed", parent=root.pk)
    mark_as_read(visitor)
    reader.act("edit", held, body="no link")
    reader.act("edit", read, body="read")
    assert list(told(visitor)) == ["no link"]


@pytest.mark.parametrize("followed", ["c0", "c27"])
def test_28_new_replies_are_all_told_of_and_any_link_shows_them_all(visitor, followed):
    make_comments(28, parent=visitor.say("root"))
    assert texts(visitor.get(DOOR), ".new-replies strong, .to-replies") == [
        "28 new replies",
        "You have 28 new replies",
    ]
    assert len(visitor.sees(told(visitor)[followed])) == 1 + 28
    assert told(visitor) == {}


def test_replies_that_a_page_leaves_out_stay_new(visitor, monkeypatch):
    monkeypatch.setattr(listing, "LONGEST_PAGE", 20)
    make_comments(28, parent=visitor.say("root"))
    visitor.get(told(visitor)["c27"])
    assert len(told(visitor)) == 28
    assert visitor.sees(told(visitor)["c0"])[-1] == "c10"
    assert list(told(visitor)) == [f"c{number}" for number in range(11, 28)]


STEPS = ["reply", "held reply", "approve", "approve all", "remove", "follow a link", "mark as read"]


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 5)), min_size=5, max_size=12))
def test_in_any_order_each_visible_reply_is_announced_until_it_is_read(new_visitor, steps):
    with transaction.atomic():
        author, replies, unread = new_visitor(), [], set()
        root, others_root = author.say("mine"), new_visitor().say("theirs")
        own = [root, author.say("and", parent=root.pk), author.say("also", parent=others_root.pk)]
        for step, pick in steps:
            showing = set(Comment.objects.visible())
            if step in ("reply", "held reply"):
                body = f"r{len(replies)} {LINK if step == 'held reply' else ''}"
                replies.append(new_visitor().say(body, parent=own[pick % 3].pk))
            elif step in ("approve", "approve all", "remove") and replies:
                chosen = replies if step == "approve all" else [replies[pick % len(replies)]]
                status = "removed" if step == "remove" else "approved"
                moderation.decide(
                    "mod", Comment.objects.filter(pk__in=[c.pk for c in chosen]), status
                )
            elif step == "follow a link" and unread:
                followed = sorted(unread, key=lambda reply: reply.pk)[pick % len(unread)]
                seen = author.sees(followed.get_absolute_url())
                unread = {reply for reply in unread if reply.body not in seen}
            elif step == "mark as read" and unread:
                mark_as_read(author)
                unread = set()
            visible = set(Comment.objects.visible())
            unread = (unread | (visible - showing)) & visible
            assert set(told(author, COMMENTS)) == {reply.body for reply in unread}
        transaction.set_rollback(True)
