"""Knows a text that has been marked as spam, by a hash that only spam needs."""

from hashlib import blake2b

from django.db.models import QuerySet

from doors.comments.database.prepared import prepared
from doors.comments.database.spam_hashes import set_spam_hashes
from doors.comments.database.transactions import writing
from doors.comments.models import Comment, Status
from doors.comments.spam import disguises

BATCH = 500


def hash_of(body: str) -> str:
    return blake2b(disguises.skeleton(body).encode(), digest_size=8).hexdigest()


@prepared
def first_with(spam_hash: str) -> QuerySet[Comment, tuple[int]]:
    return Comment.objects.filter(status=Status.SPAM, spam_hash=spam_hash).values_list("pk")[:1]


def contains(body: str) -> bool:
    return bool(first_with(hash_of(body)))


def catch_up() -> None:
    """Hash the spam that has no hash yet, however it came into the database."""
    unhashed = Comment.objects.marked_as_spam().filter(spam_hash="").values_list("pk", "body")
    while unhashed.exists():
        with writing():
            set_spam_hashes([(hash_of(body), pk) for pk, body in unhashed[:BATCH]])
