"""What the ORM cannot write so that it uses an index, or takes too long to write."""

from django.db import connection
from django.db.models import BooleanField
from django.db.models.expressions import RawSQL

from doors.comments.database.ids import new_version
from doors.comments.models import Comment

# Spelled as in the `comments_listed` index. Given the ORM's parameters, SQLite would not use it.
IS_VISIBLE = "status IN ('published', 'approved')"
IS_LISTED = RawSQL(f"{IS_VISIBLE} OR reply_count > 0", [], BooleanField())


def newest_replies(parents: list[int], before: int, most_each: int) -> list[Comment]:
    """A branch for each parent stops after a few rows. A window function would read them all."""
    branch = f"""SELECT * FROM (SELECT * FROM comments_comment WHERE parent_id = %s
        AND {IS_VISIBLE} AND id < %s ORDER BY id DESC LIMIT %s) AS replies"""
    query = " UNION ALL ".join([branch] * len(parents))
    values = [value for parent in parents for value in (parent, before, most_each)]
    return list(Comment.with_placeholders.raw(query, values)) if parents else []


def move_count(slug: str, step: int) -> None:
    """As an ORM update, this is a quarter of the time for which a post holds the write lock."""
    query = "UPDATE comments_thread SET count = count + %s, version = %s WHERE slug = %s"
    with connection.cursor() as cursor:
        cursor.execute(query, [step, new_version(), slug])
