from django.db import connection


def set_spam_hashes(hashes_and_ids: list[tuple[str, int]]) -> None:
    """`bulk_update` takes 18 times as long, and every post waits for a bulk decision."""
    query = "UPDATE comments_comment SET spam_hash = %s WHERE id = %s"
    with connection.cursor() as cursor:
        cursor.executemany(query, hashes_and_ids)
