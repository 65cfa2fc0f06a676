from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils import timezone

from doors.comments import moderation
from doors.comments.admin.base import FixedRowsAdmin, who
from doors.comments.admin.forms import BanForm
from doors.comments.admin.sign_in import ask_to_send_again
from doors.comments.models import Ban, BanStatus, Comment

QUOTED = 3


@admin.register(Ban)
class BanAdmin(FixedRowsAdmin):
    list_display = ["card"]
    list_display_links = None
    list_filter = ["status"]
    ordering = ["-id"]
    form = BanForm
    fields = ["summary", "until", "note"]
    readonly_fields = ["summary"]
    actions = ["lift"]

    @admin.display(description="Ban")
    def card(self, ban: Ban) -> str:
        return self.summary(ban, buttons=True)

    @admin.display(description="Ban")
    def summary(self, ban: Ban, buttons: bool = False) -> str:
        context = self.card_context(ban) | {"buttons": buttons}
        return render_to_string("admin/comments/ban_card.html", context)

    def card_context(self, ban: Ban) -> dict[str, Any]:
        written = Comment.objects.filter(visitor=ban.visitor).exclude(visitor="")
        has_ended = bool(ban.until and ban.until <= timezone.now())
        return {
            "ban": ban,
            "state": "Ended" if has_ended else ban.get_status_display(),
            "is_in_force": ban.status == BanStatus.BANNED and not has_ended,
            "quoted": written.order_by("-created")[:QUOTED],
            "written": written.count(),
        }

    @admin.action(description="Lift the bans", permissions=["change"])
    def lift(self, request: HttpRequest, bans: QuerySet[Ban]) -> None:
        self.announce(request, moderation.lift(who(request), bans))

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.lift_one)
        return [path("<int:pk>/lift/", view, name="comments_ban_lift"), *super().get_urls()]

    def lift_one(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if request.method != "POST":
            return ask_to_send_again(request, self.list_url(), "Lift")
        self.lift(request, Ban.objects.filter(pk=pk))
        return redirect(self.list_url())

    def save_model(self, request: HttpRequest, obj: Ban, form: Any, change: bool) -> None:
        obj.save(update_fields=["note"])
        if "until" in form.changed_data:
            self.announce(request, moderation.set_ban_end(who(request), obj, obj.until))
        else:
            self.message_user(request, "Saved.")
