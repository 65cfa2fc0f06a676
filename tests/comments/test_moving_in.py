"""Imports from WordPress, Disqus and Isso."""

import gzip
from datetime import UTC, datetime

import pytest
from django.core.management import CommandError
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from doors.comments import moderation
from doors.comments.models import Comment, Thread
from doors.comments.spam import known_spam
from tests.clients import QUEUE, texts
from tests.comments.elsewhere import disqus, isso, item, post, thread, wp, wxr
from tests.comments.test_archive import output_of

pytestmark = pytest.mark.django_db(transaction=True)

NOON = datetime(2015, 6, 1, 12, tzinfo=UTC)
BLOG = wxr(item(wp(1, "Zoë"), wp(2, "two", parent=1), wp(3, "three", parent=2)))
FORUM = disqus(thread(), post(1, "Zoë"), post(2, "two", parent=1), post(3, "three", parent=2))
ISSO = isso(
    (1, None, NOON.timestamp(), 1, "Ada", "Zoë"),
    (2, 1, NOON.timestamp(), 1, "Ada", "two"),
    (3, 2, NOON.timestamp(), 1, "Ada", "three"),
)
PHP_OBJECT = '<wp:postmeta>O:1:"A":2:{s:4:"\0*\0a";N;s:4:"\0A\0b";N;}</wp:postmeta>\n'
EACH = {"wordpress": BLOG, "disqus": FORUM, "isso": ISSO}


@pytest.fixture
def move_in(tmp_path):
    def run(content, *flags, source="wordpress"):
        (tmp_path / "in").write_bytes(content.encode() if isinstance(content, str) else content)
        return output_of("import", tmp_path / "in", *(["--from", source] * bool(source)), *flags)

    return run


def stored(*fields):
    return list(Comment.objects.order_by("pk").values_list(*fields, flat=len(fields) == 1))


@pytest.mark.parametrize("source", EACH)
@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["plain", "gzipped"])
def test_a_conversation_comes_across_flat_and_with_no_addresses(move_in, reader, source, pack):
    assert reader.sees() == []
    content = EACH[source] if source == "isso" else EACH[source].encode()
    assert move_in(pack(content), source=source) == "Added 3 comments.\n"
    assert (reader.sees(), reader.count()) == (["Zoë", "two", "three"], "3 comments")
    one, two, _ = stored("pk")
    assert stored("parent", "in_reply_to") == [(None, None), (one, None), (one, two)]
    assert set(stored("name", "created", "status", "mailed")) == {("Ada", NOON, "approved", True)}
    assert not any(kept in output_of("export") for kept in ("@example.org", "192.0.2"))


@pytest.mark.parametrize("source", EACH)
def test_a_second_import_adds_nothing_and_revives_nothing(move_in, reader, source):
    move_in(EACH[source], source=source)
    moderation.erase("admin", Comment.objects.filter(body="Zoë"))
    moderation.decide("admin", Comment.objects.filter(body="two"), "removed")
    output_of("tidy")
    before = output_of("export")
    assert move_in(EACH[source], source=source).splitlines()[:4] == [
        "Added nothing.",
        "Left out:",
        "  2 comments: already here",
        "  1 comment: deleted here",
    ]
    assert (output_of("export"), reader.sees()) == (before, ["three"])


def test_a_later_export_adds_what_is_new_even_under_a_deleted_parent(move_in, reader):
    move_in(wxr(item(wp(1, "gone"), wp(2, "kept"))))
    moderation.erase("admin", Comment.objects.filter(body="gone"))
    move_in(wxr(item(wp(1), wp(2), wp(3, "orphan", parent=1), wp(4, "reply", parent=2))))
    assert (reader.sees(), reader.count()) == (["kept", "reply", "orphan"], "3 comments")
    assert Comment.objects.get(body="orphan").parent.status == "deleted"


def test_two_blogs_with_the_same_ids_and_times_stay_apart(move_in):
    move_in(wxr(item(wp(1, "first"))))
    moderation.erase("admin", Comment.objects.all())
    other = wxr(item(wp(1, "second"), link="/sheep/"), item(wp(1, "third"), link="/chicks/"))
    for _ in range(2):
        move_in(other)
        assert set(stored("thread", "body")) == {("sheep", "second"), ("chicks", "third")}


