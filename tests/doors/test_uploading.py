"""Adding, replacing, hiding and moving doors, as an owner does in the admin."""

import io
import os
import re
from datetime import timedelta
from xml.etree import ElementTree

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import OperationalError, connection
from django.utils import timezone
from PIL import Image

from doors.admin import kept_files
from doors.comments.models import Comment
from doors.models import Content, Door, Version
from doors.pages import previews
from doors.uploads import storing, unpacking
from tests.clients import Visitor, kept_text, refusal, soup, texts
from tests.doors.uploads import picture, upload_in_play, zipped

pytestmark = pytest.mark.django_db
DOORS = "/admin/doors/door/"
SNAKE = f"{DOORS}snake/change/"
GAME = "<!doctype html>\n<title>Snake &amp; Co</title><canvas></canvas><script>go('é')</script>\n"
PAGES = ["", "download/", "comments/", "comments/feed/"]


def upload(owner, content=GAME, url=f"{DOORS}add/", name="game.html", **fields):
    content = content.encode() if isinstance(content, str) else content
    return owner.post(url, {"file": SimpleUploadedFile(name, content), **fields}, follow=True)


def press(owner, preview, **button):
    return owner.post(preview.request["PATH_INFO"], button, follow=True)


def publish(owner, *arguments, note="", **fields):
    return press(owner, upload(owner, *arguments, **fields), publish="", note=note)


