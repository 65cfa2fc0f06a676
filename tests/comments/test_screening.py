from datetime import timedelta
from ipaddress import ip_network

import pytest
from django.db.models import F
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from doors.comments import text
from doors.comments.models import Ban, BlockedWord, Comment
from doors.comments.spam.blocklist import Blocklist
from tests.clients import DOOR, kept_text, make_comments, refusal, set_policy, soup, statuses

ADDRESSES = [
    *("WWW.EXAMPLE.COM", "example.net/deal", "Go to Example.Com now", "www.example.game"),
    *(
        "bit.ly/x",
        "t.me/deals",
        "cheap-pills.shop",
        "example.co.uk",
        "пример.рф",
        "见example.com吧",
    ),
    *(
        "example . com",
        "example dot com",
        "example[.]com",
        "ｅｘａｍｐｌｅ．ｃｏｍ",
        "192.0.2.1/win",
    ),
    *("http://testserver.example.org/sheep/", "http://testserver@example.org/sheep/"),
    *("http://testserver/admin/", "http://testserver/sheep/?next=https://example.org"),
    *("http://testserver/sheep/ and example.org", "wow...example.com"),
]
NOT_ADDRESSES = [
    *("README.md and main.py", "run.sh", "sheep.html", "src/main.rs", "Node.js/Deno", "v1.2.3"),
    *("Great game.It was fun", "so fun.so good", "I played.Online is next", "wow...come again"),
    *(
        "Try left.In/out",
        "It was fun. Net gain: 3",
        "9.5/10",
        "e.g. this",
        "awww. so cute",
        "me@example.org",
    ),
]


@pytest.mark.parametrize(
    ("fields", "status", "reason"),
    [
        ({"body": "ld.so"}, "published", ""),
        ({"body": "see https://example.org"}, "held", "Has a link"),
        ({"body": "ｈｔｔｐ://exa\u200bmple.org"}, "held", "Has a link"),
        ({"body": "hi", "name": "http://example.org"}, "held", "Has a link"),
        *(({"body": body}, "held", "Has a link") for body in ADDRESSES),
        *(({"body": body}, "published", "") for body in NOT_ADDRESSES),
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
        ("casino", "c a s i n o", True),
        ("casino", "Try a c.a.s.i.n.o. today", True),
        ("poker", "p l a y p o k e r n o w", True),
        ("scam", "s c a m p i", False),
        ("casino", "cásinò", True),
        ("casino", "c@s1n0", True),
        ("free money", "free-money", True),
        ("ass", "a455", False),
        ("casino", "cаsino", True),
        ("casino", "СΑSΙΝΟ", True),
        ("casino", "ᴄᴀꜱɪɴᴏ", True),
        ("casino", "c̶a̶s̶i̶n̶o̶", True),
        ("казино", "КАЗИНО и кaзинo", True),
        ("free money", "f r e e  m o n e y", True),
        ("赌场", "赌 场 在 这", True),
        ("ass", "a s s", True),
        ("ass", "g r a s s", False),
        ("ass", "as sheep do", False),
        ("casino", "casinos", False),
        ("かき", "かぎ", False),
    ],
)
def test_blocked_words_see_through_disguises(visitor, word, body, held):
    BlockedWord.objects.create(word=word)
    assert visitor.say(body).reason == (f"Has the blocked word “{word}”" if held else "")


@settings(max_examples=300)
@given(
    words=st.lists(st.from_regex(r"\*?[ab1赌]{1,4}\*?", fullmatch=True), max_size=4),
    body=st.text("ab1赌!", max_size=12),
)
def test_the_index_finds_what_a_pattern_for_each_word_would(words, body):
    expected = [word for word in words if text.word_pattern(word).search(body)]
    assert Blocklist(words).first_in(body) in (expected or [None])


def test_a_change_to_the_blocked_words_counts_at_once(visitor):
    BlockedWord.objects.bulk_create(BlockedWord(word=f"word{n}x") for n in range(10_000))
    assert visitor.say("a word9999x").status == "held"
    BlockedWord.objects.filter(word="word9999x").update(word="goats")
    assert [visitor.say(body).status for body in ("word9999x", "goats")] == ["published", "held"]


def test_an_address_without_http_stays_plain_text(visitor):
    visitor.say("WWW.EXAMPLE.COM example.net/deal")
    assert soup(visitor.get(DOOR)).select(".words a") == []


@pytest.mark.parametrize("path", ["/sheep/?seed=x", "/roundup", f"/chicks/?a={'9ass9' * 9}#game"])
def test_a_link_to_a_door_of_this_site_is_published_as_a_link(visitor, reader, path):
    BlockedWord.objects.create(word="ass")
    visitor.say(f"Beat this: http://testserver{path}.")
    assert soup(reader.get(DOOR)).select_one(".words a")["href"] == f"http://testserver{path}"


def test_a_site_that_answers_to_any_name_trusts_none(visitor, settings):
    settings.ALLOWED_HOSTS = ["*"]
    assert visitor.say("https://example.org/sheep/").status == "held"


def test_text_marked_as_spam_is_held_until_that_is_undone(new_visitor, moderator):
    moderator.decide("mark_spam", new_visitor().say("Follow me for more"))
    assert new_visitor().say("FOLLOW  me for móre").reason == "Same text as earlier spam"
    moderator.undo()
    assert new_visitor().say("Follow me for more").status == "published"


def test_the_honeypot_cannot_make_a_text_known_as_spam(new_visitor, learner):
    new_visitor().say("Great round!", gate="x")
    assert learner.refresh().spam == 0
    assert new_visitor().say("Great round!").status == "published"


def test_a_newcomer_waits_until_one_of_their_comments_is_approved(visitor, reader, moderator):
    set_policy("newcomers")
    first = visitor.say("first")
    assert (first.reason, visitor.say("second").status) == ("From a newcomer", "held")
    moderator.decide("approve", first)
    visitor.act("edit", first, body="First")
    visitor.say("third", "/sheep/comments/")
    reader.say("someone else")
    assert statuses() == ["published", "held", "published", "held"]
    moderator.decide("mark_spam", first)
    assert visitor.say("fourth").status == "held"


def test_edits_count_towards_the_limit(visitor):
    comment = visitor.say("0")
    answers = [visitor.act("edit", comment, body=str(number)) for number in range(1, 6)]
    assert [answer.status_code for answer in answers] == [303] * 4 + [429]
    assert kept_text(answers[-1]) == "5"
    assert visitor.send(body="another").status_code == 429


@pytest.mark.parametrize("told_apart_by", ["browser", "name"])
def test_a_class_behind_one_address_is_stored_up_to_eight_limits(new_visitor, told_apart_by):
    def pupil_posts(number):
        pupil = new_visitor(REMOTE_ADDR="192.0.2.1")
        return pupil.send(body="Fun", **{told_apart_by: f"pupil {number}"}).status_code

    assert [pupil_posts(number) for number in range(41)] == [303] * 40 + [429]
    assert statuses() == ["published"] * 5 + ["held"] * 35
    assert Comment.objects.latest("pk").reason == "One of many from the same address"


def test_a_new_name_is_not_a_new_browser(visitor):
    answers = [visitor.send(body="Fun", name=f"name {number}") for number in range(6)]
    assert [answer.status_code for answer in answers] == [303] * 5 + [429]


def test_hold_all_holds_a_clean_comment(visitor, reader):
    set_policy("hold")
    assert visitor.say("clean").reason == "This thread holds all comments"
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
