"""The piles that a moderator can clear at a stroke."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from doors.comments.models import CommentQuerySet, Status
from doors.comments.spam import screening

SIGNS_OF_SPAM = (screening.KNOWN_SPAM, screening.LEARNED)
LATELY = timedelta(days=7)


def likely_spam(comments: CommentQuerySet) -> CommentQuerySet:
    signs = [Q(reason__contains=sign) for sign in SIGNS_OF_SPAM]
    return comments.waiting().filter(Q(*signs, _connector=Q.OR))


def unread(comments: CommentQuerySet) -> CommentQuerySet:
    """Where the spam that screening missed is. An id is a microsecond, and has an index."""
    since = int((timezone.now() - LATELY).timestamp() * 1_000_000)
    return comments.filter(status=Status.PUBLISHED, pk__gt=since)
