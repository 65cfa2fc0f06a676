"""The export format: its versions, and each type of record that the comments app has."""

from collections.abc import Callable

from django.core.exceptions import ValidationError

from doors.comments.archive import values
from doors.comments.archive.comment_kind import AboutComments, Comments, Tombstones
from doors.comments.archive.kinds import Kind, Row, Values, differing
from doors.comments.archive.summary import Summary
from doors.comments.database.transactions import writing
from doors.comments.models import (
    Ban,
    BlockedWord,
    Change,
    Comment,
    Decision,
    Policy,
    Report,
    Rule,
    RuleChange,
    Thread,
    Tombstone,
)

FORMAT = "logfile-doors-comments"
# The longest line of each version. The longer holds version 3's door with two pages of 20 MB.
LINE_LIMITS = {1: 100_000, 2: 100_000, 3: 60_000_000, 4: 60_000_000}
VERSIONS = tuple(LINE_LIMITS)


class Threads(Kind):
    """One that is here takes the file's policy only while it has no comments."""

    slug_field = "slug"

    def version_needed(self) -> int:
        return 2 if self.stored.filter(policy=Policy.NEWCOMERS).exists() else 1

    def rows_to_store(self, rows: list[Row], summary: Summary) -> list[Row]:
        new = super().rows_to_store(rows, summary)
        here = self.here(rows).in_bulk()
        for row in rows:
            thread = here.get(self.key_of(row))
            if thread and thread.policy != row.values.get("policy", thread.policy):
                if Comment.objects.filter(thread=thread).exists():
                    policy = {"policy": thread.policy}
                    summary.differences += differing(f"thread {thread.slug}", policy, row.values)
                else:
                    new.append(row)
        return new

    @writing()
    def store(self, rows: list[Row]) -> None:
        Thread.objects.bulk_create(
            [Thread(**row.values) for row in rows],
            update_conflicts=True,
            unique_fields=["slug"],
            update_fields=["policy", "version"],
        )


class RuleChanges(Kind):
    def rename(self, values: Values, new_slug: Callable[[str], str]) -> None:
        if values["rule"] == Rule.POLICY:
            values["key"] = new_slug(values["key"])

    def clean(self, record: Values) -> Values:
        """An undo would store these values, so they must be ones that their rule can have."""
        cleaned = super().clean(record)
        rule, key = cleaned["rule"], cleaned["key"]
        for value in (cleaned["before"], cleaned["after"]):
            if rule == Rule.POLICY:
                values.clean(Thread._meta.get_field("policy"), value)
            elif rule == Rule.BLOCKED_WORD:
                values.clean(BlockedWord._meta.get_field("word"), key)
            elif not key.isascii() or not key.isdecimal():
                raise ValidationError('"key": it must be the id of a ban.')
            elif value:
                values.moment(value)
        return cleaned


# Each after those that it points at.
KINDS = (
    Threads("thread", Thread, ["slug", "policy"]),
    Kind("blocked_word", BlockedWord, ["word"]),
    Comments(
        "comment",
        Comment,
        [
            *("id", "thread", "parent", "name", "body", "from_site", "created", "edited"),
            *("status", "reason", "visitor", "fingerprint", "mailed"),
        ],
        optional={"in_reply_to": 2, "cause": 4},
        compared=["status", "name", "body"],
    ),
    AboutComments(
        "report", Report, ["id", "comment", "visitor", "created"], optional={"network": 2}
    ),
    Kind(
        "ban",
        Ban,
        ["id", "visitor", "status", "created", "until", "note"],
        compared=["status", "until"],
    ),
    Kind(
        "decision",
        Decision,
        ["id", "who", "created", "summary", "undone"],
        optional={"is_undo": 4, "original_summary": 4},
        compared=["undone"],
    ),
    AboutComments("change", Change, ["id", "decision", "comment", "ban", "before", "after"]),
    RuleChanges(
        "rule_change", RuleChange, ["id", "decision", "rule", "key", "before", "after"], version=2
    ),
    Tombstones("tombstone", Tombstone, ["id", "fingerprint"], version=3),
)
