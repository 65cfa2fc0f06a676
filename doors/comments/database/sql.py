"""The two queries that the ORM cannot write so that they use an index."""

from doors.comments.models import Comment

# Spelled as in the `comments_listed` index. Given the ORM's parameters, SQLite would not use it.
IS_VISIBLE = "status IN ('published', 'approved')"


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
