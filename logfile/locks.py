"""What keeps processes out of each other's way. Each lock ends with its holder, even in a crash."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from fcntl import LOCK_EX, LOCK_NB, LOCK_SH, flock
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from doors.comments.database import sql
from logfile.database import patience

START_LOCK = 0x4C4F4701
UPKEEP_LOCK = 0x4C4F4704
STOP_IT = "A restore now could lose comments, so nothing was changed. Stop it, and try again."


@contextmanager
def opened(path: Path) -> Iterator[int]:
    """A folder, or a file that is made if need be."""
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR | os.O_CREAT, 0o600)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def is_taken_now(descriptor: int) -> bool:
    try:
        flock(descriptor, LOCK_EX | LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def one_start_on_this_machine() -> Iterator[None]:
    with opened(settings.DATA_DIR / "start.lock") as lock:
        flock(lock, LOCK_EX)
        yield


@contextmanager
def one_start_on_this_database() -> Iterator[None]:
    """Two servers must not both migrate."""
    with one_start_on_this_machine():
        try:
            if connection.vendor == "postgresql":
                sql.execute("SELECT pg_advisory_lock(%s)", START_LOCK)
            yield
        finally:
            connection.close()


@contextmanager
def turn_at_upkeep() -> Iterator[bool]:
    """Gives False, without waiting, if a worker on any machine has the turn."""
    if connection.vendor == "sqlite":
        with opened(Path(connection.settings_dict["NAME"]).with_name("upkeep.lock")) as lock:
            yield is_taken_now(lock)
        return
    try:
        yield sql.column("SELECT pg_try_advisory_lock(%s)", UPKEEP_LOCK)[0]
    finally:
        connection.close()


def mark_site_running() -> None:
    """Until this process and its workers have ended. Waits for a restore to finish."""
    flock(os.open(settings.DATA_DIR, os.O_RDONLY), LOCK_SH)


@contextmanager
def site_stopped() -> Iterator[None]:
    with opened(settings.DATA_DIR) as lock:
        if not is_taken_now(lock):
            raise CommandError(f"The site is running. {STOP_IT}")
        yield


def require_sole_connection() -> None:
    """For a server elsewhere, or a command. One that connects later is refused until we end."""
    if not patience.database().exclude_others():
        raise CommandError(f"A running site or a command is using the database. {STOP_IT}")
