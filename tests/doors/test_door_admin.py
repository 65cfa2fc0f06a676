"""A door's words, cover, plays and place, as an owner sets them in the admin."""

import io
from datetime import timedelta
from xml.etree import ElementTree

import pytest
from django.db import OperationalError, connection
from django.utils import timezone
from PIL import Image

from doors.models import Door, Version
from doors.pages import previews
from tests.clients import Visitor, soup, texts
from tests.doors.owner_steps import (
    DOORS,
    PAGES,
    SNAKE,
    arrange,
    cover,
    press,
    publish,
    send_form,
    upload,
)

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("kept_folder")]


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


def test_with_the_database_down_doors_are_as_they_were(owner, snake):
    def fail(*arguments):
        raise OperationalError("down")

    arrange(owner, "sheep", hidden=1)
    visitor = Visitor(raise_request_exception=False)
    visitor.get("/")
    urls = ["/", "/roundup/", "/snake/", "/sheep/", "/unknown/"]
    with connection.execute_wrapper(fail):
        assert [visitor.get(url).status_code for url in urls] == [200, 200, 200, 404, 503]
