from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from doors.comments import moderation
from doors.comments.admin.base import FixedRowsAdmin, who
from doors.comments.models import Thread


@admin.register(Thread)
class ThreadAdmin(FixedRowsAdmin):
    list_display = ["door", "policy"]
    fields = ["policy"]
    radio_fields = {"policy": admin.VERTICAL}
    ordering = ["slug"]
    view_on_site = False

    @admin.display(description="Door", ordering="title")
    def door(self, thread: Thread) -> str:
        return str(thread)

    def save_model(self, request: HttpRequest, obj: Thread, form: Any, change: bool) -> None:
        self.announce(request, moderation.set_policy(who(request), obj.slug, obj.policy))
