"""Counts plays, by door and day. Nothing about the visitor is read or kept."""

import threading
import time
from collections import Counter
from contextlib import suppress
from datetime import date
from queue import SimpleQueue

from django.db.models import F
from django.utils import timezone

from doors.comments.database.pauses import PAUSE_SECONDS
from doors.comments.database.transactions import DATABASE_ERRORS, writing
from doors.models import Door, PlayCount

arrivals: SimpleQueue[tuple[str, date]] = SimpleQueue()
unwritten: Counter[tuple[str, date]] = Counter()
writer = threading.Lock()


def count(slug: str) -> None:
    """One thread writes for all, and pauses after it, so a crowd of plays holds up no post."""
    arrivals.put((slug, timezone.localdate()))
    while not arrivals.empty() and writer.acquire(blocking=False):
        try:
            unwritten.update(arrivals.get() for _ in range(arrivals.qsize()))
            # What the database cannot take now goes in with the next play.
            with suppress(*DATABASE_ERRORS):
                write(unwritten)
                unwritten.clear()
            time.sleep(PAUSE_SECONDS)
        finally:
            writer.release()


def write(plays: Counter[tuple[str, date]]) -> None:
    with writing():
        for (slug, day), number in plays.items():
            row = PlayCount.objects.filter(door=slug, day=day)
            if not row.update(count=F("count") + number) and Door.objects.filter(slug=slug):
                PlayCount.objects.create(door_id=slug, day=day, count=number)
