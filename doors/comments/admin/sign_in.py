"""A form that is sent after the sign-in has expired. Django would drop it without a word."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.views.decorators.csrf import csrf_exempt

# Marks the way back from the sign-in page, and holds the page's own query.
RETURNING = "signed-out"

View = Callable[..., HttpResponse]


def ask_to_send_again(request: HttpRequest, back: str, button: str = "the button") -> HttpResponse:
    """By the message's tag, admin.js fills in what had been typed or ticked."""
    words = f"You had been signed out, so nothing was changed. Press {button} again."
    messages.warning(request, words, extra_tags="signed-out")
    return redirect(back)


class SignInAwareAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_urls(self) -> list[URLPattern]:
        patterns = super().get_urls()
        for pattern in patterns:
            pattern.callback = self.guarded(pattern.callback)
        return patterns

    def guarded(self, view: View) -> View:
        @csrf_exempt  # The token may have expired too. `admin_view`, inside, checks it.
        @wraps(view)
        def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
            is_signed_in = self.admin_site.has_permission(request)
            if request.method == "POST" and not is_signed_in:
                return redirect_to_login(self.after_sign_in(request), "admin:login")
            if RETURNING in request.GET and is_signed_in:
                back = f"{request.path}?{request.GET[RETURNING]}"
                return ask_to_send_again(request, back.removesuffix("?"))
            return view(request, **kwargs)

        return wrapper

    def after_sign_in(self, request: HttpRequest) -> str:
        return f"{request.path}?{urlencode({RETURNING: request.GET.urlencode()})}"
