"""Policies, ends of bans and blocked words as text by key, so that one log can undo any."""

from collections.abc import Collection
from datetime import UTC, datetime

from doors.comments.database.ids import new_version
from doors.comments.models import Ban, BlockedWord, Rule, Thread

BLOCKED = "blocked"
BATCH = 500

# A key that is missing has the empty value.
Values = dict[str, str]


def as_text(end: datetime | None) -> str:
    return end.astimezone(UTC).isoformat() if end else ""


def read(rule: Rule, keys: Collection[str]) -> Values:
    """At least the values of these keys."""
    if rule == Rule.POLICY:
        return dict(Thread.objects.filter(slug__in=keys).values_list("slug", "policy"))
    if rule == Rule.BAN_END:
        return {str(pk): as_text(end) for pk, end in Ban.objects.values_list("pk", "until")}
    return dict.fromkeys(BlockedWord.objects.values_list("word", flat=True), BLOCKED)


def write(rule: Rule, values: Values) -> None:
    if rule == Rule.POLICY:
        for slug, policy in values.items():
            Thread.objects.filter(slug=slug).update(policy=policy, version=new_version())
    elif rule == Rule.BAN_END:
        for pk, end in values.items():
            Ban.objects.filter(pk=pk).update(until=end or None)
    else:
        added = [BlockedWord(word=word) for word, value in values.items() if value]
        BlockedWord.objects.bulk_create(added, batch_size=BATCH)
        dropped = [word for word, value in values.items() if not value]
        for start in range(0, len(dropped), BATCH):
            BlockedWord.objects.filter(word__in=dropped[start : start + BATCH]).delete()
