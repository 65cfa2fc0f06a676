from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from doors.comments import moderation
from doors.comments.admin.base import ModerationAdmin, who
from doors.comments.admin.forms import WordListForm
from doors.comments.models import BlockedWord


@admin.register(BlockedWord)
class BlockedWordAdmin(ModerationAdmin):
    search_fields = ordering = ["word"]
    actions = ["delete_selected"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("comments.add_blockedword")

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = WordListForm(request.POST or None)
        if form.is_valid():
            decision = moderation.change_blocked_words(who(request), form.cleaned_data["word"])
            self.announce(request, decision)
            return redirect(self.list_url())
        context = {"title": "Block words", "form": form}
        return self.page(request, "admin/comments/block_words.html", context)

    def save_model(self, request: HttpRequest, obj: BlockedWord, form: Any, change: bool) -> None:
        decision = moderation.change_blocked_words(who(request), [obj.word], [form.initial["word"]])
        self.announce(request, decision)

    @admin.action(description="Unblock", permissions=["delete"])
    def delete_selected(self, request: HttpRequest, words: QuerySet[BlockedWord]) -> None:
        """It can be undone, so it does not ask first."""
        unblock = words.values_list("word", flat=True)
        self.announce(request, moderation.change_blocked_words(who(request), unblock=unblock))

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        return super().delete_view(request, object_id, {"title": "Unblock this word?"})

    def delete_model(self, request: HttpRequest, obj: BlockedWord) -> None:
        self.delete_selected(request, BlockedWord.objects.filter(pk=obj.pk))

    def response_delete(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect(self.list_url())
