"""What a visitor can do: post, edit, withdraw and report."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from doors.comments import moderation, threads
from doors.comments.box.forms import NO_SUCH_PARENT
from doors.comments.database import sql
from doors.comments.database.ids import new_id
from doors.comments.database.prepared import prepared
from doors.comments.database.transactions import writing
from doors.comments.models import Comment, Edit, Report, Status, Thread
from doors.comments.refusals import Refusal
from doors.comments.spam import screening
from doors.comments.visitors import keyed_hash

# Long enough for any retry. After it, the same words are a new comment.
REPEAT_WINDOW = timedelta(minutes=30)


@dataclass(frozen=True)
class Post:
    slug: str
    visitor: str
    # Tells apart two people behind one address, and follows a phone from Wi-Fi to mobile data.
    browser: str
    body: str
    name: str = ""
    parent: int | None = None
    filled_honeypot: bool = False
    own_ids: tuple[int, ...] = ()

    @property
    def fingerprint(self) -> str:
        same = [self.browser, self.slug, self.parent, self.name, self.body]
        return keyed_hash("post", json.dumps(same))


def post(new: Post, thread: Thread | None = None) -> Comment:
    """Store a comment, or find the one that this same post already made.

    A caller that has just read the thread can pass it, and save a query. An unsaved one is made.
    """
    # All that can be is done before the lock, for which every other post waits.
    thread = thread or threads.require(new.slug)
    in_text = screening.reasons_in_text(new.name, new.body)
    comment = Comment(
        name=new.name,
        body=new.body,
        visitor=new.visitor,
        fingerprint=new.fingerprint,
        browser=keyed_hash("browser", new.browser),
    )
    with writing():
        for earlier in repeated_by(new):
            earlier.is_repeat = True
            return earlier
        comment.thread = thread = threads.to_post_to(thread, new.visitor)
        comment.pk, comment.created = new_id(), timezone.now()
        by_sender = screen_sender(new.slug, new.visitor, comment.browser, new.own_ids, thread)
        comment.status, comment.reason = screening.verdict(*in_text, *by_sender)
        if new.filled_honeypot:
            comment.status, comment.reason = Status.SPAM, screening.HONEYPOT
        if new.parent:
            comment.parent_id = conversation_of(comment.thread_id, new.parent)
            comment.in_reply_to = new.parent if new.parent != comment.parent_id else None
        comment.save(force_insert=True)
        if comment.is_visible:
            adjust_counts(comment, 1)
            thread.count += 1
        return comment


@prepared
def sent_before(fingerprint: str, since: datetime) -> QuerySet[Comment]:
    still_counts = Q(created__gt=since) | Q(status=Status.REMOVED)
    return Comment.objects.filter(still_counts, fingerprint=fingerprint)


def repeated_by(new: Post) -> list[Comment]:
    """What this post would only say again: a recent comment, or a removed one."""
    same = sent_before(new.fingerprint, timezone.now() - REPEAT_WINDOW)
    if new.own_ids:
        own = Comment.objects.filter(pk__in=new.own_ids, thread=new.slug)
        same += own.filter(body=new.body, status=Status.REMOVED)
    return same


def screen_sender(
    slug: str, visitor: str, browser: str, own_ids: Collection[int], thread: Thread | None = None
) -> list[str | None]:
    policy = (thread or threads.require(slug)).policy
    screening.refuse_if_closed(policy)
    screening.refuse_if_banned(visitor)
    return [
        screening.held_for_pace(visitor, browser, own_ids),
        screening.held_by_policy(policy),
        screening.held_as_newcomer(policy, own_ids),
    ]


def conversation_of(slug: str, parent_id: int) -> int:
    parent = Comment.objects.filter(thread=slug, pk=parent_id).first()
    if parent is None:
        raise Refusal(422, NO_SUCH_PARENT)
    if not parent.is_visible:
        raise Refusal(
            422, _("The comment that you are answering is hidden, so it takes no replies.")
        )
    return parent.root_id


def adjust_counts(comment: Comment, step: int) -> None:
    """Move the counts by a step. Counting afresh would let a visitor keep the database busy."""
    sql.move_count(comment.thread_id, step)
    if comment.parent_id:
        parent = Comment.with_placeholders.filter(pk=comment.parent_id)
        parent.update(reply_count=F("reply_count") + step)


def showing(slug: str, comment_id: int) -> Comment:
    comment = Comment.objects.visible().filter(thread=slug, pk=comment_id).first()
    if comment is None:
        raise Refusal(404, _("That comment is no longer showing."))
    return comment


def changeable(slug: str, comment_id: int, own_ids: list[int]) -> Comment:
    if comment_id not in own_ids:
        raise Refusal(403, _("Only the browser that posted a comment can change it."))
    comment = Comment.objects.filter(thread=slug, pk=comment_id).first()
    if comment is None or not comment.is_standing:
        raise Refusal(403, _("That comment has been taken down, so it cannot be changed."))
    if not comment.is_in_edit_window:
        raise Refusal(403, _("A comment can be changed for 15 minutes, and that time has passed."))
    return comment


def mark_of_text(comment: Comment) -> str:
    return keyed_hash("edit", comment.body)


class EditedMeanwhile(Refusal):
    def __init__(self, comment: Comment) -> None:
        reason = _(
            "This comment has been edited meanwhile, and now reads “%(words)s”."
            " Save again to replace that."
        )
        super().__init__(409, reason % {"words": comment.body})
        self.mark = mark_of_text(comment)


def edit(
    slug: str, comment_id: int, own_ids: list[int], visitor: str, body: str, replaces: str = ""
) -> Comment:
    """`replaces` is the mark of the text that the author saw, so that no other is lost unseen."""
    in_text = screening.reasons_in_text(changeable(slug, comment_id, own_ids).name, body)
    with writing():
        comment = changeable(slug, comment_id, own_ids)
        if body == comment.body:
            return comment
        if replaces and replaces != mark_of_text(comment):
            raise EditedMeanwhile(comment)
        by_sender = screen_sender(slug, visitor, comment.browser, own_ids)
        reported = screening.held_for_reports(comment.reports.unanswered().count_networks())
        status, comment.reason = screening.verdict(*in_text, reported, *by_sender)
        comment.body, comment.edited = body, timezone.now()
        comment.mailed, comment.spam_hash = False, ""
        save_changed(comment, status)
        Edit.objects.create(comment=comment, visitor=visitor)
        return comment


def withdraw(slug: str, comment_id: int, own_ids: list[int]) -> Comment:
    with writing():
        comment = changeable(slug, comment_id, own_ids)
        save_changed(comment, Status.WITHDRAWN)
        return comment


def save_changed(comment: Comment, status: Status) -> None:
    was_visible = comment.is_visible
    # Without its fingerprint, sending the first text again is a new post, not a repeat.
    comment.status, comment.fingerprint = status, ""
    if comment.is_visible and not was_visible:
        comment.appeared = new_id()
    comment.save()
    adjust_counts(comment, comment.is_visible - was_visible)


def report(slug: str, comment_id: int, visitor: str, network: str = "") -> bool:
    """Gives False if the visitor has reported it before, which then changes nothing."""
    with writing():
        earlier = Report.objects.filter(comment=comment_id, visitor=visitor)
        # One report each, unless an approval has answered it and the text has changed since.
        if earlier.unanswered() or earlier.exclude(comment__edited__gt=F("created")):
            return False
        comment = showing(slug, comment_id)
        screening.refuse_if_banned(visitor)
        screening.refuse_if_too_fast(Report, visitor)
        comment.reports.create(visitor=visitor, network=network)
        reason = screening.held_for_reports(comment.reports.unanswered().count_networks())
        if reason and comment.status != Status.APPROVED:
            moderation.hold_reported(comment, reason)
        return True


# An older name, which owners' scripts may use.
count_in = adjust_counts
