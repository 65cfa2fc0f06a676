import re
from datetime import timedelta

import pytest
from django.db import connection
from django.template import RequestContext, Template
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from doors.comments import posting
from doors.comments.models import Comment, Thread
from doors.comments.refusals import Refusal
from tests.clients import COMMENTS, DOOR, FORM, HTMX, kept_text, refusal, set_policy, soup, texts

POSTGRESQLS_LOCK = re.compile("lock_timeout|pg_advisory")


def test_it_redirects_to_the_new_comment(visitor, reader):
    response = visitor.send(body="Lovely goats")
    assert response.status_code == 303
    assert response["Location"] == f"{DOOR}#comment-{Comment.objects.get().pk}"
    assert reader.sees() == ["Lovely goats"]
    assert texts(reader.get(DOOR), ".comment bdi") == ["Anonymous"]


def test_it_answers_htmx_with_the_comment_and_the_count(visitor):
    response = visitor.send(body="Lovely goats", headers=HTMX)
    assert texts(response, "li .words") == ["Lovely goats"]
    assert texts(response, "#comment-count[hx-swap-oob]") == ["1 comment"]


def test_it_accepts_a_multipart_form(visitor, reader):
    assert visitor.post(COMMENTS, {"body": "100% %00 Zoë"}).status_code == 303
    assert reader.sees() == ["100% %00 Zoë"]


def test_it_counts_a_browsers_line_break_as_one_character(visitor):
    typed = "\r\n".join(["x" * 180] * 10 + ["x" * 190])
    assert len(visitor.say(f"  {typed}\r\n").body) == 2000


@pytest.mark.parametrize("name", ["李雷", "Zoë", "Mary Ann", "O'Neil <b>", "🐐" * 60])
@pytest.mark.parametrize("body", ["🐐", "👩🏽‍🌾", "می‌خواهم", "a\n\n  b", "🐐" * 2000])
def test_it_shows_any_script_as_typed(visitor, reader, name, body):
    visitor.say(body, name=name)
    assert texts(reader.get(DOOR), ".comment :is(bdi, .words)") == [name, body]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"body": ""}, "Write something first."),
        ({"body": "\u200b\u3164 \u2800\ufeff\u00ad"}, "Write something first."),
        ({"body": "x" * 2001}, "A comment can have 2,000 characters. This one has 2,001."),
        ({"body": "ok", "name": "n" * 61}, "A name can have 60 characters. This one has 61."),
        ({"body": "a\x1b[31m"}, "control character (U+001B)"),
        ({"body": "ok", "parent": "one"}, "not on this page"),
        ({"body": "ok", "parent": "9" * 30}, "not on this page"),
        ({"body": "</textarea>", "parent": "5"}, "not on this page"),
    ],
)
def test_it_refuses_bad_input_and_keeps_the_text(visitor, fields, reason):
    response = visitor.send(**fields)
    assert response.status_code == 422
    assert reason in refusal(response)[1]
    assert kept_text(response) == fields["body"]
    assert not Comment.objects.exists()


@pytest.mark.parametrize("field", ["body", "name", "parent", "gate", "browser", "other"])
@pytest.mark.parametrize("garble", [b"%00", b"\0", b"%ff", b"\xe9", b"%ed%a0%80"])
def test_it_refuses_nul_and_broken_utf8_in_any_field(visitor, field, garble):
    raw = b"body=fine&" + field.encode() + b"=a" + garble
    response = visitor.generic("POST", COMMENTS, raw, FORM)
    assert refusal(response) == (422, "The text holds a NUL, or bytes that are not UTF-8.")


@pytest.mark.parametrize("url", [COMMENTS, f"{COMMENTS}feed/", "/admin/comments/comment/"])
@pytest.mark.parametrize("query", ["?before=%00", "?q=%ff", "%00/"])
def test_it_refuses_nul_and_broken_utf8_in_any_address(owner, url, query):
    status, reason = refusal(owner.get(url + query))
    assert (status, "not UTF-8" in reason) == (400, True)


def test_it_refuses_nul_in_a_doors_path(reader):
    status, reason = refusal(reader.get(f"{DOOR}%00/"))
    assert (status, "not UTF-8" in reason) == (400, True)


