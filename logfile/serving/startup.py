"""Gets the database ready for `serve`. If it cannot be used yet, the workers keep trying."""

import logging
import mmap
import os
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.core.cache.backends.filebased import FileBasedCache
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from doors import catalogue
from doors.comments import languages
from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.spam import disguises
from doors.comments.spam.learner.worker import learner
from logfile import data_dir, environment
from logfile.database import locks, outages
from logfile.database.lost import LostDatabase
from logfile.database.waits import WaitLimits, limited_to
from logfile.upkeep import backups, jobs, keys

RETRY_SECONDS = 2

logger = logging.getLogger(__name__)


class DatabaseSetup:
    def __init__(self) -> None:
        self.started = timezone.now()
        self.backup: Path | None = None
        self.how_to_sign_in = "once the database can be used"
        self.fault = ""
        self.can_read = False
        learner.cache = FileBasedCache(str(settings.DATA_DIR), {})
        # A byte that all workers share, so that they recover together.
        self.is_done = mmap.mmap(-1, 1)

    def attempt(self, stop_if_lost: bool = False) -> None:
        with limited_to(WaitLimits(outages.POST_LOCK_SECONDS)):
            try:
                self.set_up()
                self.fault = ""
            except (CommandError, OSError, *DATABASE_ERRORS) as error:
                if stop_if_lost and isinstance(error, LostDatabase):
                    raise
                fault = " ".join(str(error).split())
                if fault != self.fault:
                    logger.error("Cannot use the database yet, and will keep trying: %s", fault)
                self.fault, self.can_read = fault, is_readable()
            finally:
                connection.close()

    def set_up(self) -> None:
        # There was no room for one when the settings were read.
        if not has_secret_key():
            settings.SECRET_KEY = data_dir.kept_secret(settings.SECRET_KEY_FILE)
        with locks.one_start_at_a_time():
            if self.is_done[0]:
                return
            # One copy will do, however often a migration fails.
            self.backup = self.backup or backups.back_up_if_outdated()
            backups.migrate()
            keys.note_key()
            self.how_to_sign_in = first_account()
            # So that the workers know the doors even if the database goes before their first page.
            catalogue.read()
            # Or each worker's first posts would wait for these.
            learner.refresh()
            disguises.latin_look_alikes()
            languages.site_badges()
            self.is_done[0] = True
            if self.fault:
                logger.warning("The database is ready. Sign in %s.", self.how_to_sign_in)

    def finish_in_worker(self) -> None:
        if self.fault:
            outage = outages.of_writing if self.can_read else outages.of_reading
            outage.begin(self.fault, self.keep_trying)
        else:
            self.start_threads()

    def keep_trying(self) -> None:
        self.attempt()
        while self.fault:
            next_try = time.monotonic() + RETRY_SECONDS
            while time.monotonic() < next_try and not self.is_done[0]:
                time.sleep(0.02)
            self.attempt()
        self.start_threads()

    def start_threads(self) -> None:
        learner.start_watching()
        if settings.LOGFILE_UPKEEP:
            jobs.start(self.started)


def has_secret_key() -> bool:
    with suppress(ImproperlyConfigured):
        return bool(settings.SECRET_KEY)
    return False


def is_readable() -> bool:
    """Whether pages can show comments meanwhile, as when the database is only full or locked."""
    with suppress(*DATABASE_ERRORS):
        return has_secret_key() and not backups.is_outdated()
    return False


def first_account() -> str:
    """Make an account if there is none, and say how to sign in."""
    password_file = settings.DATA_DIR / "admin-password"
    if not User.objects.exists():
        name = environment.read("DJANGO_SUPERUSER_USERNAME", str, "admin")
        email = environment.read("DJANGO_SUPERUSER_EMAIL", str, "")
        given = os.environ.get("DJANGO_SUPERUSER_PASSWORD")
        User.objects.create_superuser(name, email, given or data_dir.kept_secret(password_file))
        if given:
            return f"as {name}, with the password in DJANGO_SUPERUSER_PASSWORD"
    if password_file.exists():
        name = User.objects.earliest("pk").username
        return f"as {name}; the first password is in {password_file}"
    return "with your account; `logfile changepassword NAME` sets a new password"
