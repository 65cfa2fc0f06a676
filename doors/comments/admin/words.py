from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from doors.comments import moderation
from doors.comments.admin.base import ModerationAdmin, announce, who
from doors.comments.admin.forms import WordListForm
from doors.comments.admin.search import matching
from doors.comments.models import BlockedWord


@admin.register(BlockedWord)
class BlockedWordAdmin(ModerationAdmin):
    list_title = "Blocked words"
    search_fields = ordering = ["word"]
    actions = ["delete_selected"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("comments.add_blockedword")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return matching(queryset, self.search_fields, search_term), False

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = WordListForm(request.POST or None)
        if form.is_valid():
            decision = moderation.change_blocked_words(who(request), form.cleaned_data["word"])
            announce(request, decision, self.list_url())
            return redirect(self.list_url())
        context = {"title": "Block words", "form": form}
        return self.page(request, "admin/comments/block_words.html", context)

    def save_model(self, request: HttpRequest, obj: BlockedWord, form: Any, change: bool) -> None:
        decision = moderation.change_blocked_words(who(request), [obj.word], [form.initial["word"]])
        announce(request, decision, self.list_url())

    @admin.action(description="Unblock", permissions=["delete"])
    def delete_selected(self, request: HttpRequest, words: QuerySet[BlockedWord]) -> None:
        """It can be undone, so it does not ask first."""
        unblock = words.values_list("word", flat=True)
        decision = moderation.change_blocked_words(who(request), unblock=unblock)
        announce(request, decision, self.list_url())

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        return super().delete_view(request, object_id, {"title": "Unblock this word?"})

    def delete_model(self, request: HttpRequest, obj: BlockedWord) -> None:
        self.delete_selected(request, BlockedWord.objects.filter(pk=obj.pk))

    def response_delete(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect(self.list_url())
