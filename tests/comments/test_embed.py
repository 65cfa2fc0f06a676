"""The box on a page of another site, as far as the server goes."""

from urllib.parse import urlencode

import pytest
from django.core import mail
from django.core.management import call_command

from doors.comments import moderation, origins
from doors.comments.checks import check_host
from doors.comments.models import Comment, Thread
from doors.models import Door
from doors.uploads.old_comments import set_aside
from tests.clients import HTMX, QUEUE, make_comments, refusal, soup, texts

BLOG = "https://blog.example"
PAGE = f"{BLOG}/posts/one/"
IN_FRAME = f"?{urlencode({'embedded_in': BLOG})}"


@pytest.fixture(autouse=True)
def blog_is_listed(settings):
    settings.LOGFILE_EMBED_ORIGINS = [BLOG]


def frame(visitor, claims=None, **query):
    query = {"embedded_in": BLOG, "page": PAGE, "title": "One"} | query
    return visitor.get("/embed.html", query, headers={"My-Comments": claims} if claims else {})


def post_from(visitor, page, body, query=IN_FRAME, headers=HTMX):
    form = soup(page).select_one(".comment-form")
    hidden = {field["name"]: field.get("value", "") for field in form.select("[type=hidden]")}
    return visitor.send(form["action"] + query, headers, body=body, **hidden)


def count(visitor, names, origin=BLOG):
    query = urlencode({"embedded_in": origin, "page": PAGE})
    answer = visitor.post(f"/embed.txt?{query}", "\0".join(names), "text/plain")
    assert answer["Access-Control-Allow-Origin"] == "*"
    return answer.text


def test_the_script_is_under_2_kb(client):
    script = client.get("/embed.js")
    assert script["Content-Type"].startswith("text/javascript")
    assert 1000 < len(script.content) < 2048


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://blog.example/", [BLOG]),
        (" HTTPS://Blog.Example:443/posts/?a#b ", [BLOG]),
        ("blog.example", [BLOG, "http://blog.example"]),
        ("localhost:1313/", ["http://localhost:1313", "https://localhost:1313"]),
        ('"https://a.example", http://b.example;', ["https://a.example", "http://b.example"]),
        (f"{BLOG} {BLOG}/\nhttps://grüße.example", [BLOG, "https://xn--gre-6ka8l.example"]),
    ],
)
def test_origins_are_read_as_owners_type_them(typed, meant):
    assert origins.parse(typed) == meant


@pytest.mark.parametrize(
    "typed", ["*", "*.blog.example", "ftp://a.example", "https:/a", "https://"]
)
def test_what_is_no_site_is_named(settings, typed):
    settings.LOGFILE_EMBED_ORIGINS = typed
    (fault,) = check_host()
    assert f"LOGFILE_EMBED_ORIGINS: {typed!r}" in fault.msg


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"embedded_in": "https://else.example"}, "add https://else.example to LOGFILE_EMBED_O"),
        ({"embedded_in": "https://www.blog.example"}, f"It lists {BLOG}"),
        ({"embedded_in": "http://blog.example"}, f"It lists {BLOG}"),
        ({"embedded_in": "null"}, "http or https"),
        ({"page": "https://old.example/one/"}, "canonical address is on https://old.example"),
        ({"page": ""}, "whole address"),
        ({"title": "\0"}, "NUL"),
    ],
)
def test_a_mistake_is_named_in_a_frame_that_has_no_form(reader, query, words):
    page = frame(reader, **query)
    assert page.status_code in (400, 403)
    assert words in refusal(page)[1]
    assert not soup(page).form
    assert "frame-ancestors" not in page["Content-Security-Policy"]
    assert "X-Frame-Options" not in page


def test_a_language_that_is_not_offered_is_named_above_a_working_box(reader):
    page = frame(reader, lang="klingon")
    assert "data-lang must be one of" in refusal(page)[1]
    assert soup(page).form


