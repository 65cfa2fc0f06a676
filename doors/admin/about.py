from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html

from doors.comments.admin.sign_in import SignInAwareAdmin
from doors.models import About
from doors.uploads import forms


@admin.register(About)
class AboutAdmin(SignInAwareAdmin):
    form = forms.PlainTextForm
    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> About:
        return About.objects.first() or About()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {"title": "About page", "subtitle": None, "show_save_and_continue": False}
        return self.change_view(request, "1", extra_context=context)

    def save_model(self, request: HttpRequest, obj: About, form: Any, change: bool) -> None:
        About.objects.update_or_create(form.cleaned_data, pk=obj.pk)

    def response_change(self, request: HttpRequest, obj: About) -> HttpResponse:
        link = format_html('Saved. <a href="{}">See the page</a>', obj.get_absolute_url())
        messages.success(request, link)
        return redirect("admin:index")
