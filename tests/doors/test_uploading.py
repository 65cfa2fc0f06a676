"""Uploading, trying and publishing a game, as an owner does in the admin."""

import io
import os
import re

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from doors.comments.models import Comment
from doors.models import Content, Door, Version
from doors.uploads import storing, unpacking
from tests.clients import kept_text, refusal, soup, texts
from tests.doors.owner_steps import (
    DOORS,
    GAME,
    SNAKE,
    arrange,
    cover,
    press,
    publish,
    send_form,
    upload,
)
from tests.doors.uploads import upload_in_play, zipped

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("kept_folder")]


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


def test_a_door_hidden_during_an_upload_stays_hidden(owner, snake, monkeypatch):
    def store_slowly(game, store=storing.store_files):
        Door.objects.update(hidden=True)
        store(game)

    monkeypatch.setattr(storing, "store_files", store_slowly)
    upload(owner, "<p>Two", SNAKE, title="Adder")
    assert Door.objects.get(title="Adder").hidden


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
