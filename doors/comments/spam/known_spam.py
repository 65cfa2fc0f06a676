"""Knows a text that has been marked as spam, by a hash that only spam needs."""

from hashlib import blake2b

from doors.comments.database.spam_hashes import set_spam_hashes
from doors.comments.database.transactions import writing
from doors.comments.models import Comment, Status
from doors.comments.spam import disguises

BATCH = 500


def hash_of(body: str) -> str:
    return blake2b(disguises.skeleton(body).encode(), digest_size=8).hexdigest()


def contains(body: str) -> bool:
    return Comment.objects.filter(status=Status.SPAM, spam_hash=hash_of(body)).exists()


def catch_up() -> None:
    """Hash the spam that has no hash yet, however it came into the database."""
    unhashed = Comment.objects.marked_as_spam().filter(spam_hash="").values_list("pk", "body")
    while unhashed.exists():
        with writing():
            set_spam_hashes([(hash_of(body), pk) for pk, body in unhashed[:BATCH]])
