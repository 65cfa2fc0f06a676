"""The threads of pages on other sites: finding, making, editing, merging and importing them."""

from datetime import timedelta

import pytest
from django.db.models import F

from doors.comments import moderation, page_threads, posting
from doors.comments.models import Ban, Comment, Decision, PageAddress, Thread
from doors.comments.refusals import Refusal
from doors.uploads.old_comments import set_aside
from tests.clients import QUEUE, soup, texts
from tests.comments.elsewhere import disqus, isso, item, post, thread, wp, wxr
from tests.comments.test_archive import output_of

pytestmark = pytest.mark.django_db

BLOG, GAMES = "https://blog.example", "https://games.example"
THREADS = "/admin/comments/thread/"


@pytest.fixture(autouse=True)
def origins(settings):
    settings.LOGFILE_EMBED_ORIGINS = [BLOG, GAMES, "http://localhost:1313"]


@pytest.fixture
def move_in(tmp_path):
    def run(content, *flags, source="wordpress"):
        (tmp_path / "in").write_bytes(content.encode() if isinstance(content, str) else content)
        return output_of("import", tmp_path / "in", *(["--from", source] * bool(source)), *flags)

    return run


def say(body, url, name="", title="", visitor="", thread=None):
    thread = thread or page_threads.find(url, name, title)
    return posting.post(posting.Post(thread.slug, visitor or body, body, body), thread)


def shown(url, name=""):
    comments = Comment.objects.visible().filter(thread=page_threads.find(url, name).slug)
    assert sum(each.count for each in page_threads.named([name], url).values()) == comments.count()
    return sorted(comments.values_list("body", flat=True))


def merge(moderator, source, target):
    url = f"{THREADS}{source.thread_id}/merge/"
    return moderator.post(url, {"into": target.thread_id}, follow=True)


def test_a_thread_is_made_by_its_first_comment_and_nothing_else():
    assert shown(f"{BLOG}/a/") == shown(BLOG, "first-post") == []
    Ban.objects.create(visitor="rude")
    with pytest.raises(Refusal, match="banned"):
        say("no", f"{BLOG}/a/", visitor="rude")
    assert (Thread.objects.count(), PageAddress.objects.count()) == (3, 0)

    unsaved = page_threads.find(f"{BLOG}/a", title="Later")
    made = say("one", f"{BLOG}/a/?utm=1#top", title=" A\n post\0 ").thread
    say("two", "", thread=unsaved)
    made.refresh_from_db()
    assert (made.title, made.get_absolute_url()) == ("A post", f"{BLOG}/a/")
    assert shown("http://www.blog.example/a/index.html?p=2") == ["one", "two"]
    assert shown(f"{GAMES}/a/") == shown("http://localhost:1313/a/") == []


@pytest.mark.parametrize(
    ("url", "name", "cause"),
    [
        ("https://blog.example.evil.example/", "", "LOGFILE_EMBED_ORIGINS"),
        ("https://blog.example@evil.example/", "a", "LOGFILE_EMBED_ORIGINS"),
        (BLOG, "https://evil.example/a", "LOGFILE_EMBED_ORIGINS"),
        (f"{BLOG}/{'日' * 300}", "", "2,000 characters"),
        (BLOG, "n" * 2001, "2,000 characters"),
    ],
)
def test_an_address_must_be_listed_and_of_a_sane_length(url, name, cause):
    with pytest.raises(Refusal, match=cause):
        page_threads.find(url, name)


def test_a_name_is_read_as_people_type_it():
    alike = [
        ["first-post", " First Post\n", "ｆｉｒｓｔ-post", "first%20post"],
        ["grüße", "Gru\u0308ße", "gr%C3%BC%C3%9Fe"],
        ["", " ", "/posts/a/", f"{BLOG}/posts/a/index.html"],
        *([name] for name in ["C++", "C#", "a/b", "ab", "日本", "中国", "n" * 60, "n" * 61]),
    ]
    slugs = [{page_threads.find(f"{BLOG}/posts/a", n).slug for n in names} for names in alike]
    assert len(set.union(*slugs)) == len(alike)
    assert all(len(each) == 1 for each in slugs)


