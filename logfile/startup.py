"""What `serve` does before it serves. What the database or the disk refuses, workers do later."""

import logging
import mmap
import os
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from doors import catalogue
from doors.checks import check_doors
from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.spam.learner.worker import learner
from logfile import backups, environment, keys, locks, static_files, upkeep
from logfile.database import outages
from logfile.database.patience import Patience, limited_to

LOCK_SECONDS = 5
RETRY_SECONDS = 2

logger = logging.getLogger(__name__)


@contextmanager
def unless_disk_is_full() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if not environment.is_disk_full(error):
            raise


def prepare_doors() -> None:
    with unless_disk_is_full(), locks.one_start_on_this_machine():
        note, sources = settings.DATA_DIR / "static-cache.digest", static_files.digest_of_sources()
        if environment.noted(note) != f"{sources} {static_files.digest_of_collection()}":
            # In a process of its own, or every worker would inherit the 35 MB that it takes.
            with ProcessPoolExecutor(1, get_context("fork")) as child:
                child.submit(publish_doors).result()
            note.write_text(f"{sources} {static_files.digest_of_collection()}")
        return
    logger.warning("The disk is full, so static files are served unpacked until the next start.")
    static_files.serve_uncollected()
    require_whole_doors()


def publish_doors() -> None:
    static_files.collect()
    require_whole_doors()


def require_whole_doors() -> None:
    for fault in check_doors():
        raise CommandError(fault.msg)


class Start:
    def __init__(self) -> None:
        self.time = timezone.now()
        self.backup: Path | None = None
        self.how_to_sign_in = "once the database can be used"
        self.fault = ""
        self.can_read = False
        # A byte that all workers share, so that they recover together.
        self.is_done = mmap.mmap(-1, 1)

    def try_database(self) -> None:
        with limited_to(Patience(LOCK_SECONDS)):
            try:
                self.prepare_database()
            except (CommandError, OSError, *DATABASE_ERRORS) as error:
                fault = " ".join(str(error).split())
                if fault != self.fault:
                    logger.error("Cannot use the database yet, and will keep trying: %s", fault)
                self.fault, self.can_read = fault, is_readable()
            else:
                self.fault = ""
            finally:
                connection.close()

    def prepare_database(self) -> None:
        if not has_secret_key():
            settings.SECRET_KEY = environment.kept_secret(settings.SECRET_KEY_FILE)
        with locks.one_start_on_this_database():
            if self.is_done[0]:
                return
            # One copy will do, however often a migration fails.
            self.backup = self.backup or backups.back_up_if_outdated()
            backups.migrate()
            keys.note_key()
            self.how_to_sign_in = first_account()
            # So that the workers know the doors even if the database goes before their first page.
            catalogue.read()
            self.is_done[0] = True
            if self.fault:
                logger.warning("The database is ready. Sign in %s.", self.how_to_sign_in)

    def go_on_in_worker(self) -> None:
        if self.fault:
            outage = outages.of_writing if self.can_read else outages.of_reading
            outage.begin(self.fault, self.keep_trying)
        else:
            self.start_threads()

    def keep_trying(self) -> None:
        self.try_database()
        while self.fault:
            next_try = time.monotonic() + RETRY_SECONDS
            while time.monotonic() < next_try and not self.is_done[0]:
                time.sleep(0.02)
            self.try_database()
        self.start_threads()

    def start_threads(self) -> None:
        # Learn before the first post, which would otherwise wait for it.
        learner.start_watching()
        if settings.LOGFILE_UPKEEP:
            upkeep.start(self.time)


def has_secret_key() -> bool:
    try:
        return bool(settings.SECRET_KEY)
    except ImproperlyConfigured:
        return False


def is_readable() -> bool:
    """Whether pages can show comments meanwhile, as when the database is only full or locked."""
    with suppress(*DATABASE_ERRORS):
        executor = MigrationExecutor(connection)
        return has_secret_key() and not executor.migration_plan(executor.loader.graph.leaf_nodes())
    return False


def first_account() -> str:
    """Make an account if there is none, and say how to sign in."""
    password_file = settings.DATA_DIR / "admin-password"
    if not User.objects.exists():
        name = environment.read("DJANGO_SUPERUSER_USERNAME", str, "admin")
        email = environment.read("DJANGO_SUPERUSER_EMAIL", str, "")
        given = os.environ.get("DJANGO_SUPERUSER_PASSWORD")
        password = given or environment.kept_secret(password_file)
        User.objects.create_superuser(name, email, password)
        if given:
            return f"as {name}, with the password in DJANGO_SUPERUSER_PASSWORD"
    if password_file.exists():
        name = User.objects.earliest("pk").username
        return f"as {name}; the first password is in {password_file}"
    return "with your account; `logfile changepassword NAME` sets a new password"
