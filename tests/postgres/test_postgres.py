import pytest
from django.db import connection

from tests.clients import DOOR, kept_text, soup, texts
from tests.games import GAMES
from tests.sites import on_postgres


def test_the_tests_are_on_postgres():
    assert connection.vendor == "postgresql", "run these with `make test-postgres`"


@pytest.mark.parametrize("step", [1, -1], ids=["from SQLite", "to SQLite"])
def test_a_site_moves(new_site, step):
    old, new = [new_site(DATABASE_URL=""), new_site()][::step]
    old.run("add_door", GAMES / "counter.html", "--slug=counter")
    with old.serving():
        author = old.browser("192.0.2.1")
        root = author.say("李雷 🐐")
        old.browser("192.0.2.2").send(body="a reply", parent=root)
        owner = old.browser().sign_in()
        owner.remove(author.say("removed"))
        owner.submit("/admin/doors/about/", words="Our farm")
        owner.submit("/admin/doors/door/", "/admin/doors/door/sheep/arrange/", hidden=1)
    exported = old.run("export")

    assert "3 comments, 1 decision, 1 change, 1 door" in new.run("import", "-", input=exported)
    assert new.run("export") == exported
    with new.serving():
        assert new.browser().sees() == ["李雷 🐐", "a reply"]
        assert new.browser().get(f"{DOOR}comments/{root}/").status_code == 200
        new.browser().say("and on we go")
        game = new.browser().get("/counter/download/").content
        assert game == (GAMES / "counter.html").read_bytes()
        assert b"Our farm" in new.browser().get("/about/").content
        assert new.browser().get("/sheep/").status_code == 404


def test_a_site_moves_from_sqlite_within_its_data_directory(new_site):
    site = new_site()
    postgres = site.env.pop("DATABASE_URL")
    with site.serving():
        site.browser().say("moving house")
    site.run("backup")
    exported = site.run("export")
    site.env["DATABASE_URL"] = postgres
    site.run("import", "-", input=exported)
    assert site.run("export") == exported


def test_an_unreachable_database_refuses_posts_and_keeps_the_games(new_site):
    with new_site().serving() as site:
        name = site.env["DATABASE_URL"].rpartition("/")[2]
        visitor, reader = site.browser(), site.browser()
        visitor.say("before")
        assert reader.sees() == ["before"]
        on_postgres(
            f"ALTER DATABASE {name} ALLOW_CONNECTIONS false",
            f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname='{name}'",
        )
        response = visitor.send(body="during")
        assert (response.status_code, kept_text(response)) == (503, "during")
        for url in ["/healthz", f"{DOOR}comments/feed/"]:
            assert reader.get(url).status_code == 503
        for browser in (visitor, reader):
            page = browser.get(DOOR)
            assert (page.status_code, page.headers["Cache-Control"]) == (200, "private, no-cache")
            assert soup(page).select("#game [data-hud]")
            assert "The comments cannot be loaded just now." in texts(page, ".notice")

        on_postgres(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        visitor.say("after")
        assert reader.sees() == ["after", "before"]
