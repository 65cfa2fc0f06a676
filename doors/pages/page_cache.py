"""Public pages, kept finished and compressed in each process for as long as they are true."""

import gzip
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeGuard

import brotli
from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import cc_delim_re

from doors import catalogue
from doors.comments.box.authors import may_have_posted
from doors.comments.box.responses import PublicPage
from doors.pages.races import race_asked_for

BUDGET_BYTES = 4 * 1024 * 1024
PAGE_OVERHEAD_BYTES = 4096
# A tenth smaller than gzip, in 2 ms. The higher qualities take ten times as long or more.
BROTLI_QUALITY = 5


@dataclass(frozen=True)
class CachedPage:
    content: bytes
    headers: dict[str, str]
    is_current: Callable[[], bool]


class PageCache:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if settings.DEBUG:
            raise MiddlewareNotUsed
        self.get_response = get_response
        self.pages: dict[tuple[object, ...], CachedPage] = {}
        self.bytes_held = 0

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.method not in ("GET", "HEAD") or may_have_posted(request):
            return self.get_response(request)
        encodings = request.META.get("HTTP_ACCEPT_ENCODING", "")
        accepts_gzip = bool(re_accepts_gzip.search(encodings))
        accepts_brotli = bool(re.search(r"\bbr\b(?!;)", encodings))
        variant = (request.scheme, request.get_host(), request.path, accepts_gzip, accepts_brotli)
        # A door's query string belongs to its game, so all links that have one share a page,
        # except a race, whose page names the score to beat.
        query = request.META.get("QUERY_STRING", "")
        key, key_with_query = (*variant, bool(query)), (*variant, query)
        shared = None if race_asked_for(request) else self.pages.get(key)
        cached = shared or self.pages.get(key_with_query)
        if cached and cached.is_current():
            return HttpResponse(cached.content, headers=cached.headers)
        response = self.get_response(request)
        # A door that changed meanwhile would be kept as it was, under its thread's new version.
        if is_same_for_all(response) and not catalogue.changed_during(request):
            if accepts_brotli and response.get("Content-Encoding") == "gzip":
                recompress_with_brotli(response)
            cached = CachedPage(response.content, dict(response.items()), response.is_current)
            self.store(key_with_query if response.reads_query else key, cached)
        return response

    def store(self, key: tuple[object, ...], cached: CachedPage) -> None:
        # Starting again when full needs no lock, and costs each popular page one render.
        self.bytes_held += len(cached.content) + PAGE_OVERHEAD_BYTES
        if self.bytes_held > BUDGET_BYTES:
            self.pages, self.bytes_held = {}, 0
        self.pages[key] = cached


def is_same_for_all(response: HttpResponseBase) -> TypeGuard[PublicPage]:
    """Not if it was shaped by a header that the key leaves out."""
    varies_by = set(cc_delim_re.split(response.get("Vary", "").lower()))
    return isinstance(response, PublicPage) and varies_by <= {"cookie", "accept-encoding"}


def recompress_with_brotli(response: HttpResponse) -> None:
    response.content = brotli.compress(gzip.decompress(response.content), quality=BROTLI_QUALITY)
    response["Content-Encoding"] = "br"
    response["Content-Length"] = len(response.content)
