"""Plain SQL, for the queries of every page load and every post.

The ORM takes ten times as long to write these as the database takes to answer them, and a post
holds the write lock meanwhile.
"""

from datetime import UTC, datetime
from typing import Any

from django.db import connection


def execute(sql: str, *parameters: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)


def rows(sql: str, *parameters: Any) -> list[list[Any]]:
    """Times go in and come out with their zone, which SQLite does not keep."""
    adapt = connection.ops.adapt_datetimefield_value
    with connection.cursor() as cursor:
        cursor.execute(sql, [adapt(p) if isinstance(p, datetime) else p for p in parameters])
        return [
            [value.replace(tzinfo=UTC) if isinstance(value, datetime) else value for value in row]
            for row in cursor.fetchall()
        ]


def column(sql: str, *parameters: Any) -> list[Any]:
    return [value for (value,) in rows(sql, *parameters)]
