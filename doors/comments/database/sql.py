"""All of the app's plain SQL: the queries of every page load, post and import, and the locks.

The ORM takes ten times as long to write these as the database takes to answer them, and a post
holds the write lock meanwhile.
"""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model
from django.db.models.signals import post_save, pre_save

# A control character, so no word holds it.
SEPARATOR = "\x1f"

Row = list[Any]

THREAD_COLUMNS = ["slug", "policy", "count", "version", "title", "page_url", "id_suffix"]
# In the order of `listing.Entry`.
SELECT_ENTRIES = """SELECT id, parent_id, status, name, body, from_site, created,
    edited IS NOT NULL, reply_count FROM comments_comment"""
# Spelled as in the `comments_listed` index, or the database would not use it.
IS_VISIBLE = "status IN ('published', 'approved')"
IS_LISTED = f"parent_id IS NULL AND ({IS_VISIBLE} OR reply_count > 0)"


# Reading a page


def thread(slug: str) -> Row | None:
    found = rows(f"SELECT {', '.join(THREAD_COLUMNS)} FROM comments_thread WHERE slug = %s", slug)
    return found[0] if found else None


def thread_has_version(slug: str, version: int) -> bool:
    return column("SELECT version FROM comments_thread WHERE slug = %s", slug) == [version]


def entries(slug: str, ids: list[int]) -> list[Row]:
    places = ", ".join(["%s"] * len(ids))
    return rows(f"{SELECT_ENTRIES} WHERE thread_id = %s AND id IN ({places})", slug, *ids)


def newest_roots(slug: str, before: int, most: int) -> list[Row]:
    where = f"thread_id = %s AND {IS_LISTED} AND id < %s"
    return rows(f"{SELECT_ENTRIES} WHERE {where} ORDER BY id DESC LIMIT %s", slug, before, most)


def newest_replies(parents: list[int], before: int, most_each: int) -> list[Row]:
    # A branch for each parent stops after a few rows; a window function would read them all.
    branch = f"""SELECT * FROM ({SELECT_ENTRIES} WHERE parent_id = %s AND {IS_VISIBLE} AND id < %s
        ORDER BY id DESC LIMIT %s) AS replies"""
    # With no parents, ask all the same: a page's queries then never vary.
    parents = parents or [0]
    values = [value for parent in parents for value in (parent, before, most_each)]
    return rows(" UNION ALL ".join([branch] * len(parents)), *values)


# Posting


def ids_with_fingerprint(fingerprint: str, since: datetime) -> list[int]:
    query = "SELECT id FROM comments_comment WHERE fingerprint = %s AND created > %s"
    return column(query, fingerprint, since)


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


def insert(row: Model) -> None:
    """What `save` does for a new row of plain values whose key is set, signals and all."""
    fields, signal = (
        row._meta.concrete_fields,
        {"instance": row, "raw": False, "using": DEFAULT_DB_ALIAS, "update_fields": None},
    )
    pre_save.send(type(row), **signal)
    names, places = ", ".join(field.column for field in fields), ", ".join(["%s"] * len(fields))
    values = [getattr(row, field.attname) for field in fields]
    execute(f"INSERT INTO {row._meta.db_table} ({names}) VALUES ({places})", *values)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    post_save.send(type(row), created=True, **signal)


def insert_many(model: type[Model], new_rows: list[dict[str, Any]]) -> None:
    """What `bulk_create` does for plain values, with constants as the defaults."""
    fields, database = model._meta.concrete_fields, connections[DEFAULT_DB_ALIAS]
    defaults = {field.attname: field.get_default() for field in fields}
    names, places = ", ".join(field.column for field in fields), ", ".join(["%s"] * len(fields))
    values = [adapted((defaults | row).values(), database) for row in new_rows]
    table = f"{model._meta.db_table} ({names})"
    with database.cursor() as cursor, database.wrap_database_errors:
        # Only psycopg 3 has this, which is several times quicker.
        if hasattr(cursor, "copy"):
            with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in values:
                    copy.write_row(row)
        else:
            cursor.executemany(f"INSERT INTO {table} VALUES ({places})", values)


def add_to_thread_count(slug: str, step: int, version: int) -> None:
    query = "UPDATE comments_thread SET count = count + %s, version = %s WHERE slug = %s"
    execute(query, step, version, slug)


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