@pytest.mark.parametrize("url", ["/", DOOR, f"{DOOR}download/"])
@pytest.mark.parametrize("query", ["x=caf%E9", "before=%00", "before=x", "a&" * 2000])
def test_a_parameter_that_a_page_does_not_read_keeps_nobody_from_it(new_visitor, url, query):
    response = new_visitor().get(f"{url}?{query}")
    usual = new_visitor().get(f"{url}?seed=7")
    assert (response.status_code, response.content) == (200, usual.content)


def test_it_refuses_over_64_kb_even_as_a_file(visitor, tmp_path):
    assert visitor.send(body="x" * 65 * 1024).status_code == 413
    (tmp_path / "big").write_bytes(b"x" * 65 * 1024)
    with (tmp_path / "big").open() as file:
        assert visitor.post(COMMENTS, {"body": "ok", "file": file}).status_code == 413


def test_it_refuses_what_is_not_a_form(visitor):
    assert visitor.post(COMMENTS, {"body": "hi"}, "application/json").status_code == 415
    assert visitor.put(COMMENTS).status_code == 405


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "same-origin"}, 303),
        ({"Sec-Fetch-Site": "none"}, 303),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Origin": "http://testserver"}, 403),
        ({"Origin": "http://testserver"}, 303),
        ({"Origin": "http://testserver.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_it_takes_posts_from_this_site_only(visitor, headers, status):
    assert visitor.send(body="hello", headers=headers).status_code == status


def test_two_browsers_with_the_same_page_can_both_post(new_visitor, reader):
    first, second = new_visitor(), new_visitor()
    assert first.get(DOOR).content == second.get(DOOR).content
    first.say("one")
    second.say("two")
    assert reader.sees() == ["two", "one"]


def test_a_page_left_open_for_three_hours_can_post(visitor, monkeypatch):
    inputs = soup(visitor.get(DOOR)).select(".comment-form input")
    later = timezone.now() + timedelta(hours=3)
    monkeypatch.setattr(timezone, "now", lambda: later)
    comment = visitor.say("Still here", **{each["name"]: each.get("value", "") for each in inputs})
    assert comment.is_visible


def test_the_same_post_twice_is_one_comment(visitor):
    first, second = visitor.send(body="Once"), visitor.send(body="Once\r\n")
    assert first["Location"] == second["Location"]
    assert Comment.objects.count() == 1


def test_the_same_words_an_hour_later_are_a_new_comment(visitor):
    visitor.say("Great round!")
    Comment.objects.update(created=timezone.now() - timedelta(hours=1))
    for _ in range(2):
        visitor.say("Great round!")
    assert Comment.objects.count() == 2


def test_a_drawing_keeps_the_indent_of_its_first_line(visitor, reader):
    visitor.say("\r\n   o\r\n  /|\\ \r\n")
    visitor.say("  one line ")
    assert reader.sees() == ["one line", "   o\n  /|\\"]


@pytest.mark.parametrize(
    "name",
    [
        "the site",
        "THE  SITE!",
        "Тhе ѕіtе",
        "t.h.e s\u200bite",
        "LogfiIe D00rs",
        "rook",
        "The site (official)",
        "[mod] The site",
        "The Site - Anna",
        "Official Logfile Doors Team",
        "Rook ✔",
    ],
)
def test_a_name_that_reads_as_the_sites_is_refused(visitor, settings, name):
    settings.LOGFILE_MAKER = "Rook"
    response = visitor.send(body="Trust me", name=name)
    assert (response.status_code, kept_text(response)) == (422, "Trust me")
    assert "That name reads as" in refusal(response)[1]


@pytest.mark.parametrize(
    "name", ["Rookie", "Rook Smith", "Anna-Rook", "Fan of the site", "Admin", "🐐"]
)
def test_a_name_that_only_mentions_the_site_is_fine(visitor, settings, name):
    settings.LOGFILE_MAKER = "Rook"
    assert visitor.say("Hello", name=name).name == name


def test_a_repeat_is_known_from_a_new_address(new_visitor):
    assert new_visitor().say("Once", browser="a") == new_visitor().say("Once", browser="a")


def test_two_people_can_say_the_same(new_visitor, visitor):
    visitor.say("Fun", browser="a")
    visitor.say("Fun", browser="b")
    new_visitor().say("Fun")
    for agent in ("Firefox", "Lynx"):
        visitor.send(body="Fun", headers={"User-Agent": agent})
    assert Comment.objects.count() == 5


def test_a_closed_door_refuses_and_keeps_the_text(visitor):
    set_policy("closed")
    response = visitor.send(body="Too late", name="Zoë")
    assert refusal(response) == (403, "Comments are closed here.")
    assert kept_text(response) == "Too late"
    assert soup(response).select_one("[name=name]")["value"] == "Zoë"
    assert soup(visitor.get(DOOR)).select(".comment-form") == []


def test_a_reply_to_a_reply_joins_the_conversation(visitor):
    root = visitor.say("root")
    reply = visitor.say("reply", parent=root.pk)
    assert visitor.say("again", parent=reply.pk).parent == root


def test_it_refuses_a_reply_across_doors(visitor):
    elsewhere = visitor.say("baa", "/sheep/comments/")
    status, reason = refusal(visitor.send(body="reply", parent=elsewhere.pk))
    assert (status, reason) == (422, "The comment that you are answering is not on this page.")


@pytest.mark.parametrize("status", ["held", "removed", "spam", "withdrawn"])
def test_it_refuses_a_reply_to_a_hidden_comment(visitor, status):
    hidden = Comment.objects.create(thread_id="roundup", body="hidden", status=status)
    response = visitor.send(body="reply", parent=hidden.pk)
    assert response.status_code == 422
    assert "is hidden" in refusal(response)[1]
    assert b"hidden</p>" not in visitor.get(f"{COMMENTS}{hidden.pk}/reply/").content


@pytest.mark.parametrize(
    ("fields", "body"),
    [
        ({"body": "So close \r\n", "attachment": "LINK"}, "So close\nLINK"),
        ({"body": "", "attachment": "LINK"}, "LINK"),
        ({"body": "Nothing attached", "attachment": ""}, "Nothing attached"),
    ],
)
def test_an_attachment_goes_below_the_visitors_words(visitor, fields, body):
    assert visitor.say(**fields).body == body


def test_an_attachment_counts_towards_the_limit_and_is_screened(visitor):
    assert "has 2,001." in refusal(visitor.send(body="x" * 1996, attachment="LINK"))[1]
    assert visitor.say("Look", attachment="https://example.org").status == "held"


def test_a_doors_own_maker_is_refused_on_that_door_alone(visitor, rf):
    tag = Template('{% load door_comments %}{% comment_box "roundup" maker="Ada Byron" %}')
    tag.render(RequestContext(rf.get(DOOR)))
    status, reason = refusal(visitor.send(body="Trust me", name="ada byron (maker)"))
    assert (status, reason) == (422, "That name reads as “Ada Byron”. Please choose another.")
    visitor.say("Hello", "/sheep/comments/", name="Ada Byron")


def test_a_reply_to_a_reply_says_whom_it_answers_while_that_shows(visitor, reader, moderator):
    root = visitor.say("root", name="Ann")
    reply = visitor.say("reply", parent=root.pk, name="<b>Zoë")
    sent = reader.send(body="again", parent=reply.pk, headers=HTMX)
    for response in (sent, reader.get(DOOR)):
        assert texts(response, ".answers") == ["In reply to <b>Zoë"]
        assert soup(response).select_one(".answers a")["href"] == reply.get_absolute_url()
    moderator.decide("remove", reply)
    assert texts(reader.get(DOOR), ".answers") == ["In reply to a comment that is not showing"]


def test_a_post_takes_few_statements_and_fewer_under_the_lock(visitor):
    visitor.say("The first loads the learner")
    with CaptureQueriesContext(connection) as queries:
        visitor.send(body="Lovely goats", headers=HTMX)
    asked = [each["sql"] for each in queries if not POSTGRESQLS_LOCK.search(each["sql"])]
    start, end = (place for place, query in enumerate(asked) if "SAVEPOINT" in query)
    assert end - start - 1 <= 7
    assert len(asked) <= 13


def test_a_thread_that_closed_while_a_post_waited_for_the_lock_refuses_it(db):
    as_read = Thread.objects.get(pk="roundup")
    set_policy("closed")
    with pytest.raises(Refusal, match="closed"):
        posting.post(posting.Post("roundup", "visitor", "browser", "Too late"), as_read)
