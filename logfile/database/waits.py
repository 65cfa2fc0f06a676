"""How long this thread may wait for the database. The backends obey, and note if they gave up."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper

from doors.comments.database.transactions import LOCK_SECONDS

# PostgreSQL answers any query of a visitor's in a few milliseconds, unless it has stopped.
ANSWER_SECONDS = 3
NO_ANSWER = "the database does not answer"


@dataclass
class WaitLimits:
    """The defaults are those of a command."""

    lock_seconds: float = LOCK_SECONDS
    answer_seconds: float = math.inf
    # If set, every query fails at once with these words.
    refusal: str = ""
    gave_up_on_lock: bool = False
    gave_up_on_answer: bool = False

    def give_up_on_answer(self) -> None:
        self.gave_up_on_answer, self.refusal = True, NO_ANSWER


limits_of_thread: ContextVar[WaitLimits] = ContextVar("wait_limits")


def current() -> WaitLimits:
    return limits_of_thread.get(None) or WaitLimits()


@contextmanager
def limited_to(limits: WaitLimits) -> Iterator[WaitLimits]:
    outer = limits_of_thread.set(limits)
    try:
        yield limits
    finally:
        limits_of_thread.reset(outer)


class LimitedBackend(BaseDatabaseWrapper):
    @property
    def lock_seconds(self) -> float:
        """The comments app asks this before it waits for PostgreSQL's write lock."""
        return current().lock_seconds

    def connect(self) -> None:
        raise_any_refusal()
        super().connect()

    def close_if_health_check_failed(self) -> Any:
        # Django calls this before every query and every transaction.
        raise_any_refusal()
        return super().close_if_health_check_failed()


def raise_any_refusal() -> None:
    if refusal := current().refusal:
        raise OperationalError(refusal)
