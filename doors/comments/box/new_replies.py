"""Tells authors of the replies that they have not read.

The cookie keeps one moment for each conversation, and a reply is new if it appeared after that.
It may appear long after it was written, when a moderator approves it.
"""

from django.db.models import Q
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse

from doors.comments.box import authors
from doors.comments.box.listing import Conversation, Reader
from doors.comments.models import Comment


def unread_by(reader: Reader) -> list[Comment]:
    """What others have answered the reader, in the order in which it appeared."""
    answers = Q()
    for own in reader.own:
        if own.parent_id or own.reply_count:
            to_it = Q(parent=own.root_id) & (Q(in_reply_to=own.pk) if own.parent_id else Q())
            read_to = max(reader.claims[pk].read_to for pk in own_in(reader, own.root_id))
            answers |= to_it & Q(moment__gt=read_to)
    if not answers:
        return []
    by_others = Comment.objects.visible().exclude(pk__in=reader.claims)
    timed = by_others.annotate(moment=Coalesce("appeared", "id"))
    return list(timed.filter(answers).order_by("moment", "pk"))


def own_in(reader: Reader, root_id: int) -> set[int]:
    return {comment.pk for comment in reader.own if comment.root_id == root_id}


def mark_shown(
    request: HttpRequest,
    response: HttpResponse,
    reader: Reader,
    shown: Conversation,
    unread: list[Comment],
) -> None:
    if moment := read_up_to(shown, unread):
        authors.mark_read(request, response, own_in(reader, shown.root.id), moment)


def read_up_to(shown: Conversation, unread: list[Comment]) -> int:
    """The last moment up to which this page shows every new reply of its conversation, or 0."""
    on_page = {reply.id for reply in shown.replies}
    moments = {r.pk: r.appeared or r.pk for r in unread if r.parent_id == shown.root.id}
    missed = [moment for pk, moment in moments.items() if pk not in on_page]
    return min(missed) - 1 if missed else max(moments.values(), default=0)