@pytest.mark.parametrize("name", ["admin", "static", "about", "embed.js", "../x"])
def test_a_name_takes_no_route_and_has_a_page_of_its_own(reader, name):
    slug = say("hello", BLOG, name).thread_id
    assert slug not in ("admin", "static")
    assert reader.sees(f"/{slug}/comments/") == ["hello"]


def test_a_page_can_share_a_doors_thread_but_not_its_details(reader):
    say("hello", f"{BLOG}/mine/", "Roundup", title="Mine")
    door = Thread.objects.get(slug="roundup")
    assert (door.title, door.get_absolute_url(), door.address) == ("Goat Roundup", "/roundup/", "")
    assert reader.sees() == ["hello"]


def test_new_threads_are_limited_to_a_third_of_an_hours_posts(settings):
    settings.LOGFILE_POSTS_PER_HOUR, settings.LOGFILE_POSTS_PER_MINUTE = 6, 6
    say("door", BLOG, "roundup", visitor="v")
    for name in "ab":
        say(name, BLOG, name, visitor="v")
    with pytest.raises(Refusal) as refused:
        say("c", BLOG, "c", visitor="v")
    assert (refused.value.status, Thread.objects.filter(slug="c").exists()) == (429, False)
    assert 3500 < refused.value.retry_after <= 3600
    say("again", BLOG, "a", visitor="v")
    say("another visitor", BLOG, "d")
    Comment.objects.filter(body="a").update(created=F("created") - timedelta(hours=1))
    say("c", BLOG, "c", visitor="v")


def test_fifty_names_take_two_queries(django_assert_num_queries):
    say("named", BLOG, "a")
    say("by address", f"{BLOG}/0/")
    with django_assert_num_queries(2):
        found = page_threads.named(["A", *(f"/{n}/" for n in range(49))], BLOG)
    assert set(found) == {"A", "/0/"}


# The admin


def test_an_edit_stays_and_the_page_at_the_new_address_finds_the_thread(moderator):
    slug = say("one", f"{BLOG}/old/", title="Old").thread_id
    url, form = f"{THREADS}{slug}/change/", {"title": "New", "policy": "open"}
    refused = moderator.post(url, form | {"address": "https://evil.example/"})
    assert "LOGFILE_EMBED_ORIGINS" in texts(refused, ".errorlist")[0]
    moderator.post(url, form | {"address": "games.example/neü/"})
    edited = Thread.objects.get(pk=say("two", f"{BLOG}/old/", title="Old").thread_id)
    assert (edited.title, edited.get_absolute_url()) == ("New", f"{GAMES}/ne%C3%BC/")
    assert shown(f"{GAMES}/neü") == ["one", "two"]

    say("three", f"{BLOG}/taken/")
    warned = moderator.post(url, form | {"address": f"{BLOG}/taken"}, follow=True)
    assert "merge them" in texts(warned, ".warning")[0]
    assert shown(f"{BLOG}/taken/") == ["three"]


def test_no_admin_page_lists_every_thread(moderator):
    Thread.objects.bulk_create(Thread(slug=f"t{n}", page_url=f"/t{n}/") for n in range(200))
    slug = say("hello", f"{BLOG}/grüße/").thread_id
    for url in (QUEUE, THREADS, f"{THREADS}{slug}/merge/"):
        assert len(soup(moderator.get(url)).select("li, tr, label")) < 100
    say("other", BLOG, "roundup")
    found = soup(moderator.get(THREADS, {"q": "GRÜßE"}))
    (link,) = found.select(".card .links a")
    assert texts(moderator.get(link["href"]), ".words") == ["hello"]


