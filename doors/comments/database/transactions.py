"""One writer at a time, and readers that keep no writer waiting."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from django.db import DatabaseError, InterfaceError, connection, transaction

from doors.comments.database.pauses import with_pauses

DATABASE_ERRORS = (DatabaseError, InterfaceError)
WRITE_LOCK = 0x4C4F4702
LOCK_SECONDS = 15
ROWS_IN_A_TURN = 200


@contextmanager
def writing() -> Iterator[None]:
    """One writer at a time on every machine, so that what a check read still holds at commit."""
    with transaction.atomic():
        take_write_lock()
        yield


def write_in_turns(ids: Sequence[int], write: Callable[[Sequence[int]], object]) -> None:
    """Hand `write` a few ids at a time, under the lock, and let posts through in between."""
    for start in with_pauses(range(0, len(ids), ROWS_IN_A_TURN)):
        with writing():
            write(ids[start : start + ROWS_IN_A_TURN])


def take_write_lock() -> None:
    """Until this transaction ends. On SQLite an IMMEDIATE transaction holds it already."""
    if connection.vendor == "postgresql":
        # A project's backend can say how long this thread should wait.
        seconds = getattr(connection, "lock_seconds", LOCK_SECONDS)
        with connection.cursor() as cursor:
            cursor.execute(f"SET LOCAL lock_timeout = '{seconds}s'")
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [WRITE_LOCK])


@contextmanager
def snapshot() -> Iterator[None]:
    """Read as of one instant. An IMMEDIATE `atomic` would keep every poster waiting."""
    isolation = "" if connection.vendor == "sqlite" else " ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN{isolation}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
