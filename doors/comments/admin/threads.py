"""Each thread's policy, title and address, and merging two."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path

from doors.comments import moderation, page_addresses
from doors.comments.admin.base import FixedRowsAdmin, who
from doors.comments.admin.forms import ThreadForm
from doors.comments.admin.search import matching
from doors.comments.models import PageAddress, Thread

OFFERED = 20


@admin.register(Thread)
class ThreadAdmin(FixedRowsAdmin):
    list_display = ["card"]
    list_display_links = None
    list_filter = ["policy"]
    search_fields = ["title", "address", "slug"]
    # This site's own pages come first.
    ordering = ["-page_url", "slug"]
    form = ThreadForm
    radio_fields = {"policy": admin.VERTICAL}
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Thread]:
        return Thread.objects.filter(merged_into=None)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        """A page of this site gives its thread a title and an address each time that it shows."""
        return ["policy"] if obj and obj.page_url else ["title", "address", "policy"]

    @admin.display(description="Thread")
    def card(self, thread: Thread) -> str:
        return render_to_string("admin/comments/thread/card.html", {"thread": thread})

    def save_model(self, request: HttpRequest, obj: Thread, form: Any, change: bool) -> None:
        is_described = {"title", "address"}.intersection(form.changed_data)
        if is_described:
            moderation.describe_thread(who(request), obj.slug, obj.title, obj.address)
            messages.success(request, f"Saved “{obj}”.")
        if "address" in form.changed_data and is_anothers(obj):
            advice = "Another thread has that address too. To show both as one, merge them."
            messages.warning(request, advice)
        if "policy" in form.changed_data or not is_described:
            self.announce(request, moderation.set_policy(who(request), obj.slug, obj.policy))

    def get_urls(self) -> list[URLPattern]:
        view = self.guarded(self.admin_site.admin_view(self.merge))
        return [path("<slug:slug>/merge/", view, name="comments_thread_merge"), *super().get_urls()]

    def merge(self, request: HttpRequest, slug: str) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        thread = get_object_or_404(Thread, pk=slug)
        if thread.merged_into:
            messages.warning(request, f"“{thread}” is already part of “{thread.merged_into}”.")
            return redirect(self.list_url())
        if request.method == "POST":
            target = get_object_or_404(Thread, pk=request.POST.get("into"))
            moderation.merge_threads(who(request), thread, target)
            messages.success(request, f"“{thread}” is now part of “{target}”.")
            return redirect(self.list_url())
        typed = request.GET.get("q", "")
        others = matching(self.get_queryset(request).exclude(pk=slug), self.search_fields, typed)
        context = {"title": "Merge two threads", "thread": thread, "typed": typed}
        offered = {"others": others.order_by(*self.ordering)[:OFFERED], "most": OFFERED}
        return self.page(request, "admin/comments/thread/merge.html", context | offered)


def is_anothers(thread: Thread) -> bool:
    key = page_addresses.normal(thread.address).key
    return PageAddress.objects.filter(key=key).exclude(thread=thread).exists()
