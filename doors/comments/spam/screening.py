"""One check to a function. Some refuse outright; the rest give a reason to hold a comment."""

import math
from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import npgettext

from doors.comments.conf import setting
from doors.comments.database.prepared import prepared
from doors.comments.models import HONEYPOT as HONEYPOT
from doors.comments.models import (
    STANDING,
    Ban,
    Cause,
    Change,
    Comment,
    Edit,
    Policy,
    Reason,
    Report,
    Status,
)
from doors.comments.refusals import Refusal
from doors.comments.spam import blocklist, known_spam, web_addresses
from doors.comments.spam.learner import lessons, worker

REPORTS_TO_HOLD = 3
# How many times a browser's limit all the browsers at one address may use: a class, an office.
CROWD = 8
LONGEST_WINDOW = timedelta(hours=1)

REPORTED = Reason("Reported by three visitors", Cause.REPORTED)
LINK = Reason("Has a link", Cause.LINK)
BLOCKED_WORD = "Has the blocked word"
KNOWN_SPAM = Reason("Same text as earlier spam", Cause.KNOWN_SPAM)
LEARNED = "Looks like spam"
IN_A_CROWD = Reason("One of many from the same address", Cause.CROWD)
HOLDS_ALL = Reason("This thread holds all comments", Cause.POLICY)
NEWCOMER = Reason("From a newcomer", Cause.POLICY)


# Refusals


def refuse_if_closed(policy: str) -> None:
    if policy == Policy.CLOSED:
        raise Refusal(403, _("Comments are closed here."))


@prepared
def bans_on(visitor: str, now: datetime) -> QuerySet[Ban]:
    return Ban.objects.filter(visitor=visitor).in_force(now)


def refuse_if_banned(visitor: str) -> None:
    if ends := [ban.until for ban in bans_on(visitor, timezone.now())]:
        if not all(ends):
            raise Refusal(403, _("A moderator has banned comments from your connection."))
        until = date_format(max(filter(None, ends)).astimezone(UTC), _("F j, Y, H:i"))
        words = _("A moderator has banned comments from your connection until %(time)s UTC.")
        raise Refusal(403, words % {"time": until})


def refuse_if_too_fast(model: type[Comment] | type[Report], visitor: str) -> None:
    times = lately(model, visitor).order_by("-created").values_list("created", flat=True)
    refuse_to_wait(seconds_to_wait(list(times)))


def refuse_if_too_many_threads(visitor: str) -> None:
    """A third of an hour's posts may each be the first on a page of another site."""
    most = math.ceil(setting("LOGFILE_POSTS_PER_HOUR") / 3)
    earlier = Comment.with_placeholders.filter(thread=OuterRef("thread"), pk__lt=OuterRef("pk"))
    firsts = lately(Comment, visitor).filter(~Exists(earlier), thread__page_url="")
    for oldest in firsts.order_by("-created")[most - 1 : most]:
        refuse_to_wait(
            math.ceil((oldest.created + LONGEST_WINDOW - timezone.now()).total_seconds())
        )


def lately(model: type[Comment | Report], visitor: str) -> QuerySet[Any]:
    since = timezone.now() - LONGEST_WINDOW
    return model._base_manager.filter(visitor=visitor, created__gt=since)


def refuse_to_wait(wait: int) -> None:
    if wait > 0:
        words = _("That is too fast. Please try again in %(wait)s.")
        raise Refusal(429, words % {"wait": in_words(wait)}, wait)


def seconds_to_wait(newest_first: list[datetime], times_the_limit: int = 1) -> int:
    now = timezone.now()
    limits = {
        timedelta(minutes=1): setting("LOGFILE_POSTS_PER_MINUTE") * times_the_limit,
        LONGEST_WINDOW: setting("LOGFILE_POSTS_PER_HOUR") * times_the_limit,
    }
    free_at = [
        newest_first[most - 1] + window
        for window, most in limits.items()
        if len(newest_first) >= most
    ]
    return math.ceil((max(free_at, default=now) - now).total_seconds())


