"""Public pages, kept finished and compressed in each process for as long as they are true."""

from collections.abc import Callable
from dataclasses import dataclass

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import set_response_etag

from doors.comments.authors import AUTHOR_COOKIE

BUDGET_BYTES = 4 * 1024 * 1024
ENTRY_OVERHEAD_BYTES = 4096


class PublicPage(HttpResponse):
    """The same for every visitor, until `is_current` says no. Any cache must ask before reuse."""

    def __init__(
        self,
        content: str | bytes,
        is_current: Callable[[], bool] = lambda: True,
        headers: dict[str, str] | None = None,
    ) -> None:
        super().__init__(content, headers=headers)
        self.is_current = is_current
        self["Cache-Control"] = "public, no-cache"
        self["Vary"] = "Cookie"
        set_response_etag(self)


class PrivatePage(HttpResponse):
    """Not `no-store`, which would stop a browser from keeping a paused game for Back."""

    def __init__(self, content: str, status: int = 200) -> None:
        super().__init__(content, status=status, headers={"Cache-Control": "private, no-cache"})


@dataclass(frozen=True)
class Entry:
    content: bytes
    headers: dict[str, str]
    is_current: Callable[[], bool]


class PageCache:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if settings.DEBUG:
            raise MiddlewareNotUsed
        self.get_response = get_response
        self.entries: dict[tuple[object, ...], Entry] = {}
        self.bytes_held = 0

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.method not in ("GET", "HEAD") or AUTHOR_COOKIE in request.COOKIES:
            return self.get_response(request)
        # `before` is the only parameter that a public page reads; the rest belong to the games.
        key = (
            request.scheme,
            request.get_host(),
            request.path,
            request.GET.get("before") if request.META.get("QUERY_STRING") else None,
            bool(re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", ""))),
        )
        entry = self.entries.get(key)
        if entry and entry.is_current():
            return HttpResponse(entry.content, headers=entry.headers)
        response = self.get_response(request)
        if isinstance(response, PublicPage):
            self.keep(key, Entry(response.content, dict(response.items()), response.is_current))
        return response

    def keep(self, key: tuple[object, ...], entry: Entry) -> None:
        # Starting again when full needs no lock, and costs each popular page one render.
        self.bytes_held += len(entry.content) + ENTRY_OVERHEAD_BYTES
        if self.bytes_held > BUDGET_BYTES:
            self.entries, self.bytes_held = {}, 0
        self.entries[key] = entry