def test_only_the_frame_can_be_framed_and_only_by_listed_sites(visitor):
    page = frame(visitor)
    assert page["Content-Security-Policy"].endswith(f"; frame-ancestors {BLOG}")
    assert "X-Frame-Options" not in page
    post_from(visitor, page, "First")
    own = f"/{Comment.objects.get().thread_id}/comments/"
    for url in ["/roundup/", "/admin/login/", own, "/comments.html"]:
        other = visitor.get(url, {"embedded_in": BLOG, "page": PAGE})
        assert "frame-ancestors 'none'" in other["Content-Security-Policy"]
        assert other["X-Frame-Options"] == "DENY"


@pytest.mark.parametrize("header", [{"Sec-Fetch-Site": "cross-site"}, {"Origin": BLOG}])
def test_not_even_a_listed_site_can_post_from_its_own_page(visitor, header):
    before = Thread.objects.count()
    assert post_from(visitor, frame(visitor), "First", headers=header).status_code == 403
    assert Thread.objects.count() == before


def test_a_page_on_an_unlisted_site_gets_no_thread(visitor):
    assert visitor.send("/x/comments/", body="Hi", page="https://else.example/").status_code == 403
    assert not Thread.objects.filter(page_url="")


def test_the_first_comment_makes_the_thread_and_ends_the_cached_frame(visitor, reader):
    assert texts(frame(reader), ".words") == []
    assert not Thread.objects.filter(page_url="")
    post_from(visitor, frame(visitor), "First")
    thread = Thread.objects.get(page_url="")
    assert (thread.title, thread.address) == ("One", PAGE)
    assert texts(frame(reader), ".words") == ["First"]


def test_a_cached_frame_costs_one_query(visitor, django_assert_num_queries):
    post_from(visitor, frame(visitor), "First")
    frame(visitor)
    with django_assert_num_queries(1):
        assert texts(frame(visitor), ".words") == ["First"]


def test_an_author_is_known_by_a_header_and_gets_no_cookie(visitor):
    sent = post_from(visitor, frame(visitor), "See https://example.org/")
    assert not sent.cookies
    assert texts(frame(visitor), ".words") == []
    assert texts(frame(visitor, sent["My-Comments"]), ".words") == ["See https://example.org/"]
    assert frame(visitor, sent["My-Comments"])["Cache-Control"] == "private, no-cache"
    assert sent["Cache-Control"] == "no-store"
    assert texts(frame(visitor, f"1{sent['My-Comments']}"), ".words") == []
    assert texts(frame(visitor), ".words") == []


def test_a_permalink_brings_its_comment_into_the_frame(visitor):
    post_from(visitor, frame(visitor), "First")
    first = Comment.objects.get()
    replies = make_comments(30, thread_id=first.thread_id, parent=first)
    make_comments(25, thread_id=first.thread_id)
    assert soup(frame(visitor)).find(id=f"comment-{first.pk}") is None
    page = soup(frame(visitor, comment=replies[0].pk))
    assert page.find(id=f"comment-{replies[0].pk}")
    assert len(page.select(".conversations > li:not(.more)")) == 21
    for stray in ["12", "9" * 30, "x"]:
        assert len(texts(frame(visitor, comment=stray), ".words")) == 20


def test_a_permalink_to_a_hidden_comment_is_answered_in_its_own_box(visitor):
    post_from(visitor, frame(visitor), "See https://example.org/")
    held = Comment.objects.get().pk
    assert "not showing" in texts(frame(visitor, comment=held), f"#comment-{held}")[0]
    assert "not showing" not in frame(visitor, comment=held, thread="other").text
    assert "not showing" not in frame(visitor, comment=12).text


