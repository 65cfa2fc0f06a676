"""PostgreSQL, given up on when it falls silent. Its own timeouts are no help once it is frozen."""

import time
from collections.abc import Generator
from types import SimpleNamespace
from typing import Any

import psycopg
from django.db.backends.postgresql import base

from logfile.database import waits
from logfile.database.locks import IN_USE_LOCK

Steps = Generator[Any, Any, Any]


class Connection(psycopg.Connection[Any]):
    is_being_checked = False

    def wait(self, gen: Steps, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().wait(self.until_silent(gen), *args, **kwargs)
        except psycopg.errors.LockNotAvailable:
            waits.current().gave_up_on_lock = True
            raise

    def until_silent(self, steps: Steps) -> Steps:
        """psycopg resumes these steps when the socket is ready, and ten times a second if not."""
        limits, heard = waits.current(), time.monotonic()
        seconds = waits.ANSWER_SECONDS if self.is_being_checked else limits.answer_seconds
        try:
            wanted = next(steps)
            while True:
                if ready := (yield wanted):
                    heard = time.monotonic()
                elif time.monotonic() - heard > seconds:
                    limits.give_up_on_answer()
                    self.close()
                    raise psycopg.OperationalError(waits.NO_ANSWER)
                wanted = steps.send(ready)
        except StopIteration as end:
            return end.value


class DatabaseWrapper(waits.LimitedBackend, base.DatabaseWrapper):
    Database: Any = SimpleNamespace(**vars(psycopg) | {"connect": Connection.connect})

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        try:
            return super().get_new_connection(conn_params)
        except psycopg.errors.ConnectionTimeout:
            waits.current().give_up_on_answer()
            raise

    def init_connection_state(self) -> None:
        super().init_connection_state()
        query = f"SELECT pg_try_advisory_lock_shared({IN_USE_LOCK})"
        if not self.connection.execute(query).fetchone()[0]:
            self.close()
            raise psycopg.OperationalError("a backup is being restored")

    def is_usable(self) -> bool:
        """Each request starts with this, so even one that allows slow queries learns quickly."""
        self.connection.is_being_checked = True
        try:
            return super().is_usable()
        finally:
            self.connection.is_being_checked = False
