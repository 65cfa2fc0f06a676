"""The queue: one card for each comment, with its decisions as buttons."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import NoReverseMatch, URLPattern, path
from django.utils import timezone

from doors.comments import moderation
from doors.comments.admin.base import ModerationAdmin, announce, way_back, who
from doors.comments.admin.buttons import DELETE, LABELS, SORT, Press, carry_out
from doors.comments.admin.cards import Cards, PileFilter, ReportedFilter, ThreadFilter, add_details
from doors.comments.admin.forms import ReplyForm
from doors.comments.models import Comment

# What a page that asks first must send on.
PRESS_FIELDS = ("decide", "action", "index", "select_across", "seen", ACTION_CHECKBOX_NAME)
QUOTED = 5


@admin.register(Comment)
class CommentAdmin(ModerationAdmin):
    list_display = ["card"]
    list_display_links = None
    list_filter = ["status", PileFilter, ReportedFilter, ("thread", ThreadFilter), "created"]
    search_fields = ["body", "name", "reason"]
    ordering = ["-id"]
    form = ReplyForm
    fields = ["comment", "history", "reply"]
    readonly_fields = ["comment", "history"]

    def get_urls(self) -> list[URLPattern]:
        return [path("again/", self.admin_site.admin_view(self.offer_again)), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Comment]:
        return Comment.objects.select_related("thread")

    def view_on_site(self, comment: Comment) -> str | None:
        try:
            return comment.get_absolute_url() if comment.is_visible else None
        except NoReverseMatch:
            # An import can bring a thread whose page this site does not have.
            return None

    # The list

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return Cards

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        """Only to draw the bulk buttons. `press` runs them."""
        allowed = [action for action in LABELS if action != SORT and self.may(request, action)]
        return {action: (None, action, LABELS[action]) for action in allowed}

    def may(self, request: HttpRequest, action: str) -> bool:
        check = self.has_delete_permission if action == DELETE else self.has_change_permission
        return check(request)

    @admin.display(description="Comment")
    def card(self, comment: Comment) -> str:
        context = {"comment": comment, "link": self.view_on_site(comment), "is_listed": True}
        return render_to_string("admin/comments/card.html", context)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if request.method != "POST":
            return super().changelist_view(request, {"seen": timezone.now()})
        press = Press.read(request.POST)
        if "decide" not in request.POST:
            press = replace(press, spares_taken_down="status__exact" not in request.GET)
            if request.POST.get("select_across") == "1":
                press = replace(press, whole_list=self.listed(request))
        return self.press(request, press, request.get_full_path())

    def listed(self, request: HttpRequest) -> Any:
        try:
            return self.get_changelist_instance(request).queryset
        except IncorrectLookupParameters:
            raise BadRequest from None

    def press(self, request: HttpRequest, press: Press, back: str) -> HttpResponse:
        if not self.may(request, press.action):
            raise PermissionDenied
        if press.action == DELETE and "post" not in request.POST:
            doomed, _left = press.select()
            if doomed.exists():
                return self.ask_to_delete(request, doomed, back)
        carry_out(request, press)
        return redirect(back)

    def ask_to_delete(
        self, request: HttpRequest, doomed: QuerySet[Comment], back: str
    ) -> HttpResponse:
        """Django's page lists each row and posts it back, which fails at a thousand."""
        replies = Comment.objects.filter(parent__in=doomed).exclude(pk__in=doomed).count()
        context = {"title": "Delete for good?", "replies": replies, "back": back}
        context |= question(doomed, request.POST, request.get_full_path())
        return self.page(request, "admin/comments/comment/delete.html", context)

    # A press after the sign-in has expired

    def after_sign_in(self, request: HttpRequest) -> str:
        if request.path != self.list_url():
            return super().after_sign_in(request)
        query = urlencode([*press_fields(request.POST), ("list", request.GET.urlencode())])
        return f"{request.path}again/?{query}"

    def offer_again(self, request: HttpRequest) -> HttpResponse:
        press, back = Press.read(request.GET), f"{self.list_url()}?{request.GET.get('list', '')}"
        if not self.may(request, press.action):
            raise PermissionDenied
        context = {"title": "Signed in again", "label": LABELS[press.action], "back": back}
        context |= question(Comment.objects.filter(pk__in=press.ids), request.GET, back)
        return self.page(request, "admin/comments/comment/again.html", context)

    # One comment's page

    @admin.display(description="Comment")
    def comment(self, comment: Comment) -> str:
        add_details([comment])
        return render_to_string("admin/comments/card.html", {"comment": comment})

    @admin.display(description="Decisions")
    def history(self, comment: Comment) -> str:
        changes = comment.changes.select_related("decision").order_by("-pk")
        return render_to_string("admin/comments/history.html", {"changes": changes})

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if "decide" in request.POST:
            return self.press(request, Press.read(request.POST), request.get_full_path())
        context = {"title": "Decide or reply", "subtitle": None, "seen": timezone.now()}
        context["back"] = way_back(request, self.list_url())
        return super().change_view(request, object_id, form_url, context)

    def save_model(self, request: HttpRequest, obj: Comment, form: Any, change: bool) -> None:
        """A visitor's words are never rewritten: saving this page posts the reply."""
        if decision := moderation.reply_as_site(who(request), obj, form.cleaned_data["reply"]):
            announce(request, decision, way_back(request, self.list_url()))
        else:
            messages.warning(request, "That reply is already up.")

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        press = Press.read(QueryDict(urlencode({"decide": f"{DELETE} {object_id}"})))
        return self.press(request, press, way_back(request, self.list_url()))


def press_fields(form: QueryDict) -> list[tuple[str, str]]:
    return [(name, value) for name in PRESS_FIELDS for value in form.getlist(name)]


def question(comments: QuerySet[Comment], form: QueryDict, post_to: str) -> dict[str, Any]:
    """For a page that quotes a few comments, and sends the same press if the answer is yes."""
    quoted, fields = comments.order_by("-pk")[:QUOTED], press_fields(form)
    return {"count": comments.count(), "quoted": quoted, "fields": fields, "post_to": post_to}
