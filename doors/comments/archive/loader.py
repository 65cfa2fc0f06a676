"""An import's steps: copy the whole file, check the copy, and write it a batch at a time."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress

from django.db import IntegrityError, OperationalError, reset_queries

from doors.comments.archive import comment_kind
from doors.comments.archive.disk_table import DiskTable
from doors.comments.archive.kinds import Kind, Row, WorkingCopy
from doors.comments.archive.summary import Summary
from doors.comments.database.pauses import with_pauses
from doors.comments.models import Comment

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
    copy: WorkingCopy, summary: Summary, mapped_to: Collection[str], doors: Collection[str]
) -> None:
    """What an earlier import left on a thread with no door goes where `--map` now says."""
    for batch in with_pauses(copy["comment"].batches()):
        wanted = {row.values["id"]: row.values["thread_id"] for row in batch}
        ids_by_target = defaultdict(list)
        roots = Comment.with_placeholders.filter(pk__in=wanted, parent=None)
        for pk, slug in roots.values_list("pk", "thread"):
            if wanted[pk] in mapped_to and wanted[pk] != slug and slug not in doors:
                ids_by_target[wanted[pk]].append(pk)
        for slug, ids in ids_by_target.items():
            summary.moved += len(ids)
            if not summary.dry_run:
                comment_kind.move(ids, slug)
