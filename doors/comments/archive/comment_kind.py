"""Comments, which have threads, parents and counts to keep right, and may have been deleted."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Length

from doors.comments.archive.faults import Damaged
from doors.comments.archive.kinds import Kind, Row, Values
from doors.comments.archive.plan import Plan
from doors.comments.archive.summary import ALREADY_HERE, Summary
from doors.comments.database.bulk_insert import insert_many
from doors.comments.database.ids import new_version
from doors.comments.database.transactions import writing
from doors.comments.models import HONEYPOT, VISIBLE, Comment, Status, Thread, Tombstone
from doors.comments.spam import known_spam

# JSON writes a character as twelve at most, so this many always fit in a line of version 1.
SURELY_SHORT = 7000


class Comments(Kind):
    slug_field = "thread_id"

    def version_needed(self) -> int:
        long = self.stored.alias(length=Length("body")).filter(length__gt=SURELY_SHORT)
        return 3 if long.exists() else super().version_needed()

    def records(self) -> Iterator[Values]:
        yield from self.records_of(self.stored.filter(parent=None))
        yield from self.records_of(self.stored.exclude(parent=None))

    def add_to(self, plan: Plan, row: Row) -> None:
        """Replies are spooled apart, and stored after every parent."""
        comment = row.values
        if comment["status"] == Status.SPAM and comment.get("reason") != HONEYPOT:
            comment["spam_hash"] = known_spam.hash_of(comment["body"])
        spool = plan.spools["reply" if comment["parent_id"] else self.name]
        spool.append(row, len(comment["body"]))

    def outline(self, row: Row) -> tuple[Any, ...]:
        return (row.values["thread_id"], row.values["parent_id"], *super().outline(row))

    def batches(self, plan: Plan) -> Iterator[list[Row]]:
        yield from plan.spools[self.name].batches()
        yield from plan.spools["reply"].batches()

    def check(self, plan: Plan, rows: list[Row]) -> None:
        super().check(plan, rows)
        for row in rows:
            if parent := row.values["parent_id"]:
                outline = plan.outlines[self.name].get(parent)
                outline = outline or self.stored.values_list("thread", "parent").get(pk=parent)
                if outline[:2] != (row.values["thread_id"], None):
                    raise Damaged(row.line, "its parent is a reply, or is on another door.")

    def sift(self, rows: list[Row], summary: Summary) -> list[Row]:
        missing = self.missing(rows)
        deleted = deleted_among(row.values["id"] for row in missing)
        new = [row for row in missing if row.values["id"] not in deleted]
        summary.added[self.name] += len(new)
        summary.left_out[ALREADY_HERE] += len(rows) - len(missing)
        summary.left_out["comment", "deleted here"] += len(deleted)
        return new

    @writing()
    def store(self, rows: list[Row]) -> None:
        comments = placed_by_parents([row.values for row in rows])
        insert_many(Comment, comments)
        # In each batch, so that an import that is stopped leaves the counts right.
        shown = [comment for comment in comments if comment["status"] in VISIBLE]
        slugs = [comment["thread_id"] for comment in shown]
        parents = [comment["parent_id"] for comment in shown if comment["parent_id"]]
        count_up(Thread.objects.all(), "count", Counter(slugs), version=new_version())
        count_up(Comment.objects.all(), "reply_count", Counter(parents))


class AboutComments(Kind):
    """Reports and changes, which go when their comment is deleted."""

    def sift(self, rows: list[Row], summary: Summary) -> list[Row]:
        deleted = deleted_among(row.values["comment_id"] for row in rows)
        kept = [row for row in rows if row.values["comment_id"] not in deleted]
        summary.left_out[self.name, "of comments deleted here"] += len(rows) - len(kept)
        return super().sift(kept, summary)


class Tombstones(Kind):
    def missing(self, rows: list[Row]) -> list[Row]:
        """An import deletes nothing, so a comment that is here gets no tombstone."""
        ids = [row.values["id"] for row in rows]
        alive = set(Comment.objects.filter(pk__in=ids).values_list("pk", flat=True))
        return [row for row in super().missing(rows) if row.values["id"] not in alive]


def deleted_among(ids: Iterable[int | None]) -> set[int]:
    return set(Tombstone.objects.filter(pk__in=set(ids)).values_list("pk", flat=True))


def placed_by_parents(comments: list[Values]) -> list[Values]:
    """A reply joins its parent wherever that now is, and stands alone if it was deleted."""
    parents = Comment.objects.filter(pk__in={comment["parent_id"] for comment in comments} - {None})
    places = {
        pk: {"thread_id": slug, "parent_id": root or pk}
        for pk, slug, root in parents.values_list("pk", "thread", "parent")
    }
    alone = {"parent_id": None, "in_reply_to": None}
    return [
        comment | places.get(comment["parent_id"], alone) if comment["parent_id"] else comment
        for comment in comments
    ]


def count_up(rows: QuerySet[Any], count: str, steps: Mapping[Any, int], **also: int) -> None:
    """Add to the count of the row with each key. Counting afresh takes ever longer."""
    by_step = defaultdict(list)
    for key, step in steps.items():
        by_step[step].append(key)
    for step, same in by_step.items():
        rows.filter(pk__in=same).update(**{count: F(count) + step}, **also)


@writing()
def move(ids: list[int], slug: str) -> None:
    """Take these comments, with their replies, to another thread, and leave no empty one."""
    moved = Comment.objects.filter(Q(pk__in=ids) | Q(parent__in=ids))
    sources = set(moved.values_list("thread", flat=True))
    shown = Counter(moved.visible().values_list("thread", flat=True))
    moved.update(thread=slug)
    steps = {old: -count for old, count in shown.items()} | {slug: shown.total()}
    count_up(Thread.objects.all(), "count", steps, version=new_version())
    Thread.objects.filter(slug__in=sources, comment=None).delete()
