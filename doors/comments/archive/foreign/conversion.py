"""Turns another system's threads and comments into rows of ours."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import chain, count
from typing import NamedTuple

from doors.comments import text
from doors.comments.archive.disk_table import DiskTable, in_batches
from doors.comments.archive.faults import Damaged
from doors.comments.archive.foreign import placing
from doors.comments.archive.foreign.findings import Finding, ForeignComment, ForeignThread
from doors.comments.archive.kinds import Row, Values
from doors.comments.archive.slugs import SlugMap
from doors.comments.archive.summary import Summary
from doors.comments.models import Comment, Status, Thread, Tombstone

BODY_LIMIT = 1_000_000
# For one whose text the other system has erased. It keeps its replies together.
ERASED = "[deleted]"
MICROSECONDS = 1_000_000
NOT_PUBLIC = "held for you to decide, as the page was not public"


class Numbered(NamedTuple):
    """A comment, with its id here."""

    pk: int
    fingerprint: str
    was_imported: bool
    comment: ForeignComment


class Conversion:
    def __init__(self, source: str, slugs: SlugMap, summary: Summary) -> None:
        self.source, self.slugs, self.summary = source, slugs, summary
        self.threads: DiskTable[ForeignThread] = DiskTable()
        self.thread_count = 0
        # For each thread that has comments: where an earlier import put them, or nothing.
        self.earlier_slugs: dict[str, str] = {}
        # A page must not follow its comments to these, or it would show them again.
        self.set_aside = set(Thread.objects.set_aside().values_list("slug", flat=True))
        self.comments: DiskTable[Numbered] = DiskTable()
        # By its thread and id there: its id here and its parent's there, and its root's id here.
        self.links: DiskTable[tuple[int, str]] = DiskTable()
        self.roots: DiskTable[int] = DiskTable()

    def rows(self, findings: Iterable[Finding]) -> Iterator[Row]:
        comments = filter(None, map(self.cleaned, self.without_threads(findings)))
        for batch in in_batches((comment, len(comment.body)) for comment in comments):
            self.give_ids(batch)
        yield from self.threads_and_comments()

    def without_threads(self, findings: Iterable[Finding]) -> Iterator[ForeignComment]:
        for found in findings:
            if isinstance(found, ForeignComment):
                yield found
            else:
                page = found._replace(address=without_controls(found.address))
                self.thread_count += self.threads.add(page.key, page)

    def cleaned(self, comment: ForeignComment) -> ForeignComment | None:
        if len(comment.body) > BODY_LIMIT:
            raise Damaged(comment.place, f"the comment is over {BODY_LIMIT:,} characters long.")
        body = text.clean_body(without_controls(comment.body))
        name = text.clean_name(without_controls(comment.name))
        if text.is_blank(body):
            if comment.status != Status.REMOVED:
                self.summary.left_out["comment", "no text"] += 1
                return None
            body = ERASED
        if len(name) > text.NAME_LIMIT:
            name = f"{name[: text.NAME_LIMIT - 1].rstrip()}…"
            self.summary.altered["name", f"cut to {text.NAME_LIMIT} characters"] += 1
        return comment._replace(name=name, body=body)

    def fingerprint(self, comment: ForeignComment) -> str:
        """By this a later import knows it, here or deleted."""
        identity = f"{self.source} {comment.identity} {comment.created.timestamp()}"
        if not comment.id:
            identity += f" {comment.name} {comment.body}"
        return blake2b(identity.encode(), digest_size=16).hexdigest()

    def give_ids(self, batch: list[ForeignComment]) -> None:
        """Give each comment the id that an earlier import gave it, or else a free one."""
        fingerprints, wished = list(map(self.fingerprint, batch)), list(map(wished_id, batch))
        known, taken = imported_before(fingerprints), taken_among(wished)
        for comment, fingerprint, pk in zip(batch, fingerprints, wished, strict=True):
            self.earlier_slugs.setdefault(comment.thread, "")
            if fingerprint in known:
                pk, slug = known[fingerprint]
                if slug and slug not in self.set_aside:
                    self.earlier_slugs[comment.thread] = slug
            elif pk in taken:
                pk = next_free_id(pk, fingerprint)
            self.keep(Numbered(pk, fingerprint, fingerprint in known, comment))

    def keep(self, new: Numbered) -> None:
        """Under its id, or a later one if another comment of the file has that."""
        while not self.comments.add(new.pk, new):
            if (holder := self.comments.get(new.pk)) and holder.fingerprint == new.fingerprint:
                self.summary.left_out["comment", "in the file twice"] += 1
                return
            new = new._replace(pk=next_free_id(new.pk, new.fingerprint))
        self.links.add(f"{new.comment.thread} {new.comment.id}", (new.pk, new.comment.parent))

    def threads_and_comments(self) -> Iterator[Row]:
        # For each that has comments: its slug here, and itself.
        placed: dict[str, tuple[str, ForeignThread]] = {}
        places = placing.Placing(self.slugs)
        # Those that are here already have the first claim to their slugs.
        for key, earlier in sorted(self.earlier_slugs.items(), key=lambda pair: not pair[1]):
            if found := self.threads.get(key):
                placed[key] = places.place(found, earlier), found
                yield from placing.rows_of(found, placed[key][0])
        for pk, fingerprint, was_imported, comment in chain.from_iterable(self.comments.batches()):
            if comment.thread not in placed:
                self.summary.left_out["comment", "on a thread that the file lacks"] += 1
                continue
            slug, thread = placed[comment.thread]
            values = self.values(pk, fingerprint, comment) | {"thread_id": slug}
            if not thread.is_public and comment.status == Status.APPROVED:
                values |= {"status": Status.HELD, "reason": "Its page was not public when imported"}
                self.summary.altered["comment", NOT_PUBLIC] += not was_imported
            address = thread.address or thread.slug
            self.summary.threads[slug, address][values["status"]] += 1
            yield Row(0, "comment", values)
        unused = self.thread_count - len(placed)
        self.summary.left_out["page", "no comments to import"] += unused

    def values(self, pk: int, fingerprint: str, comment: ForeignComment) -> Values:
        root = answered = None
        if comment.parent:
            link = self.links.get(f"{comment.thread} {comment.parent}")
            if link and (top := self.root_of(comment.thread, comment.parent, link)) != pk:
                root, answered = top, link[0]
            else:
                self.summary.altered["comment", "no longer a reply, as its parent is missing"] += 1
        return {
            "id": pk,
            "parent_id": root,
            "in_reply_to": answered if answered != root else None,
            "name": comment.name,
            "body": comment.body,
            "created": comment.created,
            "edited": comment.edited,
            "status": comment.status,
            "reason": "Was waiting when it was imported" if comment.status == Status.HELD else "",
            "fingerprint": fingerprint,
            # The digest is for what is new.
            "mailed": True,
        }

    def root_of(self, thread: str, key: str, link: tuple[int, str]) -> int:
        """The top of a chain of replies. Each link is walked once, and a loop ends the chain."""
        walked: set[str] = set()
        pk, parent = link
        while parent:
            if root := self.roots.get(f"{thread} {key}"):
                pk = root
                break
            walked.add(key)
            if parent in walked or not (above := self.links.get(f"{thread} {parent}")):
                break
            key, (pk, parent) = parent, above
        for key in walked:
            self.roots.add(f"{thread} {key}", pk)
        return pk


def without_controls(typed: str) -> str:
    return text.CONTROL.sub("", text.LINE_END.sub("\n", typed))


def wished_id(comment: ForeignComment) -> int:
    """Ids are microseconds, and lists go by them. Within a second, its number there decides."""
    number = int(comment.id[-6:]) if comment.id.isdecimal() else 0
    return max(1, int(comment.created.timestamp())) * MICROSECONDS + number


def next_free_id(pk: int, fingerprint: str) -> int:
    step = 1 + int(fingerprint, 16) % MICROSECONDS
    return next(later for later in count(pk + step, step) if not taken_among([later]))


def imported_before(fingerprints: list[str]) -> dict[str, tuple[int, str]]:
    """The id and the slug of each. One that was deleted has no slug."""
    here = Comment.objects.filter(fingerprint__in=fingerprints)
    deleted = Tombstone.objects.filter(fingerprint__in=fingerprints)
    return {mark: (pk, "") for mark, pk in deleted.values_list("fingerprint", "pk")} | {
        mark: (pk, slug) for mark, pk, slug in here.values_list("fingerprint", "pk", "thread")
    }


def taken_among(ids: list[int]) -> set[int]:
    return {
        pk
        for rows in (Comment.with_placeholders, Tombstone.objects)
        for pk in rows.filter(pk__in=ids).values_list("pk", flat=True)
    }
