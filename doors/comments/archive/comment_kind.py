"""Comments, which have threads, parents and counts to keep right, and may have been deleted."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Length

from doors.comments.archive.faults import Damaged
from doors.comments.archive.kinds import Kind, Row, Values, WorkingCopy
from doors.comments.archive.summary import ALREADY_HERE, Summary
from doors.comments.archive.thread_kind import after_merges
from doors.comments.database.bulk_insert import insert_many
from doors.comments.database.ids import new_version
from doors.comments.database.transactions import writing
from doors.comments.merging import merge
from doors.comments.models import VISIBLE, Cause, Comment, Status, Thread, Tombstone
from doors.comments.spam import known_spam

# JSON writes a character as twelve at most, so this many always fit in a line of version 1.
SURELY_SHORT = 7000
PLACEHOLDER = {"status": Status.DELETED, "mailed": True}


class Comments(Kind):
    slug_field = "thread_id"

    def version_needed(self) -> int:
        if self.stored.filter(status=Status.DELETED).exists():
            return 4
        long = self.stored.alias(length=Length("body")).filter(length__gt=SURELY_SHORT)
        return max(3 if long.exists() else 1, super().version_needed())

    def records(self) -> Iterator[Values]:
        yield from self.records_of(self.stored.filter(parent=None))
        yield from self.records_of(self.stored.exclude(parent=None))

    def clean(self, record: Values) -> Values:
        comment = super().clean(record)
        if bool(comment["body"]) == (comment["status"] == Status.DELETED):
            raise ValidationError('"body": it must be empty if, and only if, it was deleted.')
        return comment

    def rank(self, row: Row) -> int:
        """Replies come after every parent."""
        return bool(row.values["parent_id"])

    def identity(self, row: Row) -> object:
        return row.values["thread_id"], row.values["parent_id"], row.values["created"]

    def check(self, copy: WorkingCopy, rows: list[Row]) -> None:
        super().check(copy, rows)
        for row in rows:
            if pk := row.values["parent_id"]:
                in_file = copy[self.name].get(pk)
                parent = in_file.values if in_file else self.stored.values().get(pk=pk)
                if parent["parent_id"] or parent["thread_id"] != row.values["thread_id"]:
                    raise Damaged(row.line, "its parent is a reply, or is on another thread.")

    def here(self, rows: list[Row]) -> QuerySet[Comment]:
        return super().here(rows).exclude(status=Status.DELETED)

    def rows_to_store(self, rows: list[Row], summary: Summary) -> list[Row]:
        missing = self.missing(rows)
        deleted = deleted_among(row.values["id"] for row in missing)
        new = [row for row in missing if row.values["id"] not in deleted]
        summary.added[self.name] += len(new)
        summary.left_out[ALREADY_HERE] += len(rows) - len(missing)
        summary.left_out["comment", "deleted here"] += len(deleted)
        if len(missing) < len(rows):
            summary.differences += self.differences([row for row in rows if row.values["body"]])
        return new

    def store(self, rows: list[Row]) -> None:
        for comment in (row.values for row in rows):
            if comment["status"] == Status.SPAM and comment.get("cause") != Cause.HONEYPOT:
                comment["spam_hash"] = known_spam.hash_of(comment["body"])
        with writing():
            comments = placed_by_parents(after_merges(rows))
            insert_many(Comment, comments)
            # In each batch, so that an import that is stopped leaves the counts right.
            shown = [comment for comment in comments if comment["status"] in VISIBLE]
            slugs = Counter(comment["thread_id"] for comment in shown)
            parents = Counter(comment["parent_id"] for comment in shown if comment["parent_id"])
            count_up(Thread.objects.all(), "count", slugs, version=new_version())
            count_up(self.stored, "reply_count", parents)


class AboutComments(Kind):
    """Reports and changes, which go when their comment is deleted."""

    def rows_to_store(self, rows: list[Row], summary: Summary) -> list[Row]:
        deleted = deleted_among(row.values["comment_id"] for row in rows)
        kept = [row for row in rows if row.values["comment_id"] not in deleted]
        summary.left_out[self.name, "of comments deleted here"] += len(rows) - len(kept)
        return super().rows_to_store(kept, summary)


class Tombstones(Kind):
    def rows_to_store(self, rows: list[Row], summary: Summary) -> list[Row]:
        """An import deletes nothing, so a comment that is here gets no tombstone."""
        by_id = {self.key_of(row): row for row in rows}
        for pk in Comment.objects.filter(pk__in=by_id).values_list("pk", flat=True):
            summary.differences.append(f"comment {pk}: it is here, and deleted in the file")
            del by_id[pk]
        return super().rows_to_store(list(by_id.values()), summary)


def deleted_among(ids: Iterable[int | None]) -> set[int]:
    """An import that was stopped can leave a placeholder without its tombstone."""
    wanted = {pk for pk in ids if pk}
    tombstones = Tombstone.objects.filter(pk__in=wanted)
    # There are few, and a range is far quicker to ask for than a list.
    span = (min(wanted, default=0), max(wanted, default=0))
    placeholders = Comment.with_placeholders.filter(status=Status.DELETED, pk__range=span)
    return wanted & {row.pk for row in (*tombstones, *placeholders.only("pk"))}


def placed_by_parents(comments: list[Values]) -> list[Values]:
    """A reply joins its parent wherever that now is. One that was deleted gets a placeholder."""
    ids = {comment["parent_id"] for comment in comments} - {None}
    parents = Comment.with_placeholders.filter(pk__in=ids).values_list("pk", "thread", "parent")
    places = {pk: {"thread_id": slug, "parent_id": root or pk} for pk, slug, root in parents}
    absent = ids - places.keys() - {comment["id"] for comment in comments}
    placeholders = {
        pk: {"id": pk, "thread_id": reply["thread_id"], "created": reply["created"]} | PLACEHOLDER
        for reply in comments
        if (pk := reply["parent_id"]) in absent
    }
    placed = [comment | places.get(comment["parent_id"], {}) for comment in comments]
    return [*placeholders.values(), *placed]


def count_up(rows: QuerySet[Any], count: str, steps: Mapping[Any, int], **also: int) -> None:
    """Add to the count of the row with each key. Counting afresh takes ever longer."""
    by_step = defaultdict(list)
    for key, step in steps.items():
        by_step[step].append(key)
    for step, same in by_step.items():
        rows.filter(pk__in=same).update(**{count: F(count) + step}, **also)


@writing()
def move(ids: list[int], slug: str) -> None:
    """Take these comments, with their replies, to another thread, and list no empty one."""
    moved = Comment.with_placeholders.filter(Q(pk__in=ids) | Q(parent__in=ids))
    sources = set(moved.values_list("thread", flat=True))
    shown = Counter(moved.visible().values_list("thread", flat=True))
    moved.update(thread=slug)
    steps = {old: -count for old, count in shown.items()} | {slug: shown.total()}
    count_up(Thread.objects.all(), "count", steps, version=new_version())
    for emptied in Thread.objects.filter(slug__in=sources, comment=None):
        merge(emptied.slug, slug)
        # Otherwise it leads on the links that a page has shown.
        if not emptied.url_elsewhere:
            emptied.delete()
