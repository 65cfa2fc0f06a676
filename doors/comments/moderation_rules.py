"""Door policies, ends of bans and blocked words as text by key, so that one log can undo any."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from doors.comments.database.ids import new_version
from doors.comments.models import Ban, BlockedWord, Rule, Thread

BLOCKED = "blocked"
BATCH = 500

# A key that is missing has the empty value.
Values = dict[str, str]


class Store(NamedTuple):
    read: Callable[[], Values]
    write: Callable[[Values], None]


def read_policies() -> Values:
    return dict(Thread.objects.values_list("slug", "policy"))


def write_policies(values: Values) -> None:
    for slug, policy in values.items():
        Thread.objects.filter(slug=slug).update(policy=policy, version=new_version())


def as_text(end: datetime | None) -> str:
    return end.astimezone(UTC).isoformat() if end else ""


def read_ban_ends() -> Values:
    return {str(pk): as_text(end) for pk, end in Ban.objects.values_list("pk", "until")}


def write_ban_ends(values: Values) -> None:
    for pk, end in values.items():
        Ban.objects.filter(pk=pk).update(until=end or None)


def read_blocked_words() -> Values:
    return dict.fromkeys(BlockedWord.objects.values_list("word", flat=True), BLOCKED)


def write_blocked_words(values: Values) -> None:
    added = [BlockedWord(word=word) for word, value in values.items() if value]
    BlockedWord.objects.bulk_create(added, batch_size=BATCH)
    dropped = [word for word, value in values.items() if not value]
    for start in range(0, len(dropped), BATCH):
        BlockedWord.objects.filter(word__in=dropped[start : start + BATCH]).delete()


STORES: dict[str, Store] = {
    Rule.POLICY: Store(read_policies, write_policies),
    Rule.BAN_END: Store(read_ban_ends, write_ban_ends),
    Rule.BLOCKED_WORD: Store(read_blocked_words, write_blocked_words),
}
