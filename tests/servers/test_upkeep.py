"""The thread that looks for due jobs, and the lock between servers. tests/logfile has the rest."""

from pathlib import Path

from tests.sites import eventually

HASTY = {
    "LOGFILE_UPKEEP": "",
    "DJANGO_SETTINGS_MODULE": "tests.servers.hasty_site",
    "PYTHONPATH": str(Path(__file__).parents[2]),
}
MAIL = {"EMAIL_URL": "consolemail://", "LOGFILE_DIGEST_TO": "me@example.org"}
OLD_COMMENT = """from datetime import UTC, datetime, timedelta
then = datetime.now(UTC) - timedelta(days=31)
Comment.objects.create(thread_id="sheep", body="old", visitor="a-hash", created=then, mailed=True)
"""
ALL_MAILED = "print(not Comment.objects.filter(mailed=False).exists())"


def backups_of(*sites):
    return [path for site in sites for path in site.data_dir.glob("backups/backup-*")]


def log_of(*sites):
    return "".join(site.log.read_text() for site in sites)


def test_two_servers_do_each_job_once_and_a_third_with_upkeep_off_does_none(new_site):
    off = new_site(**HASTY | MAIL | {"LOGFILE_UPKEEP": "0"})
    off.run("migrate")
    off.shell(OLD_COMMENT)
    first, second = (new_site(**HASTY, **MAIL, DATABASE_URL=off.database_url) for _ in range(2))
    with off.serving(), first.serving(), second.serving():
        eventually(lambda: backups_of(first, second))
        off.browser().say("see https://example.org/goats")
        # Not the mail itself: a server stopped before it has noted that leaves it to the other.
        eventually(lambda: off.shell(ALL_MAILED) == "True")
    assert any(f"Moderate: {site.url}/admin/" in log_of(site) for site in (first, second))
    assert log_of(off, first, second).count("Subject: ") == 1
    (backup,) = backups_of(off, first, second)
    assert backups_of(off) == []
    # It was tidied first.
    off.run("restore", backup)
    exported = off.run("export")
    assert ('"old"' in exported, "a-hash" in exported) == (True, False)