@pytest.mark.parametrize("version", ["1.0", "1.1", "1.2"])
def test_wordpress_statuses_come_across_and_the_rest_is_counted(move_in, version):
    statuses = ["1", "0", "spam", "trash", "post-trashed"]
    comments = [wp(n, f"text {n}", approved=status) for n, status in enumerate(statuses, 1)]
    others = [wp(6, type="pingback"), wp(7, type="trackback"), wp(8, type="note"), wp(9, " ")]
    said = move_in(wxr(item(*comments, *others, comments[0]), item(), version=version))
    assert stored("status") == ["approved", "held", "spam", "removed", "removed"]
    assert known_spam.contains("Text 3")
    for part in ["1 pingback: ", "1 trackback: ", "1 record: of the type 'note'", "1 page: "]:
        assert part in said
    assert "1 comment: no text" in said
    assert "1 comment: in the file twice" in said


@pytest.mark.parametrize(
    "post",
    [
        *({"status": status} for status in ["private", "draft", "pending", "future", "trash"]),
        {"status": "publish", "post_password": "hay"},
    ],
    ids=str,
)
def test_the_comments_of_a_post_that_was_not_public_wait(move_in, reader, post):
    picture = item(wp(3, "on its picture"), status="inherit", post_parent=7)
    hidden = item(wp(1, "secret"), wp(2, "pills", approved="spam"), post_id=7, **post)
    public = item(wp(4, "hello"), status="publish", post_password="", post_id=8)
    its_picture = item(wp(5, "nice"), status="inherit", post_parent=8)
    said = move_in(wxr(picture, hidden, public, its_picture))
    assert (reader.sees(), reader.count()) == (["nice", "hello"], "2 comments")
    assert stored("status") == ["held", "spam", "held", "approved", "approved"]
    assert "2 comments: held for you to decide, as the page was not public" in said
    assert "was not public" in stored("reason")[0]


def test_a_second_import_names_private_comments_that_a_release_published(move_in):
    move_in(wxr(item(wp(1))))
    said = move_in(wxr(item(wp(1), status="private")))
    assert "status is 'approved' here, and 'held' in the file" in said
    assert "held for you" not in said


def test_the_comments_of_a_thread_that_disqus_deleted_wait(move_in):
    deleted = thread().replace("<id/>", "<isDeleted>true</isDeleted>")
    assert "was not public" in move_in(disqus(post(1), deleted), source="disqus")
    assert stored("status") == ["held"]


def test_disqus_statuses_come_across_in_any_order(move_in, reader):
    posts = [
        post(5, "reply", parent=4),
        post(4, "", isDeleted="true"),
        post(3, isSpam="true", isDeleted="true"),
        post(2, isApproved="false"),
        post(1, thread=99),
    ]
    said = move_in(disqus(*posts, thread()), source="disqus")
    assert stored("status") == ["held", "spam", "removed", "approved"]
    assert reader.sees() == ["reply"]
    assert "1 comment: on a thread that the file lacks" in said


def test_issos_modes_names_and_markdown_come_across(move_in):
    typed = "**Try** `<b>` or <div>, [here](https://example.org/?a&copy=1)\n\n    <p>code</p>"
    comments = [
        (1, None, 1e9 + 0.25, 4, None, ""),
        (2, 1, 1e9 + 1, 1, "Tom &amp; Jo", typed),
        (3, None, 1e9 + 2, 2, None, "<p>From</p><p>Disqus</p>"),
    ]
    move_in(isso(*comments), source="isso")
    assert stored("status", "name", "body") == [
        ("removed", "", "[deleted]"),
        ("approved", "Tom & Jo", typed),
        ("held", "", "From\n\nDisqus"),
    ]
    assert stored("created")[0] == datetime(2001, 9, 9, 1, 46, 40, 250_000, UTC)


