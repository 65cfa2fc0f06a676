"""The regular jobs, with time passed by hand. tests/servers has their thread and their lock."""

import os
import time
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import User
from django.db.models import F
from django.utils import timezone

from doors.comments.models import Comment
from logfile.models import Job
from logfile.upkeep import backups, jobs
from tests.clients import texts
from tests.comments.test_archive import output_of
from tests.doors.uploads import damage_games, publish

pytestmark = pytest.mark.django_db(transaction=True)
LONG_AGO = timezone.now() - timedelta(days=400)


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return tmp_path / "backups"


@pytest.fixture
def with_mail(settings):
    settings.LOGFILE_MAIL_SERVER, settings.LOGFILE_DIGEST_TO = {"on": True}, ["me@example.org"]


def look_after(**time_passed):
    Job.objects.update(
        **{name: F(name) - timedelta(**time_passed) for name in ("ended", "succeeded")}
    )
    jobs.run_what_is_due(LONG_AGO)


def faults(owner):
    return " ".join(texts(owner.get("/admin/"), ".fault"))


def test_each_job_runs_at_once_and_then_daily(folder, with_mail, visitor, owner, mailoutbox):
    old = Comment.objects.create(thread_id="sheep", visitor="a", created=LONG_AGO, mailed=True)
    look_after()
    assert Comment.objects.get(pk=old.pk).visitor == ""
    assert "Last backup" in texts(owner.get("/admin/"), "#last-backup")[0]
    visitor.say("published, so it can wait for the daily digest")
    look_after(hours=23)
    assert (len(backups.dated_in(folder)), len(mailoutbox)) == (1, 0)
    look_after(hours=1)
    assert (len(backups.dated_in(folder)), len(mailoutbox)) == (2, 1)


def test_a_job_runs_again_if_it_was_cut_short_or_the_clock_was_ahead(folder):
    look_after()
    Job.objects.update(ended=None)
    look_after()
    look_after(days=-2)
    assert len(backups.dated_in(folder)) == 3


def test_a_waiting_comment_is_mailed_within_minutes(with_mail, visitor, mailoutbox):
    look_after()
    visitor.say("see https://example.org/goats")
    look_after(minutes=2)
    assert mailoutbox == []
    look_after(minutes=1)
    look_after(minutes=3)
    assert len(mailoutbox) == 1


def test_it_keeps_fourteen_of_its_own_backups_and_all_of_the_owners(folder):
    by_hand = Path(output_of("backup").strip())
    look_after()
    _, daily = backups.dated_in(folder)
    # From after its date.
    ending = daily.name.removeprefix("backup-")[8:]
    old = [folder / f"backup-202001{day}{ending}" for day in range(10, 30)]
    for path in old:
        path.touch()
    look_after(days=1)
    assert backups.dated_in(folder)[:-1] == [*old[-12:], by_hand, daily]


def test_it_keeps_fewer_where_they_would_fill_the_disk_and_says_so(folder, owner, monkeypatch):
    look_after()
    assert "quarter" not in texts(owner.get("/admin/"), "#last-backup")[0]
    disk = 10 * backups.dated_in(folder)[0].stat().st_size

    def disk_usage(path):
        return SimpleNamespace(free=disk - sum(each.stat().st_size for each in folder.glob("b*")))

    monkeypatch.setattr(backups.shutil, "disk_usage", disk_usage)
    monkeypatch.setattr(backups, "SPARE_BYTES", 0)
    for _ in range(3):
        look_after(days=1)
    assert len(backups.dated_in(folder)) == 2
    (said,) = texts(owner.get("/admin/"), "#last-backup")
    assert "keeps the last 2 " in said
    assert "14 would take over a quarter of the free disk" in said


def test_a_failure_is_shown_and_tried_again_until_it_is_mended(folder, with_mail, settings, owner):
    folder.write_text("a file, where the folder should be")
    settings.LOGFILE_DIGEST_TO = []
    User.objects.update(email="")
    look_after()
    assert "The backup failed" in faults(owner)
    assert "LOGFILE_DIGEST_TO" in faults(owner)
    assert "No backup was made" in owner.post("/admin/backup/", follow=True).text

    folder.unlink()
    settings.LOGFILE_DIGEST_TO = ["me@example.org"]
    look_after(minutes=29)
    assert "The backup failed" in faults(owner)
    look_after(minutes=1)
    assert faults(owner) == ""


def test_a_restart_tries_a_failed_job_at_once(folder):
    folder.touch()
    look_after()
    folder.unlink()
    jobs.run_what_is_due(timezone.now())
    assert backups.dated_in(folder)


def test_a_damaged_game_is_shown_and_backed_up_no_more_than_daily(folder, owner):
    publish("snake")
    damage_games()
    look_after()
    look_after(hours=23)
    assert "“game.html” of /snake/" in faults(owner)
    assert len(backups.dated_in(folder)) == 1


def test_with_upkeep_off_the_timers_backup_still_shows(settings, owner):
    settings.LOGFILE_UPKEEP = False
    assert "No backup yet" in texts(owner.get("/admin/"), "#last-backup")[0]
    backup = output_of("backup", "--keep=14").strip()
    os.utime(backup, (time.time() - 3.01 * 24 * 60 * 60,) * 2)
    assert faults(owner) == "The last backup is 3\xa0days old."


def test_only_the_owner_downloads_a_backup(moderator, visitor, owner):
    assert b"Download a backup" not in moderator.get("/admin/").content
    assert moderator.post("/admin/backup/").status_code == 403
    assert "/login/" in visitor.post("/admin/backup/").url
    assert owner.get("/admin/backup/")["Location"] == "/admin/"
