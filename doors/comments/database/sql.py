"""All of the app's plain SQL: the queries of every page load, post and import, and the locks.

The ORM takes ten times as long to write these as the database takes to answer them, and a post
holds the write lock meanwhile.
"""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

# A control character, so no word holds it.
SEPARATOR = "\x1f"

Row = list[Any]


def ban_ends(visitor: str) -> list[datetime | None]:
    return column(
        "SELECT until FROM comments_ban WHERE visitor = %s AND status = 'banned'", visitor
    )


def creation_times(table: str, visitor: str, since: datetime) -> list[datetime]:
    query = f"SELECT created FROM {table} WHERE visitor = %s AND created > %s ORDER BY created DESC"
    return column(query, visitor, since)


def posts_and_edits(visitor: str, since: datetime) -> list[Row]:
    """The time, the browser and the comment's id of each, newest first."""
    query = """SELECT created, browser, id FROM comments_comment WHERE visitor = %s AND created > %s
        UNION ALL SELECT edit.created, browser, comment_id FROM comments_edit AS edit
        JOIN comments_comment AS comment ON comment.id = comment_id
        WHERE edit.visitor = %s AND edit.created > %s ORDER BY 1 DESC"""
    return rows(query, visitor, since, visitor, since)


def blocked_words_joined() -> str:
    """As one string, which is many times quicker to fetch and compare than a row each."""
    join = "group_concat" if connection.vendor == "sqlite" else "string_agg"
    return column(f"SELECT {join}(word, %s) FROM comments_blockedword", SEPARATOR)[0] or ""


def has_spam_with_hash(spam_hash: str) -> bool:
    query = "SELECT 1 FROM comments_comment WHERE status = 'spam' AND spam_hash = %s LIMIT 1"
    return bool(rows(query, spam_hash))


def set_spam_hashes(hashes_and_ids: list[tuple[str, int]]) -> None:
    with connection.cursor() as cursor:
        query = "UPDATE comments_comment SET spam_hash = %s WHERE id = %s"
        cursor.executemany(query, hashes_and_ids)


# Running a query


def execute(query: str, *parameters: Any) -> None:
    rows(query, *parameters)


def rows(query: str, *parameters: Any) -> list[Row]:
    """Times go in and come out with their zone, which SQLite does not keep."""
    database = connections[DEFAULT_DB_ALIAS]
    zone = database.timezone
    with database.cursor() as cursor:
        cursor.execute(query, adapted(parameters, database))
        return [
            [value.replace(tzinfo=zone) if isinstance(value, datetime) else value for value in row]
            for row in (cursor.fetchall() if cursor.description else ())
        ]


def adapted(parameters: Iterable[Any], database: BaseDatabaseWrapper) -> list[Any]:
    adapt = database.ops.adapt_datetimefield_value
    return [adapt(value) if isinstance(value, datetime) else value for value in parameters]


def column(query: str, *parameters: Any) -> list[Any]:
    return [value for (value,) in rows(query, *parameters)]