def in_words(seconds: int) -> str:
    if seconds <= 60:
        return npgettext("wait", "%(count)s second", "%(count)s seconds", seconds) % {
            "count": seconds
        }
    minutes = math.ceil(seconds / 60)
    return npgettext("wait", "%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes}


# Who is writing. These are exact only inside `writing()`.


@prepared
def writes_by(visitor: str, since: datetime) -> QuerySet[Comment, tuple[datetime, str, int]]:
    """Posts and edits: when, by which browser, and of which comment."""
    theirs = Q(visitor=visitor, created__gt=since)
    posts = Comment.with_placeholders.filter(theirs).values_list("created", "browser", "pk")
    edits = Edit.objects.filter(theirs).values_list("created", "comment__browser", "comment")
    return posts.union(edits, all=True)


def held_for_pace(visitor: str, browser: str, own_ids: Collection[int]) -> str | None:
    """Refuses a browser past its limit. Others at its address are held, up to a crowd's limit."""
    writes = sorted(writes_by(visitor, timezone.now() - LONGEST_WINDOW), reverse=True)
    by_all = [moment for moment, _, _ in writes]
    by_browser = [moment for moment, by, pk in writes if by in (browser, "") or pk in own_ids]
    refuse_to_wait(max(seconds_to_wait(by_browser), seconds_to_wait(by_all, CROWD)))
    return IN_A_CROWD if seconds_to_wait(by_all) > 0 else None


def held_by_policy(policy: str) -> str | None:
    return HOLDS_ALL if policy == Policy.HOLD else None


def held_as_newcomer(policy: str, own_ids: Collection[int]) -> str | None:
    if policy != Policy.NEWCOMERS:
        return None
    # An edit takes the status "approved" away, but not the approval.
    approvals = Change.objects.approvals().filter(comment=OuterRef("pk"))
    standing = Comment.objects.filter(pk__in=own_ids, status__in=STANDING)
    is_known = standing.filter(Q(status=Status.APPROVED) | Exists(approvals)).exists()
    return None if is_known else NEWCOMER


def held_for_reports(reports: int) -> str | None:
    return REPORTED if reports >= REPORTS_TO_HOLD else None


# What is written. These take the time, and need no lock.


def held_for_link(folded: str) -> str | None:
    return LINK if web_addresses.has_address(folded) else None


def held_for_blocked_word(folded: str) -> str | None:
    word = blocklist.current().first_in(folded)
    return word and Reason(f"{BLOCKED_WORD} “{word}”", Cause.BLOCKED_WORD)


def held_as_known_spam(body: str) -> str | None:
    return KNOWN_SPAM if known_spam.contains(body) else None


def held_by_learner(name: str, body: str) -> str | None:
    model, lesson = worker.learner.current_model(), lessons.lesson(name, body)
    if not model.suspects(lesson):
        return None
    words = ", ".join(f"“{word}”" for word in model.weightiest_words(lesson))
    return Reason(f"{LEARNED}: {words}" if words else LEARNED, Cause.LEARNED)


def reasons_in_text(name: str, body: str) -> list[str | None]:
    words = web_addresses.without_own_links(body)
    both = f"{name} | {words}"
    # First, since a process's first model also brings the known spam up to date.
    learned = held_by_learner(name, words)
    return [held_for_link(both), held_for_blocked_word(both), held_as_known_spam(body), learned]


# The verdict


def verdict(*reasons: str | None) -> tuple[Status, str]:
    """The status that these reasons give, and what the moderator reads."""
    words = "; ".join(filter(None, reasons))[: Comment._meta.get_field("reason").max_length]
    causes = {reason.cause for reason in reasons if isinstance(reason, Reason)}
    gravest = next((cause for cause in Cause if cause in causes), "")
    return Status.HELD if words else Status.PUBLISHED, Reason(words, gravest)


def screen(name: str, body: str, policy: str, reports: int = 0) -> tuple[Status, str]:
    """The verdict on a text from a browser of which nothing is known."""
    by_sender = [held_for_reports(reports), held_by_policy(policy), held_as_newcomer(policy, [])]
    return verdict(*reasons_in_text(name, body), *by_sender)
