"""How long this thread will wait for the database. The backends read it, and note what they met."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, cast

from django.db import DEFAULT_DB_ALIAS, OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from doors.comments.database.transactions import LOCK_SECONDS

# PostgreSQL answers any query of a visitor's in a few milliseconds, unless it has stopped.
SILENCE_SECONDS = 3
SILENT = "the database does not answer"


@dataclass
class Patience:
    """The defaults are those of a command."""

    lock_seconds: float = LOCK_SECONDS
    silence_seconds: float = math.inf
    # If set, every query fails at once with these words.
    refusal: str = ""
    met_lock: bool = False
    met_silence: bool = False

    def note_silence(self) -> None:
        self.met_silence, self.refusal = True, SILENT


class OfThisThread(threading.local):
    patience: Patience | None = None


this_thread = OfThisThread()


def current() -> Patience:
    return this_thread.patience or Patience()


@contextmanager
def limited_to(patience: Patience) -> Iterator[Patience]:
    outer, this_thread.patience = this_thread.patience, patience
    try:
        yield patience
    finally:
        this_thread.patience = outer


class ImpatientWrapper(BaseDatabaseWrapper):
    @property
    def lock_seconds(self) -> float:
        return current().lock_seconds

    def connect(self) -> None:
        raise_any_refusal()
        super().connect()

    def close_if_health_check_failed(self) -> Any:
        # Django calls this before every query and every transaction.
        raise_any_refusal()
        return super().close_if_health_check_failed()

    def check_room(self) -> None:
        """Raise a database error unless a post could be written. Stores nothing."""
        raise NotImplementedError

    def exclude_others(self) -> bool:
        """Keep every other connection out until this one closes. False if another is open."""
        raise NotImplementedError


def database() -> ImpatientWrapper:
    return cast(ImpatientWrapper, connections[DEFAULT_DB_ALIAS])


def raise_any_refusal() -> None:
    if this_thread.patience and this_thread.patience.refusal:
        raise OperationalError(this_thread.patience.refusal)
