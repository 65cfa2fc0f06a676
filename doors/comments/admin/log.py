"""The log of decisions, and the Undo button that follows each one."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse

from doors.comments import moderation
from doors.comments.admin.base import FixedRowsAdmin, announce, way_back, who
from doors.comments.models import Change, Decision, RuleChange

CHANGES_SHOWN = 200


@admin.register(Decision)
class DecisionAdmin(FixedRowsAdmin):
    list_display = ["card"]
    list_display_links = None
    list_filter = ["who"]
    ordering = ["-id"]
    fields = ["card", "changes_made"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Decision]:
        changes = Change.objects.filter(decision=OuterRef("pk"))
        bodies = changes.filter(comment__isnull=False).values("comment__body")
        has_changes = Exists(changes) | Exists(RuleChange.objects.filter(decision=OuterRef("pk")))
        return Decision.objects.annotate(has_changes=has_changes, example=bodies[:1])

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(description="Decision")
    def card(self, decision: Decision) -> str:
        return render_to_string("admin/comments/decision_card.html", {"decision": decision})

    @admin.display(description="Changes")
    def changes_made(self, decision: Decision) -> str:
        changes = decision.changes.select_related("comment", "ban").order_by("pk")
        rule_changes = decision.rule_changes.order_by("pk")
        context = {
            "changes": changes[:CHANGES_SHOWN],
            "rule_changes": rule_changes[:CHANGES_SHOWN],
            "more": changes[CHANGES_SHOWN:].count() + rule_changes[CHANGES_SHOWN:].count(),
        }
        return render_to_string("admin/comments/changes.html", context)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.undo)
        return [path("<int:pk>/undo/", view, name="comments_decision_undo"), *super().get_urls()]

    def undo(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not request.user.has_perm("comments.change_decision"):
            raise PermissionDenied
        decision = get_object_or_404(Decision, pk=pk)
        if request.method != "POST":
            # Signing in after an expired session ends here, by GET, which must change nothing.
            back = way_back(request, reverse("admin:comments_comment_changelist"))
            messages.warning(request, "You had been signed out. Press Undo again to undo this:")
            announce(request, decision, back)
            return redirect(back)
        back = way_back(request, self.list_url())
        if decision.undone:
            messages.warning(request, "Nothing changed: that had been undone once already.")
        else:
            announce(request, moderation.undo(who(request), decision), back)
        return redirect(back)
