"""Responses that say who may keep them, and for how long they stay true."""

from collections.abc import Callable
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.cache import set_response_etag

from doors.comments import threads


class PublicPage(HttpResponse):
    """The same for every visitor, until `is_current` says no. Any cache must ask before reuse."""

    def __init__(
        self,
        content: str | bytes,
        is_current: Callable[[], bool] = lambda: True,
        headers: dict[str, str] | None = None,
        reads_query: bool = False,
    ) -> None:
        super().__init__(content, headers=headers)
        self.is_current = is_current
        self.reads_query = reads_query
        self["Cache-Control"] = "public, no-cache"
        self["Vary"] = "Cookie"
        set_response_etag(self)


class PrivatePage(HttpResponse):
    """Not `no-store`, which would stop a browser from keeping a paused game for Back."""

    def __init__(self, content: str, status: int = 200) -> None:
        super().__init__(content, status=status, headers={"Cache-Control": "private, no-cache"})


class ShownBox(NamedTuple):
    slug: str
    # Read before the comments, so that a page is never older than the version it is kept under.
    version: int
    is_public: bool


def shown_boxes(request: HttpRequest) -> list[ShownBox]:
    """The boxes that have been rendered for this request so far. Add to it."""
    boxes: list[ShownBox] = vars(request).setdefault("comment_boxes", [])
    return boxes


def page_with_boxes(request: HttpRequest, html: str, reads_query: bool = False) -> HttpResponse:
    """For a page that differs between visitors in nothing but its comment boxes."""
    boxes = shown_boxes(request)
    if not all(box.is_public for box in boxes):
        return PrivatePage(html)

    def is_current() -> bool:
        return all(threads.is_current(box.slug, box.version) for box in boxes)

    return PublicPage(html, is_current, reads_query=reads_query)