def test_after_a_merge_both_pages_show_all_and_old_links_work(moderator, visitor, reader):
    old, kept = say("old", BLOG, "old"), say("kept", f"{BLOG}/kept/")
    held = visitor.say("see example.com", "/old/comments/")
    moderation.decide("mod", Comment.objects.filter(pk=old.pk), "removed")
    removal, read_before = Decision.objects.get(), page_threads.find(BLOG, "old")
    merge(moderator, old, kept)
    moderator.undo(removal)
    say("late", "", thread=read_before)
    assert shown(BLOG, "old") == shown(f"{BLOG}/kept/") == ["kept", "late", "old"]
    assert reader.sees(f"/old/comments/{old.pk}/") == ["old"]
    assert reader.get("/old/comments/feed/").text.count("<entry>") == 3
    assert held.body in visitor.sees("/old/comments/")
    assert visitor.send(f"/old/comments/{held.pk}/withdraw/").status_code == 303
    assert Decision.objects.filter(summary__startswith="Merged").count() == 1


def test_merges_make_no_chain_and_no_loop(moderator):
    a, b, c = (say(name, BLOG, name) for name in "abc")
    for source, target in [(a, b), (b, a), (b, c), (c, a), (a, c)]:
        merge(moderator, source, target)
    assert shown(BLOG, "a") == shown(BLOG, "b") == shown(BLOG, "c") == ["a", "b", "c"]


def test_two_doors_can_be_merged(moderator, visitor, reader):
    sheep, goats = visitor.say("sheep", "/sheep/comments/"), visitor.say("goats")
    assert reader.sees("/sheep/") == ["sheep"]
    merge(moderator, sheep, goats)
    visitor.say("both", "/sheep/comments/")
    assert reader.sees("/sheep/") == reader.sees() == ["both", "goats", "sheep"]


@pytest.mark.django_db(transaction=True)
def test_details_and_merges_survive_an_export(moderator, move_in):
    a, z = say("a", f"{BLOG}/a/", title="A"), say("z", f"{BLOG}/z/", "z", title="Z")
    door = say("door", BLOG, "sheep")
    before = output_of("export")
    merge(moderator, a, z)
    merge(moderator, door, z)
    after = output_of("export")
    for first, second in [(after, before), (after, after)]:
        Comment.objects.all().delete()
        Thread.objects.update(merged_into=None)
        Thread.objects.filter(page_url="").delete()
        move_in(first, source=None)
        move_in(second, source=None)
        assert output_of("export") == after
    Comment.objects.all().delete()
    Thread.objects.recount()
    move_in(before, source=None)
    assert shown(f"{BLOG}/a/") == shown(BLOG, "sheep") == ["a", "door", "z"]


# Imports

PATHS = ["/posts/grüße/", "/about/", "/admin/", "/a/devlog-1/", "/b/devlog-1/", "/", "/?p=12"]


def blog_at(origin):
    return wxr(
        *(
            item(wp(n, path), link=origin + path, title=f"Post {n}")
            for n, path in enumerate(PATHS, 1)
        )
    )


def forum_at(origin):
    numbered = list(enumerate(PATHS, 1))
    threads = [thread(n, origin + path) for n, path in numbered]
    return disqus(*threads, *(post(n, path, thread=n) for n, path in numbered))


@pytest.mark.parametrize(
    ("source", "export", "now_at"),
    [
        ("wordpress", blog_at("http://www.blog.example"), BLOG),
        ("wordpress", blog_at(BLOG), "http://localhost:1313"),
        ("disqus", forum_at("https://old.example"), BLOG),
    ],
    ids=["in place", "tried on localhost", "moved"],
)
def test_imported_threads_find_their_pages(move_in, source, export, now_at):
    assert move_in(export, source=source) == "Added 7 threads, 7 comments.\n"
    assert [shown(now_at + path) for path in PATHS] == [[path] for path in PATHS]
    assert shown(now_at, "Grüße") == ["/posts/grüße/"]
    assert page_threads.find(f"{now_at}/about").get_absolute_url() == f"{BLOG}/about/"
    assert move_in(export, source=source).startswith("Added nothing: it is all here")


