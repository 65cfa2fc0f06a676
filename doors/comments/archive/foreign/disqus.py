"""Disqus's export, of the schema `disqus.com/api/schemas/1.0/disqus.xsd`."""

import io
from collections.abc import Iterator

from doors.comments.archive.foreign.findings import Finding, ForeignComment, ForeignThread
from doors.comments.archive.foreign.markup import plain_text, unescaped
from doors.comments.archive.foreign.xml_records import Record, read_records
from doors.comments.archive.slugs import slug_of_address
from doors.comments.archive.summary import Summary
from doors.comments.models import Status

WANTED = {
    "disqus/thread": ["id", "link", "title", "isDeleted"],
    "disqus/post": [
        *("id", "thread", "parent", "message", "createdAt", "author/name", "author/username"),
        *("isSpam", "isDeleted", "isApproved"),
    ],
}


def read(file: io.BufferedReader, summary: Summary) -> Iterator[Finding]:
    for record in read_records(file, WANTED, "a Disqus export"):
        yield foreign_thread(record.fields) if record.name == "thread" else foreign_comment(record)


def foreign_thread(thread: dict[str, str]) -> ForeignThread:
    key = reference(thread, "@id", "id")
    address = thread.get("link") or thread.get("id") or f"thread-{key}"
    title, is_public = unescaped(thread.get("title", "")), not says(thread, "isDeleted")
    return ForeignThread(key, address, slug_of_address(address), title, is_public)


def foreign_comment(post: Record) -> ForeignComment:
    fields = post.fields
    pk = reference(fields, "@id", "id")
    return ForeignComment(
        place=post.line,
        thread=reference(fields, "thread@id", "thread"),
        id=pk,
        parent=reference(fields, "parent@id", "parent"),
        identity=pk,
        name=unescaped(fields.get("author/name") or fields.get("author/username", "")),
        body=plain_text(fields.get("message", "")),
        created=post.time("createdAt"),
        status=status(fields),
    )


def reference(fields: dict[str, str], internal: str, external: str) -> str:
    """A thing goes by Disqus's own id, or else by the one that its site gave it."""
    return fields.get(internal) or fields.get(external, "")


def says(fields: dict[str, str], flag: str, default: str = "false") -> bool:
    return fields.get(flag, default).lower() in ("true", "1")


def status(post: dict[str, str]) -> str:
    if says(post, "isSpam"):
        return Status.SPAM
    if says(post, "isDeleted"):
        return Status.REMOVED
    return Status.APPROVED if says(post, "isApproved", "true") else Status.HELD
