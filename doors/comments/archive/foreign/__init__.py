"""Reads the comments of other systems. docs/owners/exports.md says what comes across."""

import io
from collections.abc import Iterator

from doors.comments.archive.faults import Damaged
from doors.comments.archive.foreign import disqus, isso, wordpress
from doors.comments.archive.foreign.conversion import Conversion
from doors.comments.archive.kinds import Row
from doors.comments.archive.layout import FORMAT
from doors.comments.archive.slugs import SlugMap
from doors.comments.archive.summary import Summary

READERS = {"wordpress": wordpress.read, "disqus": disqus.read, "isso": isso.read}
# How each kind of file starts, what else its head holds, its `--from`, and its name.
SIGNS = [
    (b"{", FORMAT.encode(), None, "a file from `logfile export`"),
    (b"<", b"<disqus", "disqus", "a Disqus export"),
    (b"<", b"wordpress.org/export/", "wordpress", "a WordPress export"),
    (b"SQLite format 3", b"remote_addr", "isso", "Isso's database"),
]


def read_rows(
    source: str, file: io.BufferedReader, slugs: SlugMap, summary: Summary
) -> Iterator[Row]:
    return Conversion(source, slugs, summary).rows(READERS[source](file, summary))


def check_source(head: bytes, source: str | None) -> None:
    """For a file that could not be read: if it is of another kind, that is the fault to name."""
    if head.startswith(b"PK\x03\x04"):
        raise Damaged("at its start", "this is a ZIP. Unpack it, and import each file in it.")
    # So that UTF-16 reads as ASCII.
    head = head.replace(b"\0", b"")
    for start, mark, its_source, name in SIGNS:
        if head.lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n").startswith(start) and mark in head:
            if its_source != source:
                fix = f"Use --from {its_source}." if its_source else "Leave out --from."
                raise Damaged("at its start", f"this looks like {name}. {fix}")
            return
