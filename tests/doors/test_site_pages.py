from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import pytest

from tests.clients import soup, texts

pytestmark = pytest.mark.django_db


def test_the_footer_leads_to_the_owners_words_and_then_what_is_stored(owner, reader):
    assert soup(reader.get("/roundup/")).select_one("body > footer a")["href"] == "/about/"
    assert texts(reader.get("/about/"), "h2") == ["What this site stores about you"]
    for words in ["First try", "I make <b>games</b>.\r\n\r\nSee https://example.org/me"]:
        owner.post("/admin/doors/about/", {"words": words, "contact": "<i> me@example.org"})
    page = reader.get("/about/")
    assert texts(page, ".intro") == ["I make <b>games</b>.", "See https://example.org/me"]
    links = [link["href"] for link in soup(page).select("main a, main b, main i")]
    assert links == ["https://example.org/me", "mailto:me@example.org"]


def test_the_about_page_says_how_long_the_hashes_and_the_cookie_last(reader):
    kept = " ".join(texts(reader.get("/about/"), "dd"))
    assert "forgotten after 30 days" in kept
    assert "It lasts 30 days" in kept


def test_a_moderator_cannot_write_the_about_page(moderator):
    assert moderator.post("/admin/doors/about/", {"words": "Mine"}).status_code == 403


def test_crawlers_are_led_to_the_doors(client):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").content.decode().splitlines())
    assert (robots.can_fetch("*", "/sheep/"), robots.can_fetch("*", "/admin/")) == (True, False)
    sitemap = ElementTree.fromstring(client.get(*robots.site_maps()).content)
    paths = [each.text.removeprefix("http://testserver") for each in sitemap.findall(".//{*}loc")]
    assert paths == ["/", "/roundup/", "/sheep/", "/chicks/", "/about/"]


def test_the_favicon_is_an_icon(client):
    assert client.get("/favicon.ico").content.startswith(b"\0\0\1\0")


def test_capitals_lead_to_the_door_with_its_query(client):
    assert client.get("/Roundup?seed=7", follow=True).redirect_chain[-1] == (
        "/roundup/?seed=7",
        301,
    )
    assert client.get("/Goats/").status_code == 404
