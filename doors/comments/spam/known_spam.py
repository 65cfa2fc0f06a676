"""Knows a text that has been marked as spam, by a hash that only spam needs."""

from hashlib import blake2b

from django.db import connection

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
        with writing(), connection.cursor() as cursor:
            hashes = [(hash_of(body), pk) for pk, body in unhashed[:BATCH]]
            # `bulk_update` takes 18 times as long, and every post waits for a bulk decision.
            cursor.executemany("UPDATE comments_comment SET spam_hash = %s WHERE id = %s", hashes)