def send_form(owner, page, **changes):
    """As a browser would send the door's form from that page."""
    fields = {}
    for field in soup(page).select("#door-form [name]:not([type=file])"):
        if field.name == "textarea":
            fields[field["name"]] = field.get_text().removeprefix("\n")
        elif field.name == "select":
            fields[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        elif field["type"] not in ("checkbox", "radio") or field.has_attr("checked"):
            fields[field["name"]] = field.get("value", "on" * field.has_attr("checked"))
    return owner.post(page.request["PATH_INFO"], fields | changes, follow=True)


def arrange(owner, slug, **button):
    return owner.post(f"{DOORS}{slug}/arrange/", button)


def cover():
    return SimpleUploadedFile("cover.png", picture())


@pytest.fixture(autouse=True)
def kept_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(kept_files, "folder", lambda: tmp_path)
    return tmp_path


@pytest.fixture
def snake(owner):
    publish(owner, slug="snake")


def test_a_file_alone_is_a_draft_and_then_a_whole_door(owner, visitor, reader):
    preview = upload(owner)
    assert reader.get(soup(preview).iframe["src"], follow=True).status_code == 200
    assert texts(preview, ".maker") == ["Logfile Doors"]
    assert reader.get("/snake-co/").status_code == 404
    assert len(texts(reader.get("/"), ".doors h2")) == 3
    assert texts(owner.get(DOORS), ".status") == ["Draft"]
    done = press(owner, preview, publish="")
    assert texts(done, ".success") == ["“game.html” is in play. Snake & Co is live. Play it"]
    assert texts(reader.get("/"), ".doors h2")[3:] == ["Snake & Co"]
    page = soup(reader.get("/snake-co/"))
    assert page.select_one(".byline").get_text() == "A game by Logfile Doors."
    assert page.select_one("[property='og:title']")["content"] == "Snake & Co"
    visitor.say("Hiss", "/snake-co/comments/")
    assert reader.sees("/snake-co/") == ["Hiss"]
    assert b"Hiss" in reader.get("/snake-co/comments/feed/").content
    assert reader.get(page.select_one(".keep a")["href"]).getvalue() == GAME.encode()


def test_the_owners_details_reach_the_pages(owner, reader):
    details = {"emoji": "🐍", "summary": "Eat and grow.", "maker": "Ada", "built": "2020-02-29"}
    publish(owner, slug="snake", shape="tall", **details)
    front, page = reader.get("/").text, reader.get("/snake/")
    assert ("🐍" in front, "Eat and grow." in front) == (True, True)
    assert soup(page).select_one("[property='og:description']")["content"] == "Eat and grow."
    assert texts(page, ".byline, .player.tall .emblem") == ["A game by Ada.", "🐍"]
    assert "February 29, 2020" in page.text
    send_form(owner, owner.get(SNAKE), cover=cover())
    assert reader.get(soup(reader.get("/snake/")).select_one(".poster img")["src"]).getvalue()


def test_no_visitor_takes_the_makers_name_even_before_the_door_is_first_seen(owner, snake, visitor):
    for maker in ["Ada Byron", "Grace"]:
        send_form(owner, owner.get(SNAKE), maker=maker)
        assert visitor.send("/snake/comments/", body="Hiss", name=maker).status_code == 422


def test_what_the_owner_types_stays_text(owner, reader):
    typed = "</script>\"><b>{{ 7 }}'&"
    words = dict.fromkeys(["title", "summary", "introduction", "maker", "how"], typed)
    preview = upload(owner, slug="x", emoji="<b>", name="<b>.html", **words)
    done, page = press(owner, preview, publish="", note=typed), reader.get("/x/")
    assert texts(page, "h1, .intro, .news p, .how li") == [typed] * 4
    feed = ElementTree.fromstring(reader.get("/x/comments/feed/").content)
    assert typed in feed.findtext("{*}title")
    for response in [preview, done, page, reader.get("/"), owner.get(f"{DOORS}x/change/")]:
        assert (response.status_code, soup(response).b) == (200, None)


def test_the_owners_words_keep_their_lines_and_have_links(owner, reader):
    typed = "One\n\n- two\n  - https://example.org/3"
    publish(owner, slug="x", introduction=typed, how=typed, note=typed)
    page = reader.get("/x/")
    assert texts(page, ".as-typed") == [typed] * 2
    assert texts(page, ".how li") == ["One", "two", "https://example.org/3"]
    assert texts(page, ".intro a, .news a, .how a") == ["https://example.org/3"] * 3


@pytest.mark.parametrize(
    ("content", "fields", "cause"),
    [
        (zipped()[:-30], {}, "cut"),
        (b"", {}, "empty"),
        (GAME, {"cover": SimpleUploadedFile("a.png", b"no")}, "not a whole PNG"),
        (GAME, {"slug": "Sheep"}, "“sheep” is taken"),
        (GAME, {"slug": "snake"}, "“snake” is taken"),
        (GAME, {"title": "About"}, "site's own routes"),
        (GAME, {"slug": "robots.txt"}, "site's own routes"),
        (GAME, {"slug": "a/b"}, "cannot be a slug"),
        (GAME, {"title": "🐍!"}, "give a slug"),
        (GAME, {"title": "Bell\a"}, "control character"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_its_cause_and_changes_nothing(owner, content, fields, cause):
    Door.objects.create(slug="snake", digest="0")
    response = upload(owner, content, introduction="Typed with care", **fields)
    (error,) = texts(response, ".errorlist li")
    assert cause in error
    assert kept_text(response) == "Typed with care"
    assert (Door.objects.count(), Content.objects.count()) == (4, 0)


def test_a_huge_upload_is_refused_unread(owner):
    response = owner.generic(
        "POST", f"{DOORS}add/", "x", "multipart/form-data; boundary=x", CONTENT_LENGTH=10**9
    )
    assert refusal(response) == (413, f"{unpacking.TOO_LARGE} Nothing was changed.")


def test_asked_for_the_first_page_the_owner_sends_no_file_again(owner, kept_folder):
    game = zipped({"about.html": "<title>About</title>", "play.html": GAME})
    asked = upload(owner, game, name="ゲーム.zip", cover=cover())
    assert [radio["value"] for radio in soup(asked).select("[type=radio]")] == [
        "about.html",
        "play.html",
    ]
    send_form(owner, send_form(owner, asked, first_page="play.html", slug="sheep"), slug="")
    version = Version.objects.get(door="snake-co")
    assert (version.name, version.first_page) == ("ゲーム.zip", "play.html")
    assert (upload_in_play("snake-co"), len(version.door.cover)) == (game, 64)
    assert list(kept_folder.iterdir()) == []


def test_the_same_upload_cannot_move_a_published_versions_first_page(owner, reader):
    game = zipped({"a.html": "<p>One", "b.html": "<p>Two"})
    for url, page in [(f"{DOORS}add/", "b.html"), (SNAKE, "a.html")]:
        preview = upload(owner, game, url, "snake.zip", first_page=page)
    press(owner, preview, publish="")
    (error,) = texts(upload(owner, game, SNAKE, "snake.zip", first_page="b.html"), ".errorlist li")
    assert "starts at “a.html”" in error
    assert reader.get("/snake/play/", follow=True).content.endswith(b"<p>One")


def test_a_kept_file_goes_after_an_hour_and_is_then_asked_for(owner, snake, kept_folder):
    refused = upload(owner, "<p>Two", SNAKE, title="Bell\a")
    os.utime(next(kept_folder.iterdir()), (0, 0))
    call_command("tidy", stdout=io.StringIO())
    (error,) = texts(send_form(owner, refused, title="Bell"), ".errorlist li")
    assert error.endswith("Choose it again.")


@pytest.mark.parametrize(
    ("fields", "slug"),
    [
        ({"title": "Größe der Möwe"}, "grosse-der-mowe"),
        ({"title": "Łódź™ 🐍 Ærø"}, "lodz-aero"),
        ({"title": "Змейка"}, "zmeyka"),
        ({"slug": " /My Game/ "}, "my-game"),
    ],
)
def test_a_slug_drops_no_letter(owner, fields, slug):
    upload(owner, **fields)
    assert Version.objects.get().door_id == slug


def test_two_broken_replacements_leave_the_working_version(owner, snake, visitor, reader):
    visitor.say("Hiss", "/snake/comments/")
    upload(owner, "<p>Draft", SNAKE)
    assert upload_in_play("snake") == GAME.encode()
    for content in ["<p>Two", "<p>Three"]:
        publish(owner, content, SNAKE, note=content)
        assert texts(reader.get("/snake/"), ".news p") == [content]
    two, first = soup(owner.get(SNAKE)).select(".versions form:has([name=publish])")
    for form, content, notes in [(two, "<p>Two", ["<p>Two"]), (first, GAME, []), (first, GAME, [])]:
        assert owner.post(form["action"], {"publish": ""}).url == SNAKE
        assert upload_in_play("snake") == content.encode()
        assert texts(reader.get("/snake/"), ".news p") == notes
        assert re.search(
            r"” of \w+ \d+, [\d:]+ is back in", texts(owner.get(SNAKE), ".success")[-1]
        )
    assert reader.sees("/snake/") == ["Hiss"]


def test_a_draft_can_be_discarded_unless_another_tab_has_published_it(owner, snake):
    for content, other_tab_publishes, left in [("<p>A", False, 1), ("<p>B", True, 2)]:
        upload(owner, content, SNAKE)
        [form] = soup(owner.get(SNAKE)).select(".versions form:has([name=discard])")
        if other_tab_publishes:
            owner.post(form["action"], {"publish": ""})
        owner.post(form["action"], {"discard": ""})
        page = owner.get(SNAKE)
        assert len(texts(page, ".versions li")) == left
        assert ("so it stays" in texts(page, ".messagelist li")[-1]) == other_tab_publishes


def test_the_preview_lists_the_files_and_only_the_newest_draft_is_urged(owner, snake):
    preview = upload(owner, zipped({"index.html": GAME, "art/<b>.png": "x"}), SNAKE, "broken.zip")
    assert texts(preview, ".report details li") == ["art/<b>.png", "index.html"]
    assert texts(owner.get(SNAKE), ".versions .likely") == ["Try and publish"]
    publish(owner, "<p>Mended", SNAKE)
    assert texts(owner.get(SNAKE), ".versions .likely") == []


def test_an_emptied_title_comes_from_the_new_file(owner, snake):
    send_form(
        owner, owner.get(SNAKE), title="", file=SimpleUploadedFile("a.html", b"<title>Boa</title>")
    )
    assert Door.objects.get(slug="snake").title == "Boa"


def test_a_version_that_is_gone_says_so(owner, snake):
    preview = upload(owner, "<p>Two", SNAKE)
    Version.objects.filter(published=None).delete()
    assert "no longer kept" in texts(press(owner, preview, publish=""), ".error")[0]


def test_a_switch_in_the_preview_keeps_the_note_and_publishes_nothing(owner):
    preview = upload(owner)
    for switch in [button["value"] for button in soup(preview).select("[name=switch]")]:
        preview = press(owner, preview, switch=switch, note="Soon")
    door = Version.objects.get(published=None, note="Soon").door
    assert (door.allows_outside, door.needs_threads, door.hidden) == (True, True, True)
    assert soup(preview).select("[name=switch]") == []


def test_a_change_of_words_shows_at_once_whatever_the_slug(owner, reader):
    publish(owner, slug="catch_22")
    reader.get("/catch_22/")
    form = owner.get(soup(owner.get(DOORS)).select_one("[href$='change/']")["href"])
    send_form(owner, form, title="Adder", how="Eat\r\n\r\nGrow")
    assert texts(reader.get("/catch_22/"), "h1, .how li") == ["Adder", "Eat", "Grow"]
    owner.post(f"{DOORS}catch_22/delete/")
    assert not Version.objects.exists()


def test_a_tab_opened_earlier_undoes_nothing(owner, reader):
    preview = upload(owner, slug="snake", introduction="One\r\nTwo")
    press(owner, preview, publish="")
    earlier = owner.get(SNAKE)
    send_form(owner, earlier, introduction="Newer", allows_outside="on", offers_download="")
    arrange(owner, "snake", hidden=1)
    saved = send_form(owner, earlier, title="Adder")
    assert texts(saved, ".success") == ["Saved. Adder is hidden. Preview it"]
    assert "is hidden" in texts(press(owner, preview, publish=""), ".success")[0]
    door = Door.objects.get(slug="snake", hidden=True, title="Adder")
    assert (door.introduction, door.allows_outside, door.offers_download) == ("Newer", True, False)


def test_a_door_hidden_during_an_upload_stays_hidden(owner, snake, monkeypatch):
    def store_slowly(game, store=storing.store_files):
        Door.objects.update(hidden=True)
        store(game)

    monkeypatch.setattr(storing, "store_files", store_slowly)
    upload(owner, "<p>Two", SNAKE, title="Adder")
    assert Door.objects.get(title="Adder").hidden


def test_a_cover_is_on_the_front_page_and_in_link_previews(owner, snake, reader):
    def pictures():
        shared = soup(reader.get("/snake/")).select_one("[property='og:image']")["content"]
        return shared, [img["src"] for img in soup(reader.get("/")).select("[loading=lazy]")]

    ours = pictures()
    page = send_form(owner, owner.get(SNAKE), cover=cover())
    shared, (card,) = pictures()
    for url, kind, size in [(shared, "jpeg", (1200, 900)), (card, "webp", (640, 480))]:
        answer = reader.get(url)
        image = Image.open(io.BytesIO(answer.getvalue()))
        assert answer["Content-Type"] == image.get_format_mimetype() == f"image/{kind}"
        assert image.size == size
    send_form(owner, page, removes_cover="on")
    assert pictures() == ours


def test_the_download_can_be_turned_off(owner, snake, reader):
    send_form(owner, owner.get(SNAKE), offers_download="")
    assert texts(reader.get("/snake/"), ".keep") == []
    assert reader.get("/snake/download/").status_code == 404


def test_plays_are_plotted_by_day(owner, snake):
    for ago, count in [(0, 1), (29, 1200), (30, 7)]:
        day = timezone.localdate() - timedelta(days=ago)
        Door.objects.get(slug="snake").plays.create(day=day, count=count)
    page = soup(owner.get(SNAKE))
    assert [(bar["x"], bar["height"]) for bar in page.select(".plot rect")] == [
        ("0.1", "1200"),
        ("29.1", "1"),
    ]
    assert "1,201 plays in the last 30 days, and 1,208 in all" in page.get_text()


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
    upload(owner, slug="snake")
    link = soup(owner.get(SNAKE)).select_one(".standing a")["href"]
    query = link.removeprefix("/snake/")
    assert "is hidden" in texts(reader.get(link), ".notice")[0]
    assert reader.get(soup(reader.get(link)).iframe["src"], follow=True).status_code == 200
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


@pytest.mark.parametrize(("choice", "shown"), [("keep", ["Hiss"]), ("set_aside", [])])
def test_the_owner_chooses_whether_old_comments_come_back(
    owner, snake, visitor, reader, choice, shown
):
    visitor.say("Hiss", "/snake/comments/")
    reader.get("/snake/")
    assert owner.post(f"{DOORS}sheep/delete/").status_code == 403
    owner.post(f"{DOORS}snake/delete/")
    assert (reader.get("/snake/").status_code, Version.objects.count()) == (404, 0)
    asked = upload(owner, slug="snake")
    assert "has 1 comment from “Snake & Co”" in texts(asked, ".errorlist li")[0]
    press(owner, send_form(owner, asked, old_comments=choice), publish="")
    assert (reader.sees("/snake/"), Comment.objects.get().body) == (shown, "Hiss")
    assert reader.get(Comment.objects.get().thread.get_absolute_url()).status_code == (
        200 if shown else 404
    )


def test_only_the_permission_to_add_doors_lets_in_code(owner, moderator, snake, django_user_model):
    def allow(codename):
        user = django_user_model.objects.get(username="mod")
        user.user_permissions.set([Permission.objects.get(codename=codename)])

    draft, live = upload(owner, slug="draft"), upload(owner, GAME, SNAKE)
    assert "Add a door" not in moderator.get("/admin/").content.decode()
    refused = [upload(moderator), arrange(moderator, "snake", hidden=1), moderator.get(DOORS)]
    refused += [moderator.get(SNAKE), moderator.get(draft.request["PATH_INFO"])]
    allow("change_door")
    refused += [press(moderator, draft, publish=""), arrange(moderator, "draft", hidden=0)]
    refused += [press(moderator, live, switch="allows_outside")]
    refused += [moderator.post(f"{DOORS}snake/delete/")]
    assert {response.status_code for response in refused} == {403}
    upload(moderator, "<p>Two", SNAKE, allows_outside="on")
    assert (Version.objects.count(), Door.objects.get(slug="snake").allows_outside) == (2, False)
    allow("add_door")
    assert texts(publish(moderator), ".success")[0].endswith("Snake & Co is live. Play it")


def test_with_the_database_down_doors_are_as_they_were(owner, snake):
    def fail(*arguments):
        raise OperationalError("down")

    arrange(owner, "sheep", hidden=1)
    visitor = Visitor(raise_request_exception=False)
    visitor.get("/")
    urls = ["/", "/roundup/", "/snake/", "/sheep/", "/unknown/"]
    with connection.execute_wrapper(fail):
        assert [visitor.get(url).status_code for url in urls] == [200, 200, 200, 404, 503]
