import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from tests.sites import Site


def test_a_backup_taken_under_posting_restores_whole(new_site):
    with new_site().serving() as site, ThreadPoolExecutor(1) as pool:
        site.browser().say("before")
        taking = pool.submit(site.run, "backup")
        posted = []
        while not taking.done():
            posted.append(str(len(posted)))
            site.browser(f"2001:db8:{len(posted):x}::").say(posted[-1])
        site.browser().say("after")
        assert site.browser().sees()[0] == "after"

    assert "before-restore" in site.run("restore", taking.result().strip())
    restored = site.bodies()
    assert restored == ["before", *posted][: max(len(restored), 1)]
    with site.serving():
        assert f">{len(restored)} comment".encode() in site.browser().get("/roundup/").content
        site.browser().sign_in()

    site.run("restore", next(site.data_dir.glob("backups/before-restore-*")))
    assert site.bodies() == ["before", *posted, "after"]


def test_a_damaged_backup_changes_nothing(new_site):
    with new_site().serving() as site:
        site.browser().say("kept")
    backup = Path(site.run("backup").strip())
    backup.write_bytes(backup.read_bytes()[: backup.stat().st_size // 2])
    assert site.fails("restore", backup)
    assert site.fails("restore", "missing")
    assert site.bodies() == ["kept"]


def test_a_backup_restores_over_a_ruined_database(new_site):
    with new_site(DATABASE_URL="").serving() as site:
        site.browser().say("kept")
    backup = site.run("backup").strip()
    (site.data_dir / "db.sqlite3").write_bytes(b"ruined" * 1000)
    assert "damaged-" in site.run("restore", backup)
    assert site.bodies() == ["kept"]


def test_serve_backs_up_before_it_migrates(new_site):
    site = new_site()
    with site.serving():
        site.browser().say("kept")
    assert not list(site.data_dir.glob("backups/*"))
    site.run("migrate", "sessions", "zero")
    with site.serving():
        (backup,) = site.data_dir.glob("backups/before-migration-*")
    assert str(backup) in site.log.read_text()


def test_keep_deletes_only_old_dated_backups(new_site):
    site = new_site(DATABASE_URL="")
    site.run("backup")
    mine = site.data_dir / "backups/backup-mine.sqlite3"
    site.run("backup", mine)
    newest = Path(site.run("backup", "--keep", 1).strip())
    assert set(site.data_dir.glob("backups/*")) == {mine, newest}
    assert "already exists" in site.fails("backup", mine)
    assert "no folder" in site.fails("backup", "unmounted/")
    assert "no folder" in site.fails("backup", "unmounted", "--keep", 1)
    with closing(sqlite3.connect(mine)) as copy:
        assert copy.execute("SELECT count(*) FROM auth_user").fetchone() == (1,)


def test_a_mistyped_data_directory_gives_no_empty_copy(tmp_path):
    for command in ("backup", "export"):
        assert "holds no site" in Site(tmp_path).fails(command)
