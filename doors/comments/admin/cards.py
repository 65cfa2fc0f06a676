"""The queue's list: which comments it shows, and what each card knows."""

from itertools import pairwise
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.db.models import Count
from django.http import HttpRequest

from doors.comments.models import SIGNS_OF_SPAM, Cause, Comment, Report, Status, Thread
from doors.comments.spam.learner import worker

THREADS_OFFERED = 20


class ReportedFilter(admin.SimpleListFilter):
    title = parameter_name = "reports"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("undecided", "Reported, not yet decided")]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.reported() if self.value() else queryset


class PileFilter(admin.SimpleListFilter):
    title = parameter_name = "pile"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("spam", "Waiting, and likely spam"), ("unread", "Published lately, not yet read")]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        piles = {"spam": queryset.likely_spam(), "unread": queryset.unread()}
        return piles.get(self.value() or "", queryset)


class ThreadFilter(admin.RelatedFieldListFilter):
    """Offers a few of this site's own pages. Each card and each thread links to its own filter."""

    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> Any:
        own = Thread.objects.filter(page_url__gt="", merged_into=None).order_by("page_url")
        chosen = Thread.objects.filter(pk__in=self.lookup_val or [])
        return list({each.slug: str(each) for each in (*chosen, *own[:THREADS_OFFERED])}.items())

    def has_output(self) -> bool:
        """Django would ignore a filter that has only one thing to offer."""
        return True


class Cards(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        try:
            super().get_results(request)
        except IncorrectLookupParameters:
            # A decision emptied this page. Django would drop the filters and list everything.
            self.page_num = 1
            super().get_results(request)
        cards = list(self.result_list)
        add_details(cards)
        for card, following in pairwise([*cards, *cards[-1:]]):
            card.likely, card.next_id = likely_decision(card), following.pk
            # A reply approves a waiting comment, which then leaves this list.
            place = following if card.status == Status.HELD else card
            card.back = f"{request.get_full_path()}#card-{place.pk}"
        # For the buttons under the last card, which decide all the cards of one kind.
        self.likely_spam = [card.pk for card in cards if card.likely == "mark_spam"]
        self.likely_fine = [card.pk for card in cards if card.likely == "approve"]


def add_details(cards: list[Any]) -> None:
    """Add what the cards show beyond their own row, in the same few queries for any page."""
    # A value that matches nothing stops Django from skipping the query of an empty list.
    ids = [0, *(card.pk for card in cards)]
    visitors = {"-", *(card.visitor for card in cards)} - {""}
    reports = Report.objects.filter(comment__in=ids)
    written = Comment.objects.filter(visitor__in=visitors)
    report_counts = dict(reports.values_list("comment").annotate(Count("pk")))
    visitor_counts = dict(written.values_list("visitor").annotate(count=Count("*")))
    unanswered = set(reports.unanswered().values_list("comment", flat=True))
    answered = Comment.objects.in_bulk([card.in_reply_to or card.parent_id or 0 for card in cards])
    for card in cards:
        card.answered = answered.get(card.in_reply_to or card.parent_id)
        card.report_count = report_counts.get(card.pk, 0)
        card.visitor_count = visitor_counts.get(card.visitor, 0)
        card.is_reported = card.pk in unanswered


def likely_decision(card: Any) -> str:
    if card.status == Status.HELD and card.cause in SIGNS_OF_SPAM:
        return "mark_spam"
    if card.status == Status.HELD and (card.is_reported or card.cause == Cause.BLOCKED_WORD):
        return "remove"
    if card.cause == Cause.LINK and not worker.learner.current_model().knows_enough:
        return ""
    is_undecided = card.status in (Status.HELD, Status.PUBLISHED)
    return "approve" if is_undecided and not card.is_reported else ""