def test_times_are_utc_whatever_the_sites_zone(move_in, settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    local = {"date": "2015-06-01 14:00:00"}
    comments = [wp(1, **local), wp(2, date_gmt="0000-00-00 00:00:00", **local)]
    dates = {"post_date": "2015-05-01 10:00:00", "post_date_gmt": "2015-05-01 08:00:00"}
    assert "1 time: local" in move_in(wxr(item(*comments, **dates)))
    times = ["2015-06-01T12:00:00", "2015-06-01T07:00:00-05:00"]
    posts = [post(n, createdAt=time) for n, time in enumerate(times, 1)]
    move_in(disqus(thread(), *posts), source="disqus")
    assert stored("created") == [NOON] * 4


def test_a_long_comment_stays_whole_through_an_export_too(move_in):
    body = "🐐" * 20_000
    assert "1 name: cut to 60" in move_in(wxr(item(wp(1, body, author="n" * 61))))
    exported = output_of("export")
    Comment.objects.all().delete()
    move_in(exported, source=None)
    assert stored("name", "body") == [("n" * 59 + "…", body)]


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(BLOG.replace("\n", "\r\n").encode("utf-8-sig"), id="BOM and CRLF"),
        pytest.param(f"\n \n{BLOG}", id="a plugin's blank lines"),
        pytest.param(BLOG.replace("UTF-8", "UTF-16").encode("utf-16"), id="UTF-16"),
        pytest.param(BLOG.encode("utf-16"), id="saved again as UTF-16"),
        pytest.param(f"\ufeff{BLOG}".encode("utf-16-be"), id="UTF-16, big end first"),
        pytest.param(BLOG.replace("UTF-8", "ISO-8859-1").encode("latin-1"), id="Latin-1"),
        pytest.param(BLOG.replace("Zoë", "Zo\x10ë\x7f"), id="pasted control characters"),
        pytest.param(BLOG.replace("<item>", f"<item>{PHP_OBJECT * 5000}"), id="a plugin's NULs"),
        pytest.param(BLOG.replace("wp:", "ns1:"), id="another prefix"),
        pytest.param(BLOG.replace("<![CDATA[Zoë]]>", "<b>Zo&euml;</b>"), id="no CDATA"),
    ],
)
def test_a_file_reads_the_same_however_it_was_written(move_in, saved):
    move_in(saved)
    assert stored("body") == ["Zoë", "two", "three"]


def test_a_dry_run_lists_where_each_thread_would_go(move_in):
    before = output_of("export")
    blog = wxr(
        item(wp(1), wp(2, approved=0), link="https://example.org/?p=1", post_name="goats"),
        item(wp(3), link="https://example.org/hens.html"),
    )
    assert move_in(blog, "--dry-run", "--map", "goats=roundup").splitlines()[:3] == [
        "https://example.org/hens.html -> hens (no door yet): 1 comment (1 approved)",
        "https://example.org/?p=1 -> roundup: 2 comments (1 waiting, 1 approved)",
        "Would add 1 thread, 3 comments.",
    ]
    assert output_of("export") == before


def test_addresses_that_share_a_thread_are_named(move_in):
    blog = wxr(item(wp(1), link="/2014/goats/"), item(wp(2), link="/2015/goats/"))
    assert "Several" not in move_in(blog, "--dry-run")
    assert "Several addresses share a thread at: sheep." in move_in(blog, "--map", "goats=sheep")


@pytest.mark.parametrize("old", ["p-4", "/?p=4", "https://example.org/?p=4"])
def test_a_map_takes_a_slug_a_path_or_an_address(move_in, old):
    move_in(wxr(item(wp(1), link="https://example.org/?p=4")), "--map", f"{old}=sheep")
    assert stored("thread") == ["sheep"]


@pytest.mark.parametrize(
    ("pair", "fault"),
    [("roundup", "OLD=NEW"), ("roundup=a b", "valid “slug”"), ("rondup=sheep", "names rondup")],
)
def test_a_mistyped_map_imports_nothing(move_in, pair, fault):
    with pytest.raises(CommandError, match=fault):
        move_in(BLOG, "--map", pair)
    assert stored("pk") == []


def test_a_thread_with_no_door_is_named_moderated_and_mapped_later(move_in, reader, moderator):
    blog = BLOG.replace("roundup", "goats")
    said = move_in(blog)
    assert "No door yet for 1 thread" in said
    assert "  goats: 3 comments" in said
    assert texts(moderator.get(f"{QUEUE}?status__exact=approved"), ".words")[0] == "three"

    assert "Moved 1 conversation" in move_in(blog, "--map", "goats=roundup")
    assert (reader.sees(), reader.count()) == (["Zoë", "two", "three"], "3 comments")
    assert move_in(blog).startswith("Added nothing")
    move_in(blog, "--map", "goats=sheep")
    assert set(stored("thread")) == {"roundup"}
    assert not Thread.objects.filter(slug="goats").exists()


