"""What a reader sees of a thread, in three queries however long it is."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Q

from doors.comments.box.authors import Claim
from doors.comments.database import sql
from doors.comments.database.ids import MAX_ID
from doors.comments.models import VISIBLE, Comment, Status

PAGE_SIZE = 20
REPLIES_SHOWN = 3


class ShownComment(NamedTuple):
    """A comment as one reader sees it: all that its HTML depends on."""

    id: int
    parent_id: int | None
    status: str
    name: str
    body: str
    from_site: bool
    created: datetime
    edited: bool
    reply_count: int
    own: bool = False
    editable: bool = False

    @property
    def is_visible(self) -> bool:
        return self.status in VISIBLE

    @property
    def is_readable(self) -> bool:
        return self.is_visible or (self.own and self.status == Status.HELD)


class Conversation(NamedTuple):
    root: ShownComment
    replies: tuple[ShownComment, ...] = ()
    earlier: int | None = None
    has_later: bool = False


class Listing(NamedTuple):
    conversations: list[Conversation]
    older: int | None = None


def as_own(comment: Comment, can_change: bool = True) -> ShownComment:
    return ShownComment(
        comment.pk,
        comment.parent_id,
        comment.status,
        comment.name,
        comment.body,
        comment.from_site,
        comment.created,
        comment.edited is not None,
        comment.reply_count,
        own=True,
        editable=can_change and comment.is_in_edit_window,
    )


class Reader:
    """Lists a door's comments for one reader, who also sees their own held ones."""

    def __init__(self, slug: str, claims: dict[int, Claim]) -> None:
        self.slug, self.claims = slug, claims
        own = Comment.objects.filter(thread=slug, pk__in=claims) if claims else ()
        self.own = {c.pk: as_own(c, claims[c.pk].can_change) for c in own if c.is_standing}
        # A hidden comment stays as a stub for the sake of the reader's held reply under it.
        self.held_under = {
            e.parent_id for e in self.own.values() if e.parent_id and not e.is_visible
        }

    def page(self, before: int = MAX_ID) -> Listing:
        roots = self.entries(sql.newest_roots(self.slug, before, PAGE_SIZE + 1))
        if stubs := [root_id for root_id in self.held_under if root_id < before]:
            roots += self.entries(sql.entries(self.slug, stubs))
        shown, older = self.newest(roots, None, before, PAGE_SIZE)
        return Listing(self.conversations(shown, MAX_ID, REPLIES_SHOWN), older)

    def around(self, comment_id: int, before: int | None = None) -> Listing | None:
        """The conversation of one comment, with a page of replies that reaches it."""
        comment = self.find(comment_id)
        if not comment or not self.is_listed(comment):
            return None
        root = self.find(comment.parent_id) if comment.parent_id else comment
        if before is None:
            before = self.cursor_that_centres(comment) if comment.parent_id else MAX_ID
        return Listing(self.conversations([root or comment], before, PAGE_SIZE))

    def is_listed(self, entry: ShownComment) -> bool:
        return entry.is_readable or entry.reply_count > 0 or entry.id in self.held_under

    def new_replies(self) -> list[Comment]:
        """What others have answered the reader, that they have not been shown. Oldest first."""
        answers = Q()
        for entry in self.own.values():
            to_it = Q(parent=entry.parent_id, in_reply_to=entry.id)
            unread = Q(pk__gt=self.claims[entry.id].read_to)
            answers |= (to_it if entry.parent_id else Q(parent=entry.id)) & unread
        if not answers:
            return []
        by_others = Comment.objects.visible().filter(answers).exclude(pk__in=self.claims)
        return list(by_others.order_by("pk")[:PAGE_SIZE])

    def own_in(self, root_id: int) -> set[int]:
        return {e.id for e in self.own.values() if root_id in (e.id, e.parent_id)}

    def find(self, comment_id: int) -> ShownComment | None:
        found = self.entries(sql.entries(self.slug, [comment_id]))
        return found[0] if found else None

    def cursor_that_centres(self, reply: ShownComment) -> int:
        later = Comment.objects.visible().filter(parent=reply.parent_id, pk__gt=reply.id)
        half = PAGE_SIZE // 2
        return next(
            iter(later.order_by("pk").values_list("pk", flat=True)[half : half + 1]), MAX_ID
        )

    def conversations(self, roots: list[ShownComment], before: int, most: int) -> list[Conversation]:
        parents = [root.id for root in roots if root.reply_count]
        replies = self.entries(sql.newest_replies(parents, before, most + 1))
        conversations = []
        for root in roots:
            found = [reply for reply in replies if reply.parent_id == root.id]
            shown, earlier = self.newest(found, root.id, before, most)
            conversations.append(
                Conversation(root, tuple(reversed(shown)), earlier, before < MAX_ID)
            )
        return conversations

    def newest(
        self, found: list[ShownComment], parent_id: int | None, before: int, most: int
    ) -> tuple[list[ShownComment], int | None]:
        """The newest of these and of the reader's own beside them, and where the rest begin."""
        own = [e for e in self.own.values() if e.parent_id == parent_id and e.id < before]
        entries = sorted({*found, *own}, key=lambda entry: entry.id, reverse=True)
        return entries[:most], entries[most - 1].id if len(entries) > most else None

    def entries(self, rows: list[sql.Row]) -> list[ShownComment]:
        return [self.own.get(row[0]) or ShownComment(*row) for row in rows]
