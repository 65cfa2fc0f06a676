"""The figures for a door's plot of plays."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from doors.models import Door

DAYS = 30


def of_plays(door: Door) -> dict[str, Any]:
    counts = dict(door.plays.values_list("day", "count"))
    days = [timezone.localdate() - timedelta(days=ago) for ago in reversed(range(DAYS))]
    by_day = [(day, counts.get(day, 0)) for day in days]
    lately = [count for _, count in by_day]
    return {
        "by_day": by_day,
        "most": max(lately),
        "lately": sum(lately),
        "ever": sum(counts.values()),
    }
