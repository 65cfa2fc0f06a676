"""What a release stored opens whole. Its PostgreSQL dump is tried in tests/postgres."""

import gzip
import shutil
import sqlite3
import time
from contextlib import closing
from hashlib import sha256

import pytest
from django.core.management import call_command

from tests.clients import texts
from tests.release import FIRST, RELEASES, SECOND, recording, stored
from tests.release.stored import KEY

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@each_release
def test_its_sqlite_database_is_served(new_site, release):
    site = new_site(DATABASE_URL="", **KEY)
    for old in site.data_dir.glob("db.sqlite3*"):
        old.unlink()
    shutil.copy(release / "db.sqlite3", site.data_dir)
    with site.serving():
        stored.assert_nothing_is_lost(site, release / "export.jsonl")
        stored.assert_it_is_the_same_site(site, release)
        stored.assert_the_moderator_still_moderates(site)


@each_release
def test_its_sqlite_backup_restores(new_site, release):
    site = new_site(DATABASE_URL="", **KEY)
    site.run("restore", shutil.copy(release / "db.sqlite3", site.folder))
    stored.assert_nothing_is_lost(site, release / "export.jsonl")


def test_a_large_page_moves_whole_and_a_damaged_one_is_still_named(new_site):
    site, large = new_site(DATABASE_URL="", **KEY), b"<p>" + b"Baa " * 600_000
    backup = shutil.copyfile(SECOND / "db.sqlite3", site.folder / "backup")
    change = "UPDATE doors_gamefile SET name = ?, digest = ?, gzipped = ? WHERE id = ?"
    with closing(sqlite3.connect(backup)) as database, database:
        database.execute(change, ("large", sha256(large).hexdigest(), gzip.compress(large), 1))
        database.execute(change, ("broken", "0" * 64, b"GOAT", 3))
    assert "damaged games: “broken” of /secret/." in site.fails("restore", backup)


@pytest.mark.parametrize(
    ("export", "shows_as"),
    [
        (FIRST / "export.jsonl", FIRST),
        (SECOND / "export-version-2.jsonl", FIRST),
        (SECOND / "export.jsonl", SECOND),
    ],
    ids=["version 1", "version 2", "version 3"],
)
def test_its_export_imports(new_site, export, shows_as):
    site = new_site(**KEY)
    site.run("import", export)
    stored.assert_nothing_is_lost(site, export)
    with site.serving():
        stored.assert_it_is_the_same_site(site, shows_as)


@pytest.fixture
def come_back(transactional_db, settings, monkeypatch):
    """Takes in a release's site, and gives what its author was holding some hours earlier."""

    def to(release, hours):
        author = recording(release / "author.json")
        call_command("import", release / "export.jsonl")
        settings.SECRET_KEY = author["secret_key"]
        monkeypatch.setattr(time, "time", lambda: author["signed_at"] + hours * 60 * 60)
        return author

    return to


def test_an_authors_cookie_still_shows_their_held_comment(come_back, visitor):
    author, held = come_back(FIRST, hours=29 * 24), "Mine is at https://example.org/goats"
    assert held not in visitor.sees()
    visitor.cookies.load(author["cookie"])
    assert held in visitor.sees()


def test_an_authors_cookie_still_knows_what_they_have_read_and_may_only_see(come_back, visitor):
    visitor.cookies.load(come_back(SECOND, hours=29 * 24)["cookie"])
    door = visitor.get("/tally/")
    held = {"See example.net/twin", "My tally is at https://example.org/tally"}
    assert set(texts(door, ".words")) == {*stored.TALLY, *held}
    assert sorted(texts(door, ".new-replies li a")) == ["Nine is plenty.", "Try ten."]
    only_seen = visitor.send("/tally/comments/1798351317449306/withdraw/")
    assert "Only the browser that posted" in only_seen.text


def test_a_preview_link_still_opens_a_hidden_door(come_back, visitor):
    assert visitor.get(come_back(SECOND, hours=23)["preview"]).status_code == 200
