"""WordPress eXtended RSS 1.0 to 1.2, as `wp-admin/includes/export.php` writes it."""

import io
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from django.core.exceptions import ValidationError

from doors.comments.archive.faults import Damaged
from doors.comments.archive.foreign.findings import Finding, ForeignComment, ForeignThread
from doors.comments.archive.foreign.markup import plain_text, unescaped
from doors.comments.archive.foreign.xml_records import Record, read_records
from doors.comments.archive.slugs import as_slug, slug_of_address
from doors.comments.archive.summary import Summary
from doors.comments.archive.values import moment
from doors.comments.models import Status

WANTED = {
    "rss": [],
    "rss/channel/item": [
        *("title", "link", "guid", "post_id", "post_name", "post_date", "post_date_gmt"),
        *("status", "post_password", "post_parent"),
    ],
    "rss/channel/item/comment": [
        *("comment_id", "comment_parent", "comment_type", "comment_approved"),
        *("comment_author", "comment_content", "comment_date", "comment_date_gmt"),
    ],
}
# Any other is not shown by WordPress, and waits here.
STATUSES = {
    "1": Status.APPROVED,
    "approve": Status.APPROVED,
    "spam": Status.SPAM,
    "trash": Status.REMOVED,
    "post-trashed": Status.REMOVED,
}
# Plugins and the editor keep their notes and logs as comments of other types.
BY_READERS = ("comment", "review")
PINGS = ("pingback", "trackback")
ATTACHED = "inherit"
PUBLIC = ("publish", ATTACHED)
NO_TIME = "0000-00-00"
FURTHEST_ZONE = timedelta(hours=14)


def read(file: io.BufferedReader, summary: Summary) -> Iterator[Finding]:
    items, has_comments = 0, False
    # An attachment is as public as its post, which can come later in the file.
    attachments: list[tuple[ForeignThread, str | None]] = []
    hidden_posts: set[str] = set()
    for record in read_records(file, WANTED, "a WordPress export"):
        if record.name == "comment":
            has_comments = True
            kind = record.fields.get("comment_type", "comment")
            if kind in BY_READERS:
                yield foreign_comment(record, str(items), summary)
            elif kind in PINGS:
                summary.left_out[kind, "a notice of a link, which nobody wrote"] += 1
            else:
                summary.left_out["record", f"of the type {kind[:40]!r}, not a comment"] += 1
        elif record.name == "item":
            thread = foreign_thread(record.fields, str(items))
            if not thread.is_public:
                hidden_posts.add(record.fields.get("post_id", ""))
            if thread.is_public and record.fields.get("status") == ATTACHED:
                attachments.append((thread, record.fields.get("post_parent")))
            else:
                yield thread
            items += 1
        elif not has_comments and "wordpress.org/export/" not in "".join(record.fields.values()):
            raise Damaged(record.line, "this is a feed, not the file from Tools > Export.")
    for thread, post in attachments:
        yield thread._replace(is_public=post not in hidden_posts)


def foreign_thread(item: dict[str, str], key: str) -> ForeignThread:
    address = item.get("link") or item.get("guid", "")
    name = item.get("post_name", "").removesuffix("__trashed")
    slug = as_slug(name) if name else slug_of_address(address or f"?p={item.get('post_id', key)}")
    is_public = item.get("status", "publish") in PUBLIC and "post_password" not in item
    return ForeignThread(key, address, slug, unescaped(item.get("title", "")), is_public)


def foreign_comment(comment: Record, thread: str, summary: Summary) -> ForeignComment:
    fields, item = comment.fields, comment.outer
    # Every blog counts its comments from 1, and writes 0 for none.
    pk, parent = (fields.get(name, "").lstrip("0") for name in ("comment_id", "comment_parent"))
    post = item.get("post_name", "").removesuffix("__trashed") or item.get("link", "")
    return ForeignComment(
        place=comment.line,
        thread=thread,
        id=pk,
        parent=parent,
        identity=f"{post} {pk}",
        name=unescaped(fields.get("comment_author", "")),
        body=plain_text(fields.get("comment_content", "")),
        created=created(comment, summary),
        status=STATUSES.get(fields.get("comment_approved", ""), Status.HELD),
    )


def created(comment: Record, summary: Summary) -> datetime:
    """Comments that WordPress itself once imported can have a local time alone, or none."""
    if has_time(comment.fields, "comment_date_gmt"):
        return comment.time("comment_date_gmt")
    if has_time(comment.fields, "comment_date"):
        local = comment.time("comment_date")
        with suppress(KeyError, ValidationError, OverflowError):
            offset = moment(comment.outer["post_date"]) - moment(comment.outer["post_date_gmt"])
            if abs(offset) <= FURTHEST_ZONE:
                summary.altered["time", "local, and taken to be in the zone of its post"] += 1
                return local - offset
        summary.altered["time", "in no known zone, and taken to be UTC"] += 1
        return local
    with suppress(KeyError, ValidationError):
        posted = moment(comment.outer["post_date_gmt"])
        summary.altered["time", "missing, and taken from its post"] += 1
        return posted
    raise Damaged(comment.line, "this comment has no date, and nor has its post.")


def has_time(fields: dict[str, str], name: str) -> bool:
    return not fields.get(name, NO_TIME).startswith(NO_TIME)
