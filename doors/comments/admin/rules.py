"""What screening goes by: door policies, blocked words and bans."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from doors.comments import moderation
from doors.comments.admin.log import FixedRowsAdmin, announce
from doors.comments.models import Ban, BlockedWord, Thread, new_version


@admin.register(Thread)
class ThreadAdmin(FixedRowsAdmin):
    list_display = ["__str__", "policy", "count"]
    fields = ["policy"]
    radio_fields = {"policy": admin.VERTICAL}
    ordering = ["slug"]
    actions = None

    def save_model(self, request: HttpRequest, obj: Thread, form: Any, change: bool) -> None:
        # Not the whole row: its count may have moved since it was read.
        obj.version = new_version()
        obj.save(update_fields=["policy", "version"])


@admin.register(BlockedWord)
class BlockedWordAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    search_fields = ordering = ["word"]


@admin.register(Ban)
class BanAdmin(FixedRowsAdmin):
    list_display = ["__str__", "status", "until", "written", "note"]
    list_filter = ["status"]
    ordering = ["-id"]
    fields = ["status", "created", "until", "note"]
    readonly_fields = ["status", "created"]
    actions = ["lift"]

    @admin.display(description="Comments")
    def written(self, ban: Ban) -> str:
        if not ban.visitor:
            return ""
        url = reverse("admin:comments_comment_changelist", query={"visitor": ban.visitor})
        return format_html('<a href="{}">What they wrote</a>', url)

    @admin.action(description="Lift the ban", permissions=["change"])
    def lift(self, request: HttpRequest, bans: QuerySet[Ban]) -> None:
        announce(request, moderation.lift(request.user.get_username(), bans))

    def save_model(self, request: HttpRequest, obj: Ban, form: Any, change: bool) -> None:
        obj.save(update_fields=["until", "note"])
