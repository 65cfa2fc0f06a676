"""The few queries that were measured to be worth writing in SQL. All others are in the ORM."""

from typing import Any

from django.db import connection

from doors.comments.models import Comment

# Spelled as in the `comments_listed` index. Given the ORM's parameters, SQLite would not use it.
IS_VISIBLE = "status IN ('published', 'approved')"


def column(query: str, *parameters: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, parameters)
        return [value for (value,) in cursor.fetchall()]


def thread_has_version(slug: str, version: int) -> bool:
    """Asked for each cached page, which the ORM would make nearly twice as slow."""
    return column("SELECT version FROM comments_thread WHERE slug = %s", slug) == [version]


def slug_after_merges(slug: str) -> str:
    """Asked for each post, inside the lock. Empty if there is no such thread."""
    query = "SELECT coalesce(merged_into_id, slug) FROM comments_thread WHERE slug = %s"
    return "".join(column(query, slug))


def newest_roots(slug: str, before: int, most: int) -> list[Comment]:
    query = f"""SELECT * FROM comments_comment WHERE thread_id = %s AND parent_id IS NULL
        AND ({IS_VISIBLE} OR reply_count > 0) AND id < %s ORDER BY id DESC LIMIT %s"""
    return list(Comment.objects.raw(query, [slug, before, most]))


def newest_replies(parents: list[int], before: int, most_each: int) -> list[Comment]:
    """A branch for each parent stops after a few rows. A window function would read them all."""
    branch = f"""SELECT * FROM (SELECT * FROM comments_comment WHERE parent_id = %s
        AND {IS_VISIBLE} AND id < %s ORDER BY id DESC LIMIT %s) AS replies"""
    query = " UNION ALL ".join([branch] * len(parents))
    values = [value for parent in parents for value in (parent, before, most_each)]
    return list(Comment.objects.raw(query, values)) if parents else []