def test_another_listed_site_does_not_show_them(move_in):
    move_in(blog_at(BLOG))
    move_in(wxr(item(wp(9, "games"), link=f"{GAMES}/about/")))
    assert (shown(f"{GAMES}/"), shown(f"{GAMES}/about/")) == ([], ["games"])
    assert shown(f"{BLOG}/about/") == ["/about/"]


def test_an_import_joins_what_was_posted_on_the_page_before_it(move_in):
    say("a test", f"{BLOG}/games/roundup/")
    say("another", f"{BLOG}/about/", title="Mine")
    move_in(isso((1, None, 1e9, 1, "Ada", "old")), source="isso")
    move_in(blog_at("https://old.example"))
    assert shown(f"{BLOG}/games/roundup/") == ["a test", "old"]
    assert shown(f"{BLOG}/about/") == ["/about/", "another"]
    assert page_threads.find(f"{BLOG}/about/").title == "Mine"


def test_one_page_under_several_addresses_is_one_thread(move_in):
    links = ["http://old.example/a/", f"{BLOG}/a/index.html", "http://www.blog.example/a?utm=1"]
    threads = [thread(n, link) for n, link in enumerate(links, 1)]
    move_in(disqus(*threads, *(post(n, thread=n) for n in (1, 2, 3))), source="disqus")
    assert shown(f"{BLOG}/a/") == ["Hello"] * 3


def test_importing_again_gives_addresses_to_the_threads_of_a_release(move_in):
    move_in(blog_at(BLOG))
    # As a release left them: by the last part of the address, and with nothing but a slug.
    Thread.objects.create(slug="admin")
    for path, slug in [("/b/devlog-1/", "devlog-1"), ("/admin/", "admin")]:
        Comment.objects.filter(body=path).update(thread=slug)
    Thread.objects.filter(page_url="", comment=None).delete()
    Thread.objects.filter(page_url="").update(title="", address="")
    Thread.objects.recount()
    PageAddress.objects.all().delete()

    said = move_in(blog_at(BLOG))
    assert "an address to 5 threads" in said
    assert "Moved 2 conversations" in said
    assert [shown(BLOG + path) for path in PATHS] == [[path] for path in PATHS]
    assert (Comment.objects.count(), page_threads.find(f"{BLOG}/about/").title) == (7, "Post 2")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("source", ["wordpress", None])
def test_importing_again_shows_nothing_that_was_set_aside(move_in, reader, source):
    page = f"{BLOG}/snake/"
    move_in(wxr(item(wp(1, "old"), link=page)))
    file = wxr(item(wp(1, "old"), link=page)) if source else output_of("export")
    set_aside("snake")
    move_in(file, source=source)
    assert list(Comment.objects.values_list("thread", flat=True)) == ["snake-old-1"]
    assert reader.get("/snake-old-1/comments/").status_code == 404
    say("new", page)
    assert shown(page) == ["new"]


def test_a_page_follows_its_comments_through_a_map_and_a_merge(move_in, moderator):
    move_in(blog_at(BLOG))
    move_in(blog_at(BLOG), "--map", "/about/=roundup")
    merge(moderator, *(Comment.objects.get(body=f"/{each}/devlog-1/") for each in "ab"))
    assert move_in(blog_at(BLOG)).startswith("Added nothing")
    assert page_threads.find(f"{BLOG}/about/").slug == "roundup"
    assert shown(f"{BLOG}/a/devlog-1/") == ["/a/devlog-1/", "/b/devlog-1/"]


def test_the_title_of_a_private_post_is_left_behind(move_in):
    move_in(wxr(item(wp(1), link=f"{BLOG}/?p=4", title="Secret", status="private")))
    assert page_threads.find(f"{BLOG}/?p=4").title == ""
