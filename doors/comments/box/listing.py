"""What a reader sees of a thread, in a few queries however long it is."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from doors.comments.box.authors import Claim
from doors.comments.database import sql
from doors.comments.database.ids import MAX_ID
from doors.comments.database.prepared import prepared
from doors.comments.models import VISIBLE, Comment, Status

PAGE_SIZE = 20
REPLIES_SHOWN = 3
# How far a page of replies stretches to take in all that are new to its reader.
LONGEST_PAGE = 200


class ShownComment(NamedTuple):
    """A comment as one reader sees it: all that its HTML depends on."""

    id: int
    status: str
    name: str
    body: str
    from_site: bool
    created: datetime
    edited: bool
    own: bool
    editable: bool
    # The reply that this one answers, and that reply's author if it is showing.
    in_reply_to: int | None
    answered_author: str

    @property
    def is_visible(self) -> bool:
        return self.status in VISIBLE

    @property
    def is_readable(self) -> bool:
        return self.is_visible or (self.own and self.status == Status.HELD)


class Conversation(NamedTuple):
    root: ShownComment
    replies: tuple[ShownComment, ...]
    earlier: int | None
    has_later: bool


class Listing(NamedTuple):
    conversations: list[Conversation]
    older: int | None = None

    def including(self, wanted: Conversation) -> "Listing":
        """In its own place if it has one, and otherwise first."""
        ours = [wanted if each.root.id == wanted.root.id else each for each in self.conversations]
        return Listing(ours if wanted in ours else [wanted, *ours], self.older)


def show(comment: Comment, claim: Claim | None, authors: dict[int | None, str]) -> ShownComment:
    return ShownComment(
        comment.pk,
        comment.status,
        comment.name,
        comment.body,
        comment.from_site,
        comment.created,
        edited=comment.edited is not None,
        own=claim is not None,
        editable=bool(claim and claim.can_change and comment.is_in_edit_window),
        in_reply_to=comment.in_reply_to,
        answered_author=authors.get(comment.in_reply_to, ""),
    )


def name_shown(comment: Comment) -> str:
    """In the reader's language, unlike `Comment.author`, which moderators read."""
    return _("The site") if comment.from_site else comment.name or _("Anonymous")


def authors_answered(comments: Iterable[Comment]) -> dict[int | None, str]:
    ids = {comment.in_reply_to for comment in comments} - {None}
    answered = Comment.objects.visible().filter(pk__in=ids) if ids else ()
    return {comment.pk: name_shown(comment) for comment in answered}


@prepared
def newest_roots(slug: str, before: int) -> QuerySet[Comment]:
    """One more than a page, to tell whether there is another."""
    roots = Comment.with_placeholders.filter(sql.IS_LISTED, thread=slug, parent=None)
    return roots.filter(pk__lt=before).order_by("-pk")[: PAGE_SIZE + 1]


class Reader:
    """Lists a door's comments for one reader, who also sees what became of their own."""

    def __init__(self, slug: str, claims: dict[int, Claim]) -> None:
        self.slug, self.claims = slug, claims
        own = Comment.objects.filter(thread=slug, pk__in=claims) if claims else ()
        self.own = [comment for comment in own if comment.status != Status.WITHDRAWN]
        # A hidden comment stays as a stub for the sake of the reader's hidden reply under it.
        self.stubs = {c.parent_id for c in self.own if c.parent_id and not c.is_visible}

    def page(self, before: int = MAX_ID) -> Listing:
        found = newest_roots(self.slug, before)
        if self.stubs:
            found += Comment.with_placeholders.filter(pk__in=self.stubs, pk__lt=before)
        roots, older = self.newest(found, None, before, PAGE_SIZE)
        return Listing(self.conversations(roots, MAX_ID, REPLIES_SHOWN), older)

    def around(self, comment_id: int, before: int | None, unread: list[Comment]) -> Listing | None:
        """The conversation of one comment, with a page of replies that reaches it and `unread`."""
        comment = Comment.with_placeholders.filter(thread=self.slug, pk=comment_id).first()
        if not comment or not self.is_listed(comment):
            return None
        root = comment.parent or comment
        wanted = [reply.pk for reply in unread if reply.parent_id == root.pk]
        if before is None and wanted:
            oldest = min(*wanted, comment.pk if comment.parent_id else MAX_ID)
            most = root.replies.filter(status__in=VISIBLE, pk__gte=oldest).count() + len(self.own)
            if most <= LONGEST_PAGE:
                return Listing(self.conversations([root], MAX_ID, max(most, PAGE_SIZE)))
        before = cursor_that_centres(comment) if before is None else before
        return Listing(self.conversations([root], before, PAGE_SIZE))

    def is_listed(self, comment: Comment) -> bool:
        has_replies = comment.reply_count > 0 or comment.pk in self.stubs
        return comment.is_visible or comment in self.own or has_replies

    def conversations(self, roots: list[Comment], before: int, most: int) -> list[Conversation]:
        parents = [root.pk for root in roots if root.reply_count]
        found = sql.newest_replies(parents, before, most + 1)
        authors = authors_answered([*found, *self.own])
        conversations = []
        for root in roots:
            replies, earlier = self.newest(found, root.pk, before, most)
            first, *rest = (
                show(c, self.claims.get(c.pk), authors) for c in [root, *reversed(replies)]
            )
            conversations.append(Conversation(first, tuple(rest), earlier, before < MAX_ID))
        return conversations

    def newest(
        self, found: Iterable[Comment], parent_id: int | None, before: int, most: int
    ) -> tuple[list[Comment], int | None]:
        """The newest under this parent, the reader's own among them, and where the rest begin."""
        under = {c for c in [*found, *self.own] if c.parent_id == parent_id and c.pk < before}
        comments = sorted(under, key=lambda comment: comment.pk, reverse=True)
        return comments[:most], comments[most - 1].pk if len(comments) > most else None


def cursor_that_centres(comment: Comment) -> int:
    if not comment.parent_id:
        return MAX_ID
    later = Comment.objects.visible().filter(parent=comment.parent_id, pk__gt=comment.pk)
    left_out = later.order_by("pk").values_list("pk", flat=True)[PAGE_SIZE // 2 :]
    return left_out.first() or MAX_ID
