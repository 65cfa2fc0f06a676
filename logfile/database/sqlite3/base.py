"""SQLite, which waits for the write lock only while the writers ahead are getting through."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from doors.comments.database.transactions import LOCK_SECONDS
from logfile.database import lost, waits

# SQLite itself waits this long, and then we decide whether to ask again.
TRY_SECONDS = 0.1


def is_busy(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def retry_while_busy(attempt: Callable[[], Any], database: sqlite3.Connection | None = None) -> Any:
    version = None
    started = last_commit = time.monotonic()
    while True:
        try:
            return attempt()
        except sqlite3.OperationalError as error:
            if not is_busy(error) or (database and database.in_transaction):
                raise
            now, before, version = time.monotonic(), version, database and data_version(database)
            if before is not None and version != before:
                last_commit = now
            if now - last_commit > waits.current().lock_seconds or now - started > LOCK_SECONDS:
                waits.current().gave_up_on_lock = True
                raise


def data_version(database: sqlite3.Connection) -> Any:
    """Changes whenever another connection commits."""
    with suppress(sqlite3.OperationalError):
        return database.execute("PRAGMA data_version").fetchone()


class Cursor(base.SQLiteCursorWrapper):
    def execute(self, query: str, params: Any = None) -> Any:
        return retry_while_busy(partial(super().execute, query, params), self.connection)

    def executemany(self, query: str, param_list: Any) -> Any:
        if self.connection.in_transaction:
            return super().executemany(query, param_list)
        # Each row commits by itself, so each must be retried by itself.
        for params in param_list:
            self.execute(query, params)
        return self


class DatabaseWrapper(waits.LimitedBackend, base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        # SQLite would make an empty file, and delete the log that holds the latest comments.
        if not self.is_usable():
            lost.refuse_if_there_was_a_site(self.vendor, f"{self.settings_dict['NAME']} is missing")
        options = conn_params | {"timeout": TRY_SECONDS}
        return retry_while_busy(partial(super().get_new_connection, options))

    def is_usable(self) -> bool:
        """Asked before each request, since a post would vanish into a file that was deleted."""
        return Path(self.settings_dict["NAME"]).exists()

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=Cursor)

    def _start_transaction_under_autocommit(self) -> None:
        # Django leaves a failed cursor to the garbage collector. If that runs on the thread which
        # has the write lock, it waits for this connection, which is waiting for the write lock.
        with self.cursor() as cursor:
            cursor.execute("BEGIN IMMEDIATE")
