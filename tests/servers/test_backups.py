"""Restoring, which needs a process of its own. tests/logfile has pruning and upkeep."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.clients import soup
from tests.games import GAMES
from tests.sites import Site, eventually

GAME = GAMES / "counter.html"
FIRST_RELEASE = Path(__file__).parents[1] / "release/1e80110/db.sqlite3"
KEPT = "Comment.objects.create(thread_id='roundup', body='kept')"


@pytest.mark.journey
def test_a_backup_taken_under_posting_restores_whole(new_site):
    with new_site().serving() as site, ThreadPoolExecutor(1) as pool:
        site.browser().say("before")
        taking = pool.submit(site.run, "backup")
        posted = []
        while not taking.done() and len(posted) < 200:
            posted.append(str(len(posted)))
            site.browser(f"2001:db8:{len(posted):x}::").say(posted[-1])
        backup = taking.result().strip()
        site.browser().say("after")
        assert "The site is running" in site.fails("restore", backup)

    said = site.run("restore", backup)
    restored = site.bodies()
    assert restored == ["before", *posted][: max(len(restored), 1)]
    (replaced,) = site.data_dir.glob("backups/before-restore-*")
    assert str(replaced) in said
    assert "secret key" not in said
    site.run("restore", replaced)
    assert site.bodies() == ["before", *posted, "after"]


def test_a_downloaded_backup_gives_another_machine_the_whole_site(new_site):
    site, other = new_site(), new_site(LOGFILE_SECRET_KEY="another")
    site.run("add_door", GAME)
    other.run("add_door", GAME, "--slug=later")
    with site.serving():
        site.browser().say("kept")
        owner = site.browser().sign_in()
        owner.submit("/admin/doors/about/", words="Goats live here")
        form = soup(owner.get("/admin/")).select_one("form:has([value='Download a backup'])")
        response = owner.send(form["action"], csrfmiddlewaretoken=form.input["value"])
    assert "no-store" in response.headers["Cache-Control"]
    assert list(site.data_dir.glob("backups/*")) == []
    (other.folder / response.headers.get_filename()).write_bytes(response.content)
    assert "another secret key" in other.run("restore", response.headers.get_filename())
    with other.serving():
        browser = other.browser().sign_in()
        assert browser.sees() == ["kept"]
        assert browser.get("/counter/download/").content == GAME.read_bytes()
        assert b"Goats live here" in browser.get("/about/").content
        assert browser.get("/later/").status_code == 404


def test_a_backup_that_cannot_tell_its_key_says_that_its_bans_need_it(new_site):
    site = new_site(DATABASE_URL="")
    said = site.run("restore", shutil.copy(FIRST_RELEASE, site.folder))
    assert "does not say what its secret key was" in said


def test_a_backup_that_is_cut_short_changes_nothing_and_a_damaged_game_is_named(new_site):
    site = new_site()
    site.run("add_door", GAME)
    site.shell(f"{KEPT}; Chunk.objects.update(data=b'GOAT')")
    taken = site.attempt("backup")
    assert (taken.returncode, "of /counter/" in taken.stderr) == (1, True)
    backup, cut = Path(taken.stdout.strip()), site.folder / "cut"
    assert site.fails("restore", cut)
    for size in (0, backup.stat().st_size // 2, backup.stat().st_size - 1):
        cut.write_bytes(backup.read_bytes()[:size])
        assert site.fails("restore", cut)
    assert site.shell("print(Comment.objects.all().delete()[0])") == "1"
    assert "is restored, and holds damaged games" in site.fails("restore", backup)
    assert site.shell("print(Comment.objects.get().body)") == "kept"


def break_an_index(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA writable_schema=ON")
        database.execute(
            "UPDATE sqlite_master SET sql = replace(sql, 'fingerprint', 'body')"
            " WHERE name = 'comments_repeats'"
        )


def test_a_damaged_sqlite_file_is_neither_restored_nor_kept_and_can_be_restored_over(new_site):
    site = new_site(DATABASE_URL="")
    site.shell(KEPT)
    good = Path(site.run("backup", "--keep", 1).strip())
    break_an_index(bad := shutil.copy(good, site.folder))
    assert "comments_repeats" in site.fails("restore", bad)

    break_an_index(site.data_dir / "db.sqlite3")
    assert "failed its check" in site.fails("backup", "--keep", 1)
    assert list(good.parent.iterdir()) == [good]
    assert "damaged-" in site.run("restore", good)
    (site.data_dir / "db.sqlite3").write_bytes(b"ruined" * 1000)
    assert "damaged-" in site.run("restore", good)
    assert site.bodies() == ["kept"]


def test_a_restore_and_a_server_elsewhere_never_share_the_database(new_site):
    site = new_site()
    elsewhere = new_site(DATABASE_URL=site.database_url)
    site.run("migrate")
    backup = site.run("backup").strip()
    hold = "from logfile.upkeep import restoring; restoring.require_sole_connection()"
    with site.holding(hold) as let_go, site.serving():
        assert site.browser().send(body="during").status_code == 503
        let_go()
        eventually(lambda: site.browser().send(body="after").status_code == 303)
        assert "is using the database" in elsewhere.fails("restore", backup)
    assert site.bodies() == ["after"]
    elsewhere.run("restore", backup)
    assert site.bodies() == []


def test_serve_backs_up_once_before_a_migration_however_often_that_fails(new_site):
    site = new_site()
    site.run("migrate")
    site.run("migrate", "logfile", "zero", "--fake")
    with site.serving():
        assert "already exists" in site.log.read_text()
        assert site.browser().send(body="early").status_code == 503
        (backup,) = site.data_dir.glob("backups/before-migration-*")
        site.shell("""from django.db import connection, transaction
with transaction.atomic():
    for table in ["logfile_job", "logfile_keyperiod"]:
        connection.cursor().execute(f"DROP TABLE {table}")""")
        eventually(lambda: site.browser().send(body="late").status_code == 303)
    assert list(site.data_dir.glob("backups/*")) == [backup]
    assert str(backup) in site.log.read_text()


def test_a_mistyped_data_directory_gives_no_empty_copy(tmp_path):
    for command in ("backup", "export"):
        assert "holds no site" in Site(tmp_path).fails(command)
