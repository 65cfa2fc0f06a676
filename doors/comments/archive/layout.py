"""The export format: its versions, and each type of record that the comments app has."""

from collections.abc import Callable

from django.core.exceptions import ValidationError

from doors.comments.archive import values
from doors.comments.archive.comment_kind import AboutComments, Comments, Tombstones
from doors.comments.archive.kinds import Kind, Values
from doors.comments.archive.thread_kind import PageAddresses, Threads
from doors.comments.models import (
    Ban,
    BlockedWord,
    Change,
    Comment,
    Decision,
    PageAddress,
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
    Threads(
        "thread", Thread, ["slug", "policy"], optional={"title": 4, "address": 4, "merged_into": 4}
    ),
    PageAddresses("page_address", PageAddress, ["key", "thread", "imported"], version=4),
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
