"""Adding, replacing, hiding and moving doors, as an owner does in the admin."""

import gzip
import io
import zipfile
from datetime import timedelta
from xml.etree import ElementTree

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from hypothesis import given, settings
from hypothesis import strategies as st

from doors.comments.models import Comment
from doors.models import Door, GameFile
from doors.pages import previews
from doors.uploads import html_file, serving
from tests.clients import Visitor, kept_text, refusal, soup, texts

pytestmark = pytest.mark.django_db
DOORS = "/admin/doors/door/"
GAME = "<!doctype html>\n<title>Snake &amp; Co</title><canvas></canvas><script>go('é')</script>\n"
PAGES = ["", "download/", "comments/", "comments/feed/"]


def upload(owner, content=GAME, url=f"{DOORS}add/", name="game.html", **fields):
    content = content.encode() if isinstance(content, str) else content
    return owner.post(url, {"file": SimpleUploadedFile(name, content), **fields}, follow=True)


def arrange(owner, slug, **button):
    return owner.post(f"{DOORS}{slug}/arrange/", button)


def body(response):
    return b"".join(response.streaming_content)


def zipped():
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as files:
        files.writestr("index.html", GAME)
    return archive.getvalue()


@pytest.fixture
def snake(owner):
    upload(owner, slug="snake")


def test_a_file_alone_makes_a_whole_door(owner, visitor, reader):
    assert reader.get("/snake-co/").status_code == 404
    assert len(texts(reader.get("/"), ".doors h2")) == 3
    assert texts(upload(owner), ".success") == ["Snake & Co is live. Play it"]
    assert texts(reader.get("/"), ".doors h2")[3:] == ["Snake & Co"]
    page = soup(reader.get("/snake-co/"))
    assert page.select_one(".byline").get_text() == "A game by Logfile Doors."
    assert page.select_one("[property='og:title']")["content"] == "Snake & Co"
    assert page.iframe["src"] == "/snake-co/play/"
    visitor.say("Hiss", "/snake-co/comments/")
    assert reader.sees("/snake-co/") == ["Hiss"]
    assert b"Hiss" in reader.get("/snake-co/comments/feed/").content
    assert body(reader.get("/snake-co/download/")) == GAME.encode()


def test_what_the_owner_types_stays_text(owner, reader):
    typed = "</script>\"><b>{{ 7 }}'&"
    names = ["title", "summary", "introduction", "maker", "how"]
    done = upload(owner, slug="x", emoji="<b>", name="<b>.html", **dict.fromkeys(names, typed))
    page = reader.get("/x/")
    assert texts(page, "h1, .intro, .how li") == [typed] * 3
    feed = ElementTree.fromstring(reader.get("/x/comments/feed/").content)
    assert typed in feed.findtext("{*}title")
    for response in [done, page, reader.get("/"), owner.get(f"{DOORS}x/change/")]:
        assert (response.status_code, soup(response).b) == (200, None)


