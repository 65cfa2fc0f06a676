"""What all of the app's admin pages share."""

import logging
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from doors.comments.admin.search import matching
from doors.comments.admin.sign_in import SignInAwareAdmin, View
from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.models import BanStatus, Decision

TYPED_FIELDS = ("reply", "word", "note")

logger = logging.getLogger(__name__)


def who(request: HttpRequest) -> str:
    return str(request.user.get_username())[: Decision._meta.get_field("who").max_length]


def announce(request: HttpRequest, decision: Decision | None, back: str = "") -> None:
    """Say what was done, beside a button that undoes it and comes back to `back`."""
    if decision is None:
        messages.warning(request, "Nothing changed: that was already so, or has changed since.")
        return
    context = {
        "decision": decision,
        "bans": decision.changes.filter(after=BanStatus.BANNED).values_list("ban", flat=True)[:2],
        "back": back or request.get_full_path(),
        "csrf_token": get_token(request),
    }
    messages.success(request, render_to_string("admin/comments/decided.html", context))


def way_back(request: HttpRequest, default: str) -> str:
    back = request.POST.get("back") or request.GET.get("back", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return back if is_ours else default


def keeps_typed_text(view: View) -> View:
    """If the database fails, give the form back. This page needs no database of its own."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except DATABASE_ERRORS as error:
            if not any(request.POST.get(name) for name in TYPED_FIELDS):
                raise
            logger.error("Cannot use the database: %s", error)
            context = {"fields": request.POST.items(), "typed": TYPED_FIELDS}
            html = render_to_string("admin/comments/not_saved.html", context)
            return HttpResponse(html, status=503, headers={"Retry-After": "30"})

    return wrapper


class ModerationAdmin(SignInAwareAdmin):
    """Saving goes through `moderation`, whose decisions are the log and the message."""

    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def guarded(self, view: View) -> View:
        return keeps_typed_text(super().guarded(view))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return matching(queryset, self.search_fields, search_term), False

    def list_url(self) -> str:
        return reverse(f"admin:comments_{self.opts.model_name}_changelist")

    def announce(self, request: HttpRequest, decision: Decision | None) -> None:
        announce(request, decision, self.list_url())

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        return redirect(way_back(request, self.response_post_save_change(request, obj)["Location"]))

    def log_change(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        """Django's own log would keep the words of a deleted comment."""

    def log_deletions(self, request: HttpRequest, queryset: QuerySet[Any]) -> Any:
        """As for `log_change`."""

    def page(self, request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
        return TemplateResponse(request, template, self.admin_site.each_context(request) | context)


class FixedRowsAdmin(ModerationAdmin):
    """For rows that only the site itself makes, and that nobody deletes."""

    actions: Any = None

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
