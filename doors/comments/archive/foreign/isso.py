"""Isso's SQLite database. These columns are the same in each of its versions, 0 to 5."""

import io
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from html import escape
from pathlib import Path
from typing import Any

from doors.comments.archive.faults import Damaged
from doors.comments.archive.foreign import markup
from doors.comments.archive.foreign.findings import Finding, ForeignComment, ForeignThread
from doors.comments.archive.slugs import slug_of_address
from doors.comments.archive.summary import Summary
from doors.comments.models import Status

THREADS = """SELECT CAST(id AS TEXT), CAST(coalesce(uri, '') AS TEXT),
    CAST(coalesce(title, '') AS BLOB) FROM threads"""
COMMENTS = """SELECT comments.id, tid, parent, created, modified, mode, uri,
    CAST(coalesce(author, '') AS BLOB), CAST(coalesce(text, '') AS BLOB)
    FROM comments LEFT JOIN threads ON threads.id = tid ORDER BY comments.id"""
MODES = {1: Status.APPROVED, 2: Status.HELD, 4: Status.REMOVED}
# Markdown's code: fenced, indented, or between backticks.
CODE = re.compile(r"^(```|~~~).*?(?:^\1|\Z)|^(?: {4}|\t)[^\n]*|(`{1,3})[^`]+\2", re.M | re.S)
# What Isso lets through, and what its own imports bring. Other tags were typed as text.
HTML = markup.stray_signs(
    "a|b|blockquote|br|code|del|em|h[1-6]|hr|i|img|ins|li|ol|p|pre|strong|sub|sup|u|ul"
    "|table|tbody|td|th|thead|tr"
)


def read(file: io.BufferedReader, summary: Summary) -> Iterator[Finding]:
    if not file.peek(16).startswith(b"SQLite format 3\0"):
        raise Damaged("at its start", "this is not Isso's database, which is a SQLite file.")
    with on_disk(file) as path:
        check_length(path)
        try:
            with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
                yield from findings(database)
        except sqlite3.Error as error:
            fault = f"this is not a whole Isso database ({' '.join(str(error).split())})."
            raise Damaged("in its tables", fault) from None


@contextmanager
def on_disk(file: io.BufferedReader) -> Iterator[Path]:
    """The file itself if it can be, so that SQLite finds its journal. A stream is copied."""
    if isinstance(file.raw, io.FileIO) and file.seekable():
        yield Path(file.name).resolve()
        return
    with tempfile.NamedTemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        copy.flush()
        yield Path(copy.name)


def check_length(path: Path) -> None:
    """SQLite reads a last page that was cut short as if it ended in zeros."""
    with path.open("rb") as file:
        page_size = int.from_bytes(file.read(18)[16:])
    if (size := path.stat().st_size) % max(512, page_size):
        raise Damaged(f"at byte {size:,}", "the file stops in the middle. It was cut short.")


def findings(database: sqlite3.Connection) -> Iterator[Finding]:
    (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)
    for row in database.execute(COMMENTS):
        yield foreign_comment(*row)
    for key, uri, title in database.execute(THREADS):
        yield ForeignThread(key, uri, slug_of_address(uri), title.decode(errors="replace"))


def foreign_comment(
    pk: int,
    thread: int,
    parent: int | None,
    created: Any,
    modified: Any,
    mode: int,
    uri: str | None,
    author: bytes,
    markdown: bytes,
) -> ForeignComment:
    place = f"comment {pk}"
    try:
        name, body = author.decode(), markdown.decode()
    except UnicodeDecodeError:
        raise Damaged(place, "it has bytes that are not UTF-8.") from None
    return ForeignComment(
        place=place,
        thread=str(thread),
        id=str(pk),
        parent=str(parent or ""),
        identity=f"{uri} {pk}",
        name=markup.unescaped(name),
        body=plain_text(body),
        created=time(place, created),
        edited=time(place, modified) if modified else None,
        status=MODES.get(mode, Status.HELD),
    )


def time(place: str, seconds: Any) -> datetime:
    try:
        return datetime.fromtimestamp(seconds, UTC)
    except (TypeError, ValueError, OverflowError, OSError):
        raise Damaged(place, f"its time is {seconds!r:.40}, not seconds since 1970.") from None


def plain_text(markdown: str) -> str:
    """Markdown reads well as it was typed. Only the HTML in it goes, and none from its code."""
    return markup.to_text(CODE.sub(lambda code: escape(code[0]), markdown), HTML)
