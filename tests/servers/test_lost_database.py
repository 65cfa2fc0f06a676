"""A database that has gone is never replaced by an empty one, unless the owner says so."""

import re
import shutil
from pathlib import Path

import pytest

from tests.clients import kept_text
from tests.games import GAMES
from tests.sites import on_postgres

SERVE = ("serve", "--bind", "127.0.0.1:0")


def lose_the_database(site):
    if site.env["DATABASE_URL"]:
        name = site.env["DATABASE_URL"].rpartition("/")[2]
        on_postgres(f"DROP DATABASE {name} WITH (FORCE)", f"CREATE DATABASE {name}")
    else:
        (site.data_dir / "db.sqlite3").unlink()


@pytest.mark.journey
def test_serve_stops_and_names_the_backup_that_brings_the_site_back(new_site):
    with new_site().serving() as site:
        site.browser().say("precious")
    backup = site.run("backup").strip()
    lose_the_database(site)
    assert f"`logfile restore {backup}`" in site.fails(*SERVE)
    site.run("restore", backup)
    assert site.bodies() == ["precious"]


def test_no_command_makes_an_empty_site_until_the_owner_does_as_told(new_site):
    site = new_site()
    site.run("migrate")
    site.run("backup")
    lose_the_database(site)
    assert site.fails("backup")
    assert "there was a site here" in site.fails("add_door", GAMES / "counter.html")
    steps = re.search(r"delete (\S+) and move (\S+) elsewhere", site.fails("migrate"))
    assert not (site.data_dir / "db.sqlite3").exists() or site.env["DATABASE_URL"]
    Path(steps[1]).unlink()
    shutil.move(steps[2], site.folder)
    with site.serving():
        assert site.browser().sees() == []


def test_a_running_site_takes_no_post_into_a_file_that_has_gone(new_site):
    with new_site(DATABASE_URL="").serving() as site:
        visitor, database = site.browser(), site.data_dir / "db.sqlite3"
        visitor.say("before")
        moved = database.rename(site.folder / "moved")
        response = visitor.send(body="during")
        assert (response.status_code, kept_text(response)) == (503, "during")
        assert (visitor.get("/healthz").status_code, database.exists()) == (503, False)
        moved.rename(database)
        visitor.say("after")
    assert site.bodies() == ["before", "after"]
