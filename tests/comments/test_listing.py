from xml.etree import ElementTree

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from doors import catalogue
from doors.comments import moderation
from doors.comments.models import Comment
from tests.clients import COMMENTS, DOOR, make_comments, refusal, soup, texts


def link(response, words):
    found = soup(response).find("a", string=words)
    return found and found["href"]


def test_it_pages_by_twenty_undisturbed_by_new_comments(reader, visitor):
    make_comments(45)
    url, pages = DOOR, []
    while url:
        response = reader.get(url)
        pages.append(texts(response, ".words"))
        visitor.say(f"new {len(pages)}")
        url = link(response, "Older comments")
    assert [len(page) for page in pages] == [20, 20, 5]
    assert [body for page in pages for body in page] == [f"c{n}" for n in reversed(range(45))]


def test_exactly_twenty_have_no_older_page(reader):
    make_comments(20)
    assert link(reader.get(DOOR), "Older comments") is None


def test_replies_are_paged_too(reader, visitor):
    make_comments(30, parent=visitor.say("root"))
    url, replies = DOOR, []
    while url:
        response = reader.get(url)
        replies = texts(response, ".replies .words") + replies
        url = link(response, "Earlier replies")
    assert replies == [f"c{n}" for n in range(30)]


def test_a_permalink_finds_its_comment_wherever_it_has_drifted(reader):
    roots = make_comments(50)
    replies = make_comments(50, parent=roots[0])
    for comment in [roots[0], roots[-1], replies[0], replies[25], replies[-1]]:
        page = soup(reader.get(f"{COMMENTS}{comment.pk}/"))
        assert page.select_one(f"#comment-{comment.pk} .words").get_text() == comment.body
    oldest = reader.get(f"{COMMENTS}{replies[0].pk}/")
    assert reader.sees(link(oldest, "Newest replies"))[-1] == "c49"


def test_each_door_has_its_own_comments(visitor, reader):
    comment = visitor.say("baa", "/sheep/comments/")
    assert (reader.sees(), reader.sees("/sheep/comments/")) == ([], ["baa"])
    assert reader.get(f"{COMMENTS}{comment.pk}/").status_code == 404
    assert visitor.send("/goats/comments/", body="hi").status_code == 404


@pytest.mark.parametrize("before", ["", "x", "-1", "9" * 19, "١٢"])
def test_a_broken_cursor_is_named(reader, before):
    status, reason = refusal(reader.get(COMMENTS, {"before": before}))
    assert (status, "“before”" in reason) == (400, True)


def test_times_are_labelled_utc(reader):
    make_comments(1, created="2026-12-05T09:07:00+01:00")
    time = soup(reader.get(DOOR)).select_one(".comment time")
    assert (time["datetime"], time.get_text()) == (
        "2026-12-05T08:07:00+00:00",
        "Dec 5, 2026, 08:07 UTC",
    )


def test_replies_outlive_a_removed_comment(visitor, reader, moderator):
    root = visitor.say("root", name="Zoë")
    reply = visitor.say("reply", parent=root.pk)
    moderator.decide("remove", root)
    assert (reader.sees(), reader.count()) == (["reply"], "1 comment")
    assert texts(reader.get(DOOR), ".gone") == ["Removed by a moderator."]
    assert "Zoë" not in reader.get(DOOR).content.decode()

    moderator.decide("remove", reply)
    assert texts(reader.get(DOOR), ".comment") == []


def test_the_feed_lists_what_shows_with_working_links(visitor, reader, moderator):
    def links():
        feed = ElementTree.fromstring(reader.get(f"{COMMENTS}feed/").content)
        return [each.get("href") for each in feed.findall("{*}entry/{*}link")]

    kept, removed = visitor.say("kept"), visitor.say("removed")
    visitor.say("held https://example.org")
    assert [reader.sees(url) for url in links()] == [["removed"], ["kept"]]
    moderator.decide("remove", removed)
    assert links() == [f"http://testserver{COMMENTS}{kept.pk}/#comment-{kept.pk}"]


@pytest.mark.parametrize(("roots", "replies"), [(1, 1), (30, 5)])
def test_the_door_page_takes_five_queries(reader, django_assert_num_queries, roots, replies):
    catalogue.read()
    for root in make_comments(roots):
        make_comments(replies, parent=root)
    with django_assert_num_queries(5):
        reader.get(DOOR)
    with django_assert_num_queries(1):
        reader.get(DOOR)


def test_listing_reads_its_indexes(reader):
    Comment.objects.bulk_create(Comment(thread_id="roundup", status="spam") for _ in range(500))
    make_comments(50, parent=make_comments(50)[-1])
    with CaptureQueriesContext(connection) as queries:
        reader.get(DOOR)
    explain = connection.ops.explain_query_prefix()
    plans = []
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE")
        for query in [each for each in queries if "comments_" in each["sql"]]:
            cursor.execute(f"{explain} {query['sql']}")
            plans.append(str(cursor.fetchall()))
    assert "comments_listed" in plans[1]
    assert "comments_replies" in plans[2]


def test_replies_stay_under_the_place_of_a_deleted_comment(visitor, reader):
    root = visitor.say("root", name="Zoë")
    reply = reader.say("reply", parent=root.pk)
    moderation.erase("owner", Comment.objects.filter(pk=root.pk))
    for url in [DOOR, f"{COMMENTS}{root.pk}/", f"{COMMENTS}{reply.pk}/"]:
        assert texts(visitor.get(url), ".gone, .replies .words") == [
            "Deleted by a moderator.",
            "reply",
        ]
    reader.act("withdraw", reply)
    assert texts(visitor.get(DOOR), ".comment") == []