@pytest.mark.parametrize(
    ("content", "fields", "cause"),
    [
        (GAME.ljust(html_file.SIZE_LIMIT + 1), {}, "over 20 MB"),
        (zipped(), {}, "This is a ZIP"),
        (b"", {}, "empty"),
        (b"\x89PNG\r\n\x1a\n", {}, "not HTML in UTF-8"),
        (GAME.encode("cp1252"), {}, "line 2 has other bytes"),
        (GAME.encode("utf-16"), {}, "UTF-8"),
        ("<html>".encode("utf-16-le"), {}, "UTF-8"),
        ("const page = '<html>';", {}, "starts with “const page"),
        (f"```html\n{GAME}```", {}, "starts with “```html”"),
        ("<?xml version='1.0'?><svg><script/></svg>", {}, "not an HTML page"),
        (GAME, {"slug": "Sheep"}, "“sheep” is taken"),
        (GAME, {"slug": "snake"}, "“snake” is taken"),
        (GAME, {"title": "About"}, "site's own routes"),
        (GAME, {"slug": "robots.txt"}, "site's own routes"),
        (GAME, {"slug": "a/b"}, "cannot be a slug"),
        (GAME, {"title": "Змейка"}, "give a slug"),
        (GAME, {"title": "Bell\a"}, "control character"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_its_cause_and_changes_nothing(owner, snake, content, fields, cause):
    response = upload(owner, content, introduction="Typed with care", **fields)
    (error,) = texts(response, ".errorlist li")
    assert cause in error
    assert kept_text(response) == "Typed with care"
    assert (Door.objects.count(), GameFile.objects.count()) == (4, 1)


def test_a_huge_upload_is_refused_unread(owner):
    response = owner.generic(
        "POST", f"{DOORS}add/", "x", "multipart/form-data; boundary=x", CONTENT_LENGTH=10**9
    )
    assert refusal(response) == (413, f"{html_file.TOO_LARGE} Nothing was changed.")


@pytest.mark.parametrize(
    ("content", "typed", "slug", "title"),
    [
        (f"\ufeff{GAME}", "", "snake-co", "Snake & Co"),
        ("<HTML><TITLE>\r\n Über <3\r\n</TITLE>", "", "uber-3", "Über <3"),
        ("<body><svg><title>Icon</title></svg><![odd]>", "", "game", "game"),
        (GAME.ljust(html_file.SIZE_LIMIT - 1), " /My Game/ ", "my-game", "Snake & Co"),
    ],
    ids=lambda value: value[:12],
)
def test_files_and_slugs_are_read_as_people_make_them(owner, reader, content, typed, slug, title):
    upload(owner, content, slug=typed)
    assert texts(reader.get(f"/{slug}/"), "h1") == [title]
    assert body(reader.get(f"/{slug}/download/")) == content.encode()


def test_other_files_that_it_names_are_listed(owner):
    response = upload(
        owner,
        """<link rel=stylesheet href="https://fonts.example/a.css"><link rel=icon href=icon.png>
        <a href="https://example.org/me">Me</a><img src="data:,"><img src=cat.png>
        <style>p { background: url( 'tile.gif' ); fill: url(#shade) }</style>
        <script src="//cdn.example/b.js"></script>
        <script>/** Was "old.png" */ new Audio("beep.mp3"); a.download = "shot.png";
        fetch(`${base}/x`); fetch("levels.json"); import c from "https://cdn.example/c";</script>""",
    )
    assert [warning.partition(": ")[2] for warning in texts(response, ".warning")] == [
        "https://fonts.example/a.css, //cdn.example/b.js, https://cdn.example/c",
        "cat.png, tile.gif, beep.mp3, levels.json",
    ]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(["<!DOCTYPE html>", "<!--", "-->", "<p>", " ", "é", "<![", "\n"])))
def test_the_game_is_served_unchanged_but_for_one_script(pieces):
    game = "".join(pieces).encode()
    before, script, after = serving.with_sandbox_script(game)
    assert before + bytes(after) == game
    assert before == b"" or before.endswith(b"<!DOCTYPE html>")
    assert script.count(b"</script") == 1


def test_it_is_compressed_once_and_kept_until_replaced(owner, snake, reader, monkeypatch):
    first = reader.get("/snake/play/", HTTP_ACCEPT_ENCODING="gzip, br")
    assert gzip.decompress(body(first)) == body(reader.get("/snake/play/"))
    with monkeypatch.context() as patch:
        patch.delattr(serving, "stored")
        assert body(reader.get("/snake/play/?level=2")).endswith(GAME[15:].encode())
    again = reader.get("/snake/play/", HTTP_IF_NONE_MATCH=first["ETag"])
    assert again.status_code == 304
    assert again["Content-Security-Policy"] == first["Content-Security-Policy"]
    upload(owner, "<p>Two", f"{DOORS}snake/change/")
    assert body(reader.get("/snake/play/", HTTP_IF_NONE_MATCH=first["ETag"])).endswith(b"Two")


def test_a_game_plays_from_a_full_disk(snake, reader, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "game-cache").mkdir()
    (tmp_path / "game-cache/draft").symlink_to("/dev/full")
    assert body(reader.get("/snake/play/")).endswith(GAME[15:].encode())
    assert [path.name for path in (tmp_path / "game-cache").iterdir()] == ["lock"]


def test_replacing_keeps_the_comments_and_can_be_undone(owner, snake, visitor, reader):
    visitor.say("Hiss", "/snake/comments/")
    for content in ["<p>Two", "<p>Three", "<p>Three"]:
        page = upload(owner, content, f"{DOORS}snake/change/")
    assert soup(page).find("a", string="undo this")["href"] == f"{DOORS}snake/change/"
    assert (reader.sees("/snake/"), texts(reader.get("/snake/"), "h1")) == (
        ["Hiss"],
        ["Snake & Co"],
    )
    (undo,) = soup(owner.get(f"{DOORS}snake/change/")).select("button[name=digest]")
    for _ in range(2):
        arrange(owner, "snake", digest=undo["value"])
        assert body(reader.get("/snake/download/")) == b"<p>Two"
    assert GameFile.objects.count() == 2


def test_a_change_of_words_shows_at_once(owner, snake, reader):
    reader.get("/snake/")
    owner.post(f"{DOORS}snake/change/", {"title": "Adder", "how": "Eat\r\n\r\nGrow"})
    assert texts(reader.get("/snake/"), "h1, .how li") == ["Adder", "Eat", "Grow"]


@pytest.mark.parametrize("slug", ["snake", "roundup"])
def test_a_hidden_door_is_a_404_and_keeps_its_comments(owner, snake, visitor, reader, slug):
    def statuses():
        return {reader.get(f"/{slug}/{page}").status_code for page in PAGES}

    visitor.say("Still here", f"/{slug}/comments/")
    assert statuses() == {200}
    arrange(owner, slug, hidden=1)
    assert statuses() == {404} == {reader.get(f"/{slug}/play/").status_code}
    assert visitor.send(f"/{slug}/comments/", body="Hello?").status_code == 404
    for listing in ["/", "/sitemap.xml"]:
        assert f"/{slug}/".encode() not in reader.get(listing).content
    arrange(owner, slug, hidden=0)
    assert reader.sees(f"/{slug}/") == ["Still here"]


def test_a_preview_link_opens_one_hidden_door_for_a_while(owner, reader, monkeypatch):
    link = soup(upload(owner, slug="snake", hidden="on")).select_one(".success a")["href"]
    query = link.removeprefix("/snake/")
    assert "is hidden" in texts(reader.get(link), ".notice")[0]
    assert reader.get(f"/snake/play/{query}").status_code == 200
    arrange(owner, "sheep", hidden=1)
    for url in ["/snake/", "/snake/?preview=snake", f"/sheep/{query}"]:
        assert reader.get(url).status_code == 404
    monkeypatch.setattr(previews, "LIFETIME", timedelta(seconds=-1))
    assert reader.get(link).status_code == 404


def test_any_door_can_be_moved(owner, snake, reader):
    for slug, place in [("snake", 1), ("roundup", 3), ("roundup", 3)]:
        reader.get("/")
        arrange(owner, slug, place=place)
    links = [link["href"] for link in soup(reader.get("/")).select(".doors a")]
    assert links == ["/snake/", "/sheep/", "/roundup/", "/chicks/"]


def test_a_deleted_doors_comments_wait_for_the_next(owner, snake, visitor, reader):
    visitor.say("Hiss", "/snake/comments/")
    reader.get("/snake/")
    assert owner.post(f"{DOORS}sheep/delete/", {"post": "yes"}).status_code == 403
    owner.post(f"{DOORS}snake/delete/", {"post": "yes"})
    assert (reader.get("/snake/").status_code, GameFile.objects.count()) == (404, 0)
    upload(owner, slug="snake")
    assert reader.sees("/snake/") == ["Hiss"] == [Comment.objects.get().body]


def test_only_the_permission_to_add_doors_lets_in_a_file(moderator, snake, django_user_model):
    def allow(codename):
        user = django_user_model.objects.get(username="mod")
        user.user_permissions.set([Permission.objects.get(codename=codename)])

    assert "Add a door" not in moderator.get("/admin/").content.decode()
    refused = [upload(moderator), arrange(moderator, "snake", hidden=1), moderator.get(DOORS)]
    assert {response.status_code for response in refused} == {403}
    allow("change_door")
    upload(moderator, "<p>Two", f"{DOORS}snake/change/", allows_outside="on")
    assert (GameFile.objects.count(), Door.objects.get(slug="snake").allows_outside) == (1, False)
    allow("add_door")
    assert texts(upload(moderator), ".success") == ["Snake & Co is live. Play it"]


def test_with_the_database_down_doors_are_as_they_were(owner, snake):
    def fail(*arguments):
        raise OperationalError("down")

    arrange(owner, "sheep", hidden=1)
    visitor = Visitor(raise_request_exception=False)
    visitor.get("/snake/play/")
    urls = ["/", "/roundup/", "/snake/", "/snake/play/", "/sheep/", "/unknown/"]
    with connection.execute_wrapper(fail):
        assert [visitor.get(url).status_code for url in urls] == [200, 200, 200, 200, 404, 503]
