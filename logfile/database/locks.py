"""What keeps processes out of each other's way. Each lock ends with its holder, even in a crash."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from fcntl import LOCK_EX, LOCK_NB, LOCK_SH, flock
from pathlib import Path

from django.conf import settings
from django.db import connection

# PostgreSQL's advisory locks. 0x4C4F4702 is the comments app's write lock.
START_LOCK = 0x4C4F4701
# Every connection shares this one, and a restore takes it for itself.
IN_USE_LOCK = 0x4C4F4703
UPKEEP_LOCK = 0x4C4F4704


@contextmanager
def file_lock(path: Path, *, wait: bool) -> Iterator[bool]:
    """Gives whether it was had. The path is a folder, or a file that is made if need be."""
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR | os.O_CREAT, 0o600)
    try:
        flock(descriptor, LOCK_EX if wait else LOCK_EX | LOCK_NB)
    except BlockingIOError:
        yield False
    else:
        yield True
    finally:
        os.close(descriptor)


def advisory_lock(function: str, number: int) -> bool:
    """Held until the connection closes."""
    with connection.cursor() as cursor:
        return bool(cursor.execute(f"SELECT {function}({number})").fetchone()[0])


@contextmanager
def one_start_at_a_time() -> Iterator[None]:
    """Two servers must not both migrate. The caller closes the connection."""
    with file_lock(settings.DATA_DIR / "start.lock", wait=True):
        if connection.vendor == "postgresql":
            advisory_lock("pg_advisory_lock", START_LOCK)
        yield


@contextmanager
def turn_at_upkeep() -> Iterator[bool]:
    """Gives False, without waiting, if a worker on any machine has the turn."""
    if connection.vendor == "sqlite":
        path = Path(connection.settings_dict["NAME"]).with_name("upkeep.lock")
        with file_lock(path, wait=False) as is_ours:
            yield is_ours
        return
    try:
        yield advisory_lock("pg_try_advisory_lock", UPKEEP_LOCK)
    finally:
        connection.close()


def mark_site_running() -> None:
    """Until this process and its workers have ended. Waits for a restore to finish."""
    flock(os.open(settings.DATA_DIR, os.O_RDONLY), LOCK_SH)
