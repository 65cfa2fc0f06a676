"""The comment box as HTML, and the responses that carry it."""

import logging
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from doors.caching import PrivatePage, PublicPage
from doors.comments import authors, listing, markup
from doors.comments.listing import Conversation, Page, Reader
from doors.comments.models import Comment
from doors.registry import Door

logger = logging.getLogger(__name__)


def with_comments(request: HttpRequest, door: Door, above: str, below: str) -> HttpResponse:
    """A door's page around its comment box. The game plays even if the comments cannot load."""

    def compose(context: dict[str, Any]) -> str:
        return above + render("box", door.slug, **context) + below

    try:
        return thread_response(request, door.slug, Reader.page, compose)
    except (DatabaseError, InterfaceError) as error:
        logger.error("Cannot read the comments: %s", error)
        return PrivatePage(compose({"is_open": True, "unavailable": True}))


def thread_response(
    request: HttpRequest,
    slug: str,
    read: Callable[[Reader], Page],
    compose: Callable[[dict[str, Any]], str],
) -> HttpResponse:
    # The version is read first, so that a page is never older than the version it is kept under.
    state = listing.thread_state(slug)
    reader = Reader(slug, authors.own_ids(request))
    page = read(reader)
    url = comments_url(slug)
    items = [markup.conversation(each, url, state.is_open) for each in page.conversations]
    html = compose(
        {
            "is_open": state.is_open,
            "policy": state.policy,
            "total": state.total,
            "conversations": mark_safe("".join(items)),
            "older": page.older,
        }
    )
    if reader.own:
        return PrivatePage(html)
    return PublicPage(html, partial(listing.is_current, slug, state.version))


def outcome(comment: Comment, is_new: bool) -> str:
    """What htmx puts in the page for an author: their comment, and the new count."""
    slug, entry = comment.thread_id, listing.as_own(comment)
    state = listing.thread_state(slug)
    html: str
    if is_new and not entry.parent_id:
        html = markup.conversation(Conversation(entry), comments_url(slug), state.is_open)
    else:
        html = markup.comment(entry, comments_url(slug), state.is_open)
        html = format_html("<li>{}</li>", html) if is_new else html
    return render("done", slug, comment=html, total=state.total)


def render(template: str, slug: str, **context: Any) -> SafeString:
    return render_to_string(f"comments/{template}.html", {"url": comments_url(slug), **context})


@lru_cache
def comments_url(slug: str) -> str:
    return reverse("comments:list", args=[slug])


def permalink(slug: str, comment_id: int) -> str:
    return f"{comments_url(slug)}{comment_id}/#comment-{comment_id}"
