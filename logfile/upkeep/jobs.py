"""The site's regular jobs. A thread in each worker looks for those that are due."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from io import StringIO

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.models import Comment
from doors.uploads.damage import DamagedGames
from logfile.database import locks
from logfile.models import Job

LOOK_EVERY_SECONDS = 20
DAY = timedelta(days=1)
BETWEEN_DIGESTS = timedelta(minutes=3)
BACKUPS_KEPT = 14
EXPECTED_FAULTS = (CommandError, OSError, *DATABASE_ERRORS)

logger = logging.getLogger(__name__)


def digest_interval() -> timedelta:
    return BETWEEN_DIGESTS if Comment.objects.waiting().filter(mailed=False).exists() else DAY


@dataclass(frozen=True)
class Task:
    command: str
    arguments: tuple[str, ...] = ()
    interval: Callable[[], timedelta] = lambda: DAY
    retry_after: timedelta = timedelta(minutes=30)

    def is_due(self, server_started: datetime) -> bool:
        job = Job.objects.filter(name=self.command).first()
        if job is None or job.ended is None:
            return True
        # Also if it lies ahead: the clock was wrong, and we must not wait for that day.
        since = abs(timezone.now() - job.ended)
        if not job.did_its_work:
            # A restart is how the owner mends a setting.
            return job.ended < server_started or since >= self.retry_after
        return since >= self.interval()

    def run(self) -> None:
        # Noted first, so that nothing runs which could not be noted, and would run at every look.
        job, _ = Job.objects.update_or_create({"ended": None}, name=self.command)
        try:
            call_command(self.command, *self.arguments, stdout=StringIO())
        except Exception as error:  # A bug in one job must be shown, and not stop the others.
            job.failure = " ".join(str(error).split()) or type(error).__name__
            is_bug = not isinstance(error, EXPECTED_FAULTS)
            logger.error("The %s failed: %s", self.command, job.failure, exc_info=is_bug)
            # To try again would only write one more copy every half hour.
            is_done = isinstance(error, DamagedGames)
        else:
            job.failure, is_done = "", True
        job.ended = timezone.now()
        if is_done:
            job.succeeded = job.ended
        job.save()


def tasks() -> list[Task]:
    """Tidying comes before the backup, which would keep what is to be forgotten."""
    digest = Task("digest", interval=digest_interval, retry_after=BETWEEN_DIGESTS)
    daily = [Task("tidy"), Task("backup", (f"--keep={BACKUPS_KEPT}", "--or-fewer"))]
    return [digest, *daily] if settings.LOGFILE_MAIL_SERVER else daily


def run_what_is_due(server_started: datetime) -> None:
    if not any(task.is_due(server_started) for task in tasks()):
        return
    with locks.turn_at_upkeep() as is_our_turn:
        for task in tasks():
            # Asked again, since another worker may just have had its turn.
            if is_our_turn and task.is_due(server_started):
                task.run()


def start(server_started: datetime) -> None:
    def look_for_ever() -> None:
        while True:
            time.sleep(LOOK_EVERY_SECONDS)
            try:
                run_what_is_due(server_started)
            except (OSError, *DATABASE_ERRORS) as error:
                logger.warning("Upkeep must wait: %s", error)
            finally:
                connection.close()

    threading.Thread(target=look_for_ever, name="upkeep", daemon=True).start()
