"""Lets posts through during a long job that writes."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from django.db import connection

T = TypeVar("T")

# SQLite keeps no queue for its lock. A post that waits tries again each tenth of a second at the
# least, so if it misses the gaps between batches, it cannot miss a pause.
WORK_SECONDS = 0.7
PAUSE_SECONDS = 0.11


def with_pauses(batches: Iterable[T]) -> Iterator[T]:
    """The caller writes each batch in a short transaction of its own."""
    pause_at = time.monotonic() + WORK_SECONDS
    for batch in batches:
        if connection.vendor == "sqlite" and time.monotonic() > pause_at:
            time.sleep(PAUSE_SECONDS)
            pause_at = time.monotonic() + WORK_SECONDS
        yield batch
