from datetime import timedelta
from ipaddress import ip_network

import pytest
from django.db.models import F
from django.utils import timezone

from doors.comments.models import Ban, BlockedWord, Comment
from tests.clients import DOOR, kept_text, make_comments, refusal, set_policy, soup


@pytest.mark.parametrize(
    ("fields", "status", "reason"),
    [
        ({"body": "ld.so"}, "published", ""),
        ({"body": "see https://example.org"}, "held", "Has a link"),
        ({"body": "ｈｔｔｐ://exa\u200bmple.org"}, "held", "Has a link"),
        ({"body": "hi", "name": "http://example.org"}, "held", "Has a link"),
        ({"body": "hi", "gate": "x"}, "spam", "Filled in the hidden field"),
    ],
)
def test_it_gives_the_moderator_a_reason(visitor, fields, status, reason):
    comment = visitor.say(**fields)
    assert (comment.status, comment.reason) == (status, reason)


@pytest.mark.parametrize(
    ("word", "body", "held"),
    [
        ("casino", "Best CASINO!", True),
        ("casino", "ｃａｓｉｎｏ", True),
        ("casino", "ca\u200bsi\u00adno", True),
        ("ＣＡＳＩＮＯ", "𝐜𝐚𝐬𝐢𝐧𝐨", True),
        ("straße", "STRASSE", True),
        ("free money", "free \n money", True),
        ("赌场", "最好的赌场在这里", True),
        ("casino*", "casinos", True),
        ("casino", "casino777", True),
        ("casino", "最好的casino在这里", True),
        ("you're dumb", "You’re dumb", True),
        ("88", "born in 1988", False),
        ("حب", "مرحبا", False),
        ("حب", "هذا حب!", True),
        ("개", "개발자", False),
        ("ass", "The grass is green", False),
        ("a.c", "abc", False),
    ],
)
def test_blocked_words_see_through_disguises(visitor, word, body, held):
    BlockedWord.objects.create(word=word)
    assert visitor.say(body).reason == (f"Has the blocked word “{word}”" if held else "")


def test_hold_all_holds_a_clean_comment(visitor, reader):
    set_policy("hold")
    assert visitor.say("clean").reason == "This door holds all comments"
    assert reader.sees() == []


def test_the_honeypot_is_hidden_from_autofill_and_screen_readers(reader):
    field = soup(reader.get(DOOR)).select_one("[hidden] input[name=gate]")
    assert field["autocomplete"] == "off"


def test_the_sixth_post_in_a_minute_waits(visitor):
    for number in range(5):
        visitor.say(f"post {number}")
    Comment.objects.update(created=timezone.now() - timedelta(seconds=20))
    response = visitor.send(body="sixth")
    wait = int(response["Retry-After"])
    assert 0 < wait <= 40
    assert refusal(response) == (429, f"That is too fast. Please try again in {wait} seconds.")
    assert kept_text(response) == "sixth"
    assert visitor.send(body="post 4").status_code == 303, "a repeat is no new post"

    Comment.objects.update(created=F("created") - timedelta(seconds=wait))
    visitor.say("sixth")


def test_the_thirty_first_post_in_an_hour_waits(visitor):
    first = visitor.say("first")
    make_comments(28, visitor=first.visitor, created=timezone.now() - timedelta(minutes=10))
    visitor.say("thirtieth")
    assert refusal(visitor.send(body="more")) == (
        429,
        "That is too fast. Please try again in 50 minutes.",
    )


def test_a_ban_refuses_until_its_end(visitor):
    end = timezone.now() + timedelta(days=1)
    Ban.objects.create(visitor=visitor.say("first").visitor, until=end)
    status, reason = refusal(visitor.send(body="second"))
    assert (status, f"until {end:%B}" in reason) == (403, True)

    Ban.objects.update(until=timezone.now())
    visitor.say("second")


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (("10.0.0.1", "192.0.2.1"), ("10.0.0.1", "192.0.2.2"), False),
        (("10.0.0.1", "192.0.2.1"), ("192.0.2.1", ""), True),
        (("198.51.100.1", "192.0.2.1"), ("198.51.100.1", "192.0.2.2"), True),
        (("10.0.0.1", "203.0.113.1, 192.0.2.1"), ("10.0.0.1", "203.0.113.2,192.0.2.1"), True),
        (("10.0.0.1", "192.0.2.1, 10.0.0.2"), ("10.0.0.1", "192.0.2.1:4711"), True),
        (("10.0.0.1", "192.0.2.1, junk"), ("10.0.0.1", ""), True),
        (("::ffff:10.0.0.1", "192.0.2.1"), ("::ffff:192.0.2.1", ""), True),
        (("2001:db8::1", ""), ("10.0.0.1", "[2001:db8::ffff]:80"), True),
        (("2001:db8::1", ""), ("2001:db8:0:1::1", ""), False),
    ],
)
def test_who_counts_as_one_visitor(new_visitor, settings, first, second, same):
    settings.LOGFILE_TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    settings.LOGFILE_POSTS_PER_MINUTE = 1
    one, two = (
        new_visitor(REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=hops) for peer, hops in (first, second)
    )
    one.say("one")
    assert two.send(body="two").status_code == (429 if same else 303)


def test_the_hash_depends_on_the_secret_key(visitor, settings):
    before = visitor.say("one").visitor
    settings.SECRET_KEY = "another"
    assert visitor.say("two").visitor != before
