"""What the queue's buttons do. The page may be old, so each says what it left undone, and why."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from django.contrib import messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest
from django.db.models import Case, Q, QuerySet, Value, When
from django.http import HttpRequest, QueryDict

from doors.comments import moderation
from doors.comments.admin.base import announce, who
from doors.comments.admin.forms import seen_at
from doors.comments.database.ids import ID_DIGITS
from doors.comments.database.transactions import writing
from doors.comments.models import Ban, Comment, Report, Status, changed_since
from doors.comments.text import counted

BAN, DELETE = "ban_and_sweep", "delete_selected"
# The ticked cards are spam, and the others that the button names are approved.
SORT = "sort"
LABELS = {
    "approve": "Approve",
    "remove": "Remove",
    "mark_spam": "Spam",
    BAN: "Ban and remove all they wrote",
    DELETE: "Delete…",
    SORT: "Spam, and approve the rest",
}
STATUSES = {"approve": Status.APPROVED, "remove": Status.REMOVED, "mark_spam": Status.SPAM}
COMMENT_ID = re.compile(f"[0-9]{{1,{ID_DIGITS}}}")
UNSEEN = "arrived or changed as you were reading"


@dataclass(frozen=True)
class Press:
    action: str
    ids: frozenset[int]
    # When the page was made.
    seen: datetime
    ticked: frozenset[int] = frozenset()
    # After "Select all": the list, whose other pages are meant too.
    whole_list: QuerySet[Comment] | None = None
    # A bulk approval of a mixed list must not bring back what was taken down.
    spares_taken_down: bool = False

    @classmethod
    def read(cls, form: QueryDict) -> Self:
        """A card's button names its comments. The others are Django's actions, for the ticked."""
        actions = {str(index): action for index, action in enumerate(form.getlist("action"))}
        action, *named = form.get("decide", actions.get(form.get("index", "0"), "")).split(" ")
        ticked = form.getlist(ACTION_CHECKBOX_NAME)
        if action not in LABELS or not all(map(COMMENT_ID.fullmatch, named + ticked)):
            raise BadRequest
        ids = frozenset(map(int, named or ticked))
        return cls(action, ids, seen_at(form), frozenset(map(int, ticked)))

    def obstacles(self) -> dict[str, Q]:
        """Why a comment would be left as it is. The first that applies is told."""
        found = {}
        if status := STATUSES.get(self.action):
            # Approving again answers the reports since.
            reported = Q(pk__in=Report.objects.unanswered().values("comment"))
            is_so = Q(status=status) & (~reported if status == Status.APPROVED else Q())
            found = {f"already {status}": is_so, "withdrawn": Q(status=Status.WITHDRAWN)}
        if status == Status.APPROVED:
            found[UNSEEN] = changed_since(self.seen)
            if self.spares_taken_down:
                why = "removed or spam. Filter by that status to approve in bulk"
                found[why] = Q(status__in=[Status.REMOVED, Status.SPAM])
        elif self.whole_list is not None:
            found[UNSEEN] = changed_since(self.seen) & ~Q(pk__in=self.ids)
        return found

    def select(self) -> tuple[QuerySet[Comment], list[str]]:
        """The comments to act on, and a sentence for each kind that is left."""
        meant = Comment.objects.filter(pk__in=self.ids)
        left = Counter({"deleted since": len(self.ids) - meant.count()})
        if self.whole_list is not None:
            meant |= Comment.objects.filter(pk__in=self.whole_list.values("pk"))
        cases = [When(test, then=Value(why)) for why, test in self.obstacles().items()]
        obstacle = Case(*cases, default=Value(""))
        judged = meant.alias(obstacle=obstacle)
        left.update(judged.exclude(obstacle="").values_list(obstacle, flat=True))
        told = [f"Left {counted(count, 'comment')}: {why}." for why, count in (+left).items()]
        return judged.filter(obstacle=""), told


@writing()
def carry_out(request: HttpRequest, press: Press) -> None:
    if press.action == SORT:
        for action, ids in {"mark_spam": press.ticked, "approve": press.ids - press.ticked}.items():
            if ids:
                carry_out(request, Press(action, ids, press.seen))
        return
    comments, left = press.select()
    decision, deleted = None, 0
    if press.action == BAN:
        left += without_new_ban(comments)
        decision = moderation.ban_and_sweep(who(request), comments)
    elif press.action != DELETE:
        decision = moderation.decide(who(request), comments, STATUSES[press.action])
    elif deleted := comments.count():
        moderation.erase(who(request), comments)
        messages.success(request, f"Deleted {counted(deleted, 'comment')} for good.")
    if decision:
        announce(request, decision)
    elif not deleted:
        left.insert(0, "Nothing changed.")
    if left:
        messages.warning(request, " ".join(left))


def without_new_ban(comments: QuerySet[Comment]) -> list[str]:
    banned = Ban.objects.in_force().exclude(visitor="").values("visitor")
    kinds = {"already banned": Q(visitor__in=banned), "not known": Q(visitor="")}
    return [
        f"No new ban for {counted(count, 'comment')}: the visitor is {why}."
        for why, test in kinds.items()
        if (count := comments.filter(test).count())
    ]
