import pytest
from django.core.management import call_command
from django.db import connection

from doors.assets import sources
from doors.registry import DOORS
from tests.clients import refusal, soup, texts

pytestmark = pytest.mark.django_db
every_door = pytest.mark.parametrize("slug", DOORS)


def test_the_front_page_opens_every_door(client):
    links = [link["href"] for link in soup(client.get("/")).select(".doors a")]
    assert links[:3] == ["/roundup/", "/sheep/", "/chicks/"]
    assert len(links) == len(DOORS)


@every_door
def test_a_door_has_its_furniture_in_order(client, settings, slug):
    settings.LOGFILE_MAKER = "Zoë <& Co>"
    page = soup(client.get(f"/{slug}/"))
    parts = ["h1", ".intro", ".byline", ".credits time", "#how-it-works", "#game", "#comments"]
    assert page.select(", ".join(parts)) == [page.select_one(part) for part in parts]
    assert page.h1.get_text() == DOORS[slug].title
    assert "Zoë <& Co>" in page.select_one(".byline").get_text()
    assert page.select_one(".comment-form")["action"] == f"/{slug}/comments/"


@every_door
def test_a_door_loads_nothing_of_another_door_or_origin(client, slug):
    assets = soup(client.get(f"/{slug}/")).select("[src], link[rel=stylesheet]")
    names = [(asset.get("src") or asset["href"]).removeprefix("/static/") for asset in assets]
    folders = {name.split("/")[0] for name in [*names, *sources.modules(DOORS[slug].script)]}
    assert folders == {"site.css", "kit", "comments", slug}


@every_door
def test_a_download_is_one_file_with_a_note_for_a_comment_box(client, slug):
    response = client.get(f"/{slug}/download/")
    assert response["Content-Disposition"] == f'attachment; filename="{slug}.html"'
    page = soup(response)
    assert page.select("[src], link[href]:not([href^='data:']), #comments") == []
    assert page.select("head style")
    assert page.body.find_all(recursive=False)[-1].name == "script"
    assert "would like word back" in page.select_one(".closing").get_text()


@pytest.mark.parametrize("url", ["/", "/roundup/"])
def test_a_link_preview_has_absolute_addresses(client, url):
    tags = {tag["property"]: tag["content"] for tag in soup(client.get(url)).select("[property]")}
    assert tags["og:url"] == f"http://testserver{url}"
    assert tags["og:image"] == "http://testserver/static/preview.png"
    assert tags["og:title"]
    assert tags["og:description"]


@every_door
def test_a_link_with_a_query_is_previewed_as_itself(client, slug):
    client.get(f"/{slug}/")
    assert soup(client.get(f"/{slug}/?seed=7")).select("[property='og:url']") == []


@pytest.mark.parametrize("url", ["/", "/roundup/", "/roundup/comments/", "/missing"])
def test_public_pages_have_a_strict_policy_cached_or_not(client, url):
    for response in (client.get(url), client.get(url)):
        policy = response["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


def test_a_door_without_its_slash_redirects(client):
    assert client.get("/roundup?seed=7")["Location"] == "/roundup/?seed=7"


def test_a_missing_page_is_in_the_sites_look(client):
    response = client.get("/goats/")
    assert (response.status_code, texts(response, "h1")) == (404, ["No door here"])


def test_a_fault_is_logged_and_shown_in_the_sites_look(client, monkeypatch, caplog):
    monkeypatch.setattr(sources, "read", lambda name: 1 / 0)
    client.raise_request_exception = False
    status, reason = refusal(client.get("/roundup/download/"))
    assert (status, reason.startswith("Something broke")) == (500, True)
    assert "ZeroDivisionError" in caplog.text


def test_healthz_stores_nothing(client):
    tables = connection.introspection.table_names()
    assert client.get("/healthz").content == b"ok\n"
    assert connection.introspection.table_names() == tables


def test_the_migrations_match_the_models():
    call_command("makemigrations", "--check", "--dry-run")
