"""What the learner is taught, read afresh from the comments."""

from collections.abc import Iterator
from datetime import timedelta
from heapq import merge

from django.db.models import Exists, OuterRef
from django.utils import timezone

from doors.comments.models import Comment, CommentQuerySet, Report, Status
from doors.comments.spam import disguises

UNREPORTED_FOR = timedelta(days=1)
# Of each kind. Spam changes, so the newest teach best, and these bound the time and the memory.
MOST_LESSONS = 3000
MOST_CHARACTERS = 500_000


def lesson(name: str, body: str) -> str:
    return f"{name}\n{body}"


def spam() -> list[str]:
    return newest_texts(Comment.objects.marked_as_spam())


def real() -> list[str]:
    settled = timezone.now() - UNREPORTED_FOR
    published = Comment.objects.filter(status=Status.PUBLISHED, created__lt=settled)
    unreported = published.filter(~Exists(Report.objects.filter(comment=OuterRef("pk"))))
    approved = Comment.objects.filter(status=Status.APPROVED, from_site=False)
    return newest_texts(approved, unreported.exclude(edited__gt=settled))


def newest_texts(*sources: CommentQuerySet) -> list[str]:
    """A text counts once, or a flood of it would be all that is learned and tested."""
    texts: dict[str, str] = {}
    characters = 0
    for _, name, body in merge(*map(newest_first, sources), reverse=True):
        if len(texts) >= MOST_LESSONS or characters >= MOST_CHARACTERS:
            break
        if (same := disguises.skeleton(body)) not in texts:
            texts[same] = lesson(name, body)
            characters += len(body)
    return list(texts.values())


def newest_first(comments: CommentQuerySet, batch: int = 500) -> Iterator[tuple[int, str, str]]:
    """Short queries, so that no cursor stays open. It looks past repeats only so far."""
    rows = comments.order_by("-pk").values_list("pk", "name", "body")
    found = list(rows[:batch])
    for _ in range(10 * MOST_LESSONS // batch):
        yield from found
        if len(found) < batch:
            return
        found = list(rows.filter(pk__lt=found[-1][0])[:batch])
