from django.db import connection

from tests.clients import DOOR, kept_text, soup, texts
from tests.sites import on_postgres


def test_the_tests_are_on_postgres():
    assert connection.vendor == "postgresql", "run these with `make test-postgres`"


def test_a_site_moves_from_sqlite(new_site):
    old, new = new_site(DATABASE_URL=""), new_site()
    with old.serving():
        author = old.browser("192.0.2.1")
        root = author.say("李雷 🐐")
        old.browser("192.0.2.2").send(body="a reply", parent=root)
        old.browser().sign_in().remove(author.say("removed"))
    exported = old.run("export")

    assert "Added 3 comments" in new.run("import", "-", input=exported)
    assert new.run("export") == exported
    with new.serving():
        assert new.browser().sees() == ["李雷 🐐", "a reply"]
        assert new.browser().get(f"{DOOR}comments/{root}/").status_code == 200
        new.browser().say("and on we go")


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