def test_the_feed_the_mail_and_the_admin_lead_to_the_owners_page(visitor, owner, settings):
    post_from(visitor, frame(visitor), "First")
    comment = Comment.objects.get()
    permalink = f"{PAGE}#comment-{comment.pk}"
    assert f'href="{permalink}"' in visitor.get(f"/{comment.thread_id}/comments/feed/").text
    assert f'href="{permalink}"' in owner.get(f"{QUEUE}{comment.pk}/change/").text
    settings.LOGFILE_MAIL_SERVER, settings.LOGFILE_DIGEST_TO = {"any": 1}, ["me@example.org"]
    call_command("digest")
    assert permalink in mail.outbox[0].body


def test_without_javascript_a_thread_has_a_page_of_its_own(visitor):
    page = visitor.get("/comments.html", {"page": PAGE, "thread": "one"})
    refused = post_from(visitor, page, " ", query="", headers={})
    assert refusal(refused) == (422, "Write something first.")
    sent = post_from(visitor, refused, "First", query="", headers={})
    assert sent["Location"].startswith("/one/comments/#comment-")
    page = visitor.get(sent["Location"])
    assert texts(page, ".words") == ["First"]
    assert soup(page).h1.a["href"] == PAGE


def test_without_javascript_every_step_keeps_the_language(visitor, reader):
    page = visitor.get("/comments.html", {"page": PAGE, "lang": "de"})
    refused = post_from(visitor, page, " ", query="", headers={})
    post_from(visitor, refused, "Erster", query="", headers={})
    first = Comment.objects.get()
    make_comments(25, thread_id=first.thread_id)
    make_comments(5, thread_id=first.thread_id, parent=Comment.objects.latest("pk"))
    sent = post_from(visitor, page, "Letzter", query="", headers={})
    own = f"/{first.thread_id}/comments/"
    assert "?lang=" not in reader.get(own).text
    listed = visitor.get(sent["Location"])
    links = {link["href"] for link in soup(listed).select(".door-comments :not(details) > a")}
    assert all("?lang=de" in link for link in links)
    pages = [visitor.get(link) for link in links if "/edit/" in link or "before=" in link]
    assert [soup(each).html["lang"] for each in [page, refused, listed, *pages]] == ["de"] * 6


def test_comments_that_were_set_aside_show_nowhere(visitor):
    post_from(visitor, frame(visitor), "First")
    set_aside(Comment.objects.get().thread_id)
    slug = Comment.objects.get().thread_id
    assert texts(frame(visitor), ".words") == []
    for url in [f"/{slug}/comments/", f"/{slug}/comments/feed/"]:
        assert visitor.get(url).status_code == 404
    assert frame(visitor, thread=slug).status_code == 404
    assert count(visitor, [slug]) == "0"


def test_a_page_and_a_door_still_show_after_a_merge_into_a_thread_with_no_address(visitor):
    post_from(visitor, frame(visitor), "First")
    for thread in [Comment.objects.get().thread, Thread.objects.get(slug="roundup")]:
        moderation.merge_threads("Ada", thread, Thread.objects.create(slug=f"{thread.slug}-old"))
    visitor.say("Second")
    assert (texts(frame(visitor), ".words"), visitor.sees()) == (["First"], ["Second"])


def test_a_doors_thread_is_shown_elsewhere_until_the_door_is_hidden(visitor):
    visitor.say("First")
    assert texts(frame(visitor, thread="roundup"), ".words") == ["First"]
    assert count(visitor, ["roundup"]) == "1"
    door = Door.objects.get(slug="roundup")
    door.hidden = True
    door.save()
    assert count(visitor, ["roundup"]) == "0"
    assert frame(visitor, thread="roundup").status_code == 404
    assert visitor.send("/x/comments/", body="Hi", page=PAGE, thread="roundup").status_code == 404


def test_counts_come_in_one_answer_for_a_listed_site(visitor):
    post_from(visitor, frame(visitor), "First")
    post_from(visitor, frame(visitor, thread="aside"), "Second")
    assert count(visitor, ["aside", "none", "/posts/one", ""]).split() == ["1", "0", "1", "1"]
    assert "add https://else.example to" in count(visitor, ["aside"], "https://else.example")
    assert "500 counts" in count(visitor, ["aside"] * 501)
