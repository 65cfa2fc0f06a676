"""The queue: one card for each comment, with its decisions as buttons."""

import re
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import NoReverseMatch
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_protect

from doors.comments import moderation, text
from doors.comments.admin.base import ModerationAdmin, announce, who
from doors.comments.admin.cards import Cards, PileFilter, ReportedFilter
from doors.comments.admin.forms import ReplyForm, seen_at
from doors.comments.admin.search import matching
from doors.comments.database.ids import ID_DIGITS
from doors.comments.database.transactions import writing
from doors.comments.models import Comment, Decision, Status

DECISIONS = {
    "approve": Status.APPROVED,
    "remove": Status.REMOVED,
    "mark_spam": Status.SPAM,
    "ban_and_sweep": Status.REMOVED,
}
# The ticked cards are spam, and the others that the button names are approved.
SORT = "sort"
COMMENT_ID = re.compile(f"[0-9]{{1,{ID_DIGITS}}}")


@admin.register(Comment)
class CommentAdmin(ModerationAdmin):
    list_title = "Comments"
    list_display = ["card"]
    list_display_links = None
    list_filter = ["status", PileFilter, ReportedFilter, "thread", "created"]
    search_fields = ["body", "name", "reason"]
    ordering = ["-id"]
    actions = [*DECISIONS, "delete_selected"]
    form = ReplyForm
    fields = ["comment", "history", "reply"]
    readonly_fields = ["comment", "history"]

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return Cards

    def get_queryset(self, request: HttpRequest) -> QuerySet[Comment]:
        return Comment.objects.select_related("thread", "parent")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return matching(queryset, self.search_fields, search_term), False

    def view_on_site(self, comment: Comment) -> str | None:
        try:
            return comment.get_absolute_url() if comment.is_visible else None
        except NoReverseMatch:
            # An import can bring a thread whose page this site does not have.
            return None

    # The list

    @admin.display(description="Comment")
    def card(self, comment: Comment) -> str:
        context = {"comment": comment, "link": self.view_on_site(comment), "buttons": True}
        return render_to_string("admin/comments/card.html", context)

    @method_decorator(csrf_protect)
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if "decide" not in request.POST:
            return super().changelist_view(request, {"seen": timezone.now()})
        # A button that names its comments: the same action as for those that are ticked.
        if not self.has_change_permission(request):
            raise PermissionDenied
        action, *ids = request.POST["decide"].split(" ")
        ticked = request.POST.getlist(ACTION_CHECKBOX_NAME) if action == SORT else []
        if action not in {*DECISIONS, SORT} or not all(map(COMMENT_ID.fullmatch, ids + ticked)):
            raise BadRequest
        if action == SORT:
            self.mark_spam(request, Comment.objects.filter(pk__in=ticked))
            if rest := set(ids) - set(ticked):
                self.approve(request, Comment.objects.filter(pk__in=rest))
            return redirect(request.get_full_path())
        # Under the lock, so that the second of two taps finds the decision of the first.
        with writing():
            if made := made_since_page(request, DECISIONS[action], ids):
                list(messages.get_messages(request))  # The first tap's, which nobody saw.
                announce(request, made)
            else:
                getattr(self, action)(request, Comment.objects.filter(pk__in=ids))
        return redirect(request.get_full_path())

    @admin.action(description="Approve", permissions=["change"])
    def approve(self, request: HttpRequest, comments: Any) -> None:
        """Publishes only what the moderator saw, and never undoes a removal by accident."""
        seen = seen_at(request.POST)
        read = comments.unchanged_since(seen)
        unread = comments.count() - read.count()
        warn(request, unread, "that arrived or changed as you were reading")
        if "decide" not in request.POST and "status__exact" not in request.GET:
            taken_down = [Status.REMOVED, Status.SPAM]
            left = read.filter(status__in=taken_down).count()
            warn(request, left, "removed or spam. Filter by that status to approve them in bulk")
            read = read.exclude(status__in=taken_down)
        self.decide(request, read, Status.APPROVED)

    @admin.action(description="Remove", permissions=["change"])
    def remove(self, request: HttpRequest, comments: QuerySet[Comment]) -> None:
        self.decide(request, comments, Status.REMOVED)

    @admin.action(description="Spam", permissions=["change"])
    def mark_spam(self, request: HttpRequest, comments: QuerySet[Comment]) -> None:
        self.decide(request, comments, Status.SPAM)

    @admin.action(description="Ban and remove all they wrote", permissions=["change"])
    def ban_and_sweep(self, request: HttpRequest, comments: QuerySet[Comment]) -> None:
        announce(request, moderation.ban_and_sweep(who(request), listed(request, comments)))

    @admin.action(description="Delete…", permissions=["delete"])
    def delete_selected(self, request: HttpRequest, comments: QuerySet[Comment]) -> Any:
        comments = listed(request, comments)
        if not request.POST.get("post"):
            return self.ask_to_delete(request, comments)
        deleted = text.counted(comments.count(), "comment")
        self.delete_queryset(request, comments)
        return self.message_user(request, f"Deleted {deleted} for good.", messages.SUCCESS)

    def decide(self, request: HttpRequest, comments: QuerySet[Comment], status: Status) -> None:
        announce(request, moderation.decide(who(request), listed(request, comments), status))

    # One comment's page

    @admin.display(description="Comment")
    def comment(self, comment: Comment) -> str:
        return render_to_string("admin/comments/card.html", {"comment": comment})

    @admin.display(description="Decisions")
    def history(self, comment: Comment) -> str:
        changes = comment.changes.select_related("decision").order_by("-pk")
        return render_to_string("admin/comments/history.html", {"changes": changes})

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        context = {"title": "Reply to a comment", "subtitle": None, "seen": timezone.now()}
        return super().change_view(request, object_id, form_url, context)

    def save_model(self, request: HttpRequest, obj: Comment, form: Any, change: bool) -> None:
        """A visitor's words are never rewritten: saving this page posts the reply."""
        reply = form.cleaned_data["reply"]
        decision = moderation.reply_as_site(who(request), obj, reply)
        announce(request, decision, self.list_url())

    def delete_model(self, request: HttpRequest, obj: Comment) -> None:
        self.delete_queryset(request, Comment.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Comment]) -> None:
        moderation.erase(who(request), queryset)


def made_since_page(request: HttpRequest, status: Status, ids: list[str]) -> Decision | None:
    """This same decision, if the page that it came from has been sent before."""
    mine = Decision.objects.filter(
        who=who(request), created__gt=seen_at(request.POST), undone=False
    )
    return mine.filter(
        changes__comment__in=ids, changes__after=status, changes__comment__status=status
    ).last()


def listed(request: HttpRequest, comments: QuerySet[Comment]) -> QuerySet[Comment]:
    """“Select all” must not reach comments that came after the page did."""
    return comments.filter(created__lte=seen_at(request.POST))


def warn(request: HttpRequest, count: int, which: str) -> None:
    if count:
        messages.warning(request, f"Left {count:,} {which}.")