ENTITIES = '<!DOCTYPE rss [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>\n<rss '
DAMAGED = [
    ("wordpress", "", "line 1, column 1: this is not a WordPress export"),
    ("wordpress", "<!DOCTYPE html><html></html>", "line 1: .* it starts with <html>"),
    ("wordpress", "<rss><channel><item/></channel></rss>", "line 1: this is a feed"),
    ("wordpress", BLOG[:-12], r"line 9, column \d+: .* cut short"),
    ("wordpress", "\n" + BLOG.replace("</item>", "</itme>"), "line 9, .*mismatched tag"),
    ("wordpress", BLOG.encode("latin-1"), r"line 5, column \d+: .* not UTF-8"),
    ("wordpress", BLOG.replace("three", "\0"), "line 7, column"),
    ("wordpress", BLOG.replace("UTF-8", "GBK"), "line 1: its encoding cannot be read"),
    ("wordpress", BLOG.replace("<rss ", ENTITIES), "line 2: it declares the entity a"),
    ("wordpress", wxr(item(wp(1), wp(2, date_gmt="May"))), "line 6: .*date_gmt is 'May'"),
    ("wordpress", wxr(item(wp(1, "x" * 1_000_001))), "line 5: .* over 1,000,000 characters"),
    ("wordpress", "<rss>" * 200, "nested over 100 deep"),
    ("wordpress", b"PK\x03\x04", "this is a ZIP"),
    ("wordpress", BLOG.replace("UTF-8", "UTF-16"), "line 1, .* not in the encoding that"),
    ("wordpress", f"\n{BLOG}".encode("utf-16"), "line 2, .*declaration not at start"),
    ("disqus", BLOG.encode("utf-16"), "Use --from wordpress"),
    ("wordpress", FORUM, "Use --from disqus"),
    ("disqus", BLOG, "Use --from wordpress"),
    ("disqus", gzip.compress(FORUM.encode())[:-5], r"by byte \d+: the gzip is damaged"),
    ("disqus", disqus(thread(), post(1), post(2, createdAt="")), "line 5: .*createdAt is ''"),
    ("isso", "words", "this is not Isso's database"),
    ("isso", ISSO[:-1], "at byte 12,287: .* cut short"),
    ("isso", ISSO[:8192], "not a whole Isso database"),
    ("isso", ISSO.replace(b"threads", b"threats"), "no such table: threads"),
    ("isso", ISSO.replace(b"three", b"thre\xff"), "comment 3: .* not UTF-8"),
    ("isso", isso((7, None, "May", 1, "", "x")), "comment 7: its time is 'May'"),
    (None, ISSO, "Use --from isso"),
    ("isso", '{"format":"logfile-doors-comments","version":1}', "Leave out --from"),
]


@pytest.mark.parametrize(("source", "content", "fault"), DAMAGED, ids=[d[2] for d in DAMAGED])
def test_a_wrong_or_damaged_file_is_named_and_changes_nothing(move_in, source, content, fault):
    with pytest.raises(CommandError, match=f"{fault}.*Nothing was imported"):
        move_in(content, source=source)
    assert (Comment.objects.count(), Thread.objects.count()) == (0, 3)


@settings(max_examples=20)
@given(parents=st.lists(st.integers(0, 9), min_size=1, max_size=8), data=st.data())
def test_any_tangle_of_parents_becomes_one_level(move_in, parents, data):
    comments = [wp(n, parent=parent) for n, parent in enumerate(parents, 1)]
    file = wxr(item(*data.draw(st.permutations(comments))))
    with transaction.atomic():
        move_in(file)
        assert Thread.objects.get(slug="roundup").count == len(parents)
        for comment in Comment.objects.all():
            assert comment.reply_count == comment.replies.count()
            assert not (comment.parent_id and comment.reply_count)
        transaction.set_rollback(True)
