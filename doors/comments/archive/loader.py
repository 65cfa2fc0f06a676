"""An import's steps: copy the whole file, check the copy, and write it a batch at a time."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any

from django.db import IntegrityError, OperationalError, reset_queries
from django.db.models import QuerySet

from doors.comments.archive import comment_kind, thread_kind
from doors.comments.archive.disk_table import DiskTable
from doors.comments.archive.kinds import Kind, Row, WorkingCopy
from doors.comments.archive.summary import Summary
from doors.comments.database.pauses import with_pauses
from doors.comments.models import Comment, PageAddress, Thread

TRIES = 10


def working_copy(kinds: Sequence[Kind], rows: Iterable[Row]) -> WorkingCopy:
    by_name = {kind.name: kind for kind in kinds}
    copy: WorkingCopy = {name: DiskTable() for name in by_name}
    for row in rows:
        kind, table = by_name[row.kind], copy[row.kind]
        if not table.add(kind.key_of(row), row, kind.rank(row)):
            first = table.get(kind.key_of(row))
            if first and kind.identity(first) != kind.identity(row):
                raise kind.clash(row)
    return copy


def check(kinds: Sequence[Kind], copy: WorkingCopy) -> None:
    for kind in kinds:
        for batch in copy[kind.name].batches():
            kind.check(copy, batch)


def write(kinds: Sequence[Kind], copy: WorkingCopy, summary: Summary) -> None:
    """Each batch is whole by itself, so an import that was stopped can be run again."""
    kinds = [kind.within(copy) for kind in kinds]
    batches = ((kind, batch) for kind in kinds for batch in copy[kind.name].batches())
    for kind, batch in with_pauses(batches):
        # Under DEBUG, Django would keep thousands of these long queries.
        reset_queries()
        summary.include(write_until_it_holds(kind, batch, summary.dry_run))


def write_until_it_holds(kind: Kind, rows: list[Row], dry_run: bool) -> Summary:
    for _ in range(TRIES - 1):
        # The database was busy, or a moderator or another import has just changed these rows.
        with suppress(OperationalError, IntegrityError):
            return write_batch(kind, rows, dry_run)
    return write_batch(kind, rows, dry_run)


def write_batch(kind: Kind, rows: list[Row], dry_run: bool) -> Summary:
    summary = Summary()
    if (new := kind.rows_to_store(rows, summary)) and not dry_run:
        kind.store(new)
    return summary


def move_from_doorless_threads(
    copy: WorkingCopy, summary: Summary, destinations: Collection[str], doors: Collection[str]
) -> None:
    """What an earlier import left on a thread with no door goes where this one places it."""
    targets = Thread.objects.after_merges(destinations)

    def strays(rows: QuerySet[Any], batch: list[Row], key: str) -> dict[str, list[Any]]:
        """The keys of the rows to move, by where they go."""
        wanted = {row.values[key]: row.values["thread_id"] for row in batch}
        keys = defaultdict(list)
        for pk, slug in rows.filter(pk__in=wanted).values_list("pk", "thread"):
            # In a dry run, a new thread is not there yet.
            target = targets[wanted[pk]].slug if wanted[pk] in targets else wanted[pk]
            if wanted[pk] in destinations and target != slug and slug not in doors:
                keys[target].append(pk)
        return keys

    for batch in with_pauses(copy["comment"].batches()):
        for slug, ids in strays(Comment.with_placeholders.filter(parent=None), batch, "id").items():
            summary.moved += len(ids)
            if not summary.dry_run:
                comment_kind.move(ids, slug)
    for batch in copy["page_address"].batches():
        for slug, keys in strays(PageAddress.objects.all(), batch, "key").items():
            if not summary.dry_run:
                thread_kind.move_addresses(keys, slug)
