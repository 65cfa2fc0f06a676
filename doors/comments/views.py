"""Every form here works as a page of its own; htmx lifts what it needs out of that page."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from doors.caching import PrivatePage
from doors.comments import authors, pages, posting
from doors.comments.forms import CommentForm
from doors.comments.listing import Page, Reader
from doors.comments.models import ID_DIGITS, MAX_ID, Comment
from doors.comments.refusals import Refusal
from doors.comments.submissions import Submission
from doors.comments.visitors import visitor_of
from doors.registry import DOORS, Door

logger = logging.getLogger(__name__)

Fields = dict[str, str]
View = Callable[..., HttpResponse]
SAFE = ("GET", "HEAD")


def comment_view(form: str, methods: tuple[str, ...] = (*SAFE, "POST")) -> Callable[[View], View]:
    """Hand the view its door and checked fields. Show any refusal beside `form`, text kept."""

    def decorate(view: View) -> View:
        @csrf_exempt
        @require_http_methods(list(methods))
        @wraps(view)
        def wrapper(request: HttpRequest, slug: str, **route: int) -> HttpResponse:
            door = DOORS[slug]
            fields: Fields = {}
            try:
                if request.method == "POST":
                    submission = Submission(request)
                    fields = submission.fields
                    submission.check()
                return view(request, door, fields, **route)
            except (DatabaseError, InterfaceError) as error:
                logger.error("Cannot use the database: %s", error)
                reason = "The site cannot reach its comments just now. Please try again shortly."
                refusal = Refusal(503, reason, retry_after=30)
            except Refusal as raised:
                refusal = raised
            kept = form if request.method == "POST" else ""
            typed = {name: value.replace("\0", "") for name, value in fields.items()}
            html = form_page(door, kept, typed=typed, refusal=refusal.reason, **route)
            response = PrivatePage(html, refusal.status)
            if refusal.retry_after:
                response["Retry-After"] = refusal.retry_after
            return response

        return wrapper

    return decorate


@comment_view("post")
def comments(request: HttpRequest, door: Door, fields: Fields) -> HttpResponse:
    if request.method != "POST":
        before = cursor(request) or MAX_ID
        return thread_page(request, door, lambda reader: reader.page(before), paged=before < MAX_ID)
    visitor = visitor_of(request)
    comment = posting.post(
        posting.Post(
            slug=door.slug,
            visitor=visitor,
            browser=fields.get("browser") or f"{visitor} {request.headers.get('User-Agent')}",
            filled_honeypot=bool(fields.get("gate")),
            **CommentForm(fields).accepted(),
        )
    )
    response = done(request, door, comment, is_new=True)
    authors.remember(request, response, comment.pk)
    return response


@comment_view("post", SAFE)
def conversation(request: HttpRequest, door: Door, fields: Fields, comment_id: int) -> HttpResponse:
    def read(reader: Reader) -> Page:
        if page := reader.around(comment_id, cursor(request)):
            return page
        raise Refusal(404, "That comment is not showing. It may have been removed or withdrawn.")

    return thread_page(request, door, read, paged=True, alone=True)


@comment_view("post", SAFE)
def reply(request: HttpRequest, door: Door, fields: Fields, comment_id: int) -> HttpResponse:
    parent = posting.showing(door.slug, comment_id)
    typed = {"parent": parent.pk}
    return PrivatePage(form_page(door, "post", about=parent, typed=typed))


@comment_view("edit")
def edit(request: HttpRequest, door: Door, fields: Fields, comment_id: int) -> HttpResponse:
    own_ids = authors.own_ids(request)
    if request.method != "POST":
        typed = {"body": posting.changeable(door.slug, comment_id, own_ids).body}
        return PrivatePage(form_page(door, "edit", comment_id=comment_id, typed=typed))
    body = CommentForm(fields).accepted()["body"]
    comment = posting.edit(door.slug, comment_id, own_ids, visitor_of(request), body)
    return done(request, door, comment)


@comment_view("withdraw")
def withdraw(request: HttpRequest, door: Door, fields: Fields, comment_id: int) -> HttpResponse:
    own_ids = authors.own_ids(request)
    if request.method != "POST":
        comment = posting.changeable(door.slug, comment_id, own_ids)
        return PrivatePage(form_page(door, "withdraw", comment_id=comment_id, about=comment))
    return done(request, door, posting.withdraw(door.slug, comment_id, own_ids))


@comment_view("report")
def report(request: HttpRequest, door: Door, fields: Fields, comment_id: int) -> HttpResponse:
    if request.method != "POST":
        comment = posting.showing(door.slug, comment_id)
        return PrivatePage(form_page(door, "report", comment_id=comment_id, about=comment))
    posting.report(door.slug, comment_id, visitor_of(request))
    if is_htmx(request):
        return PrivatePage(pages.render("reported", door.slug))
    return see_other(f"{door.get_absolute_url()}#comment-reported")


def done(request: HttpRequest, door: Door, comment: Comment, is_new: bool = False) -> HttpResponse:
    """Show authors what became of their comment: in place with htmx, else by a redirect."""
    if is_htmx(request):
        return PrivatePage(pages.outcome(comment, is_new))
    if not comment.is_visible:
        return see_other(f"{door.get_absolute_url()}#comment-{comment.status}")
    if comment.parent_id or not is_new:
        return see_other(pages.permalink(door.slug, comment.pk))
    return see_other(f"{door.get_absolute_url()}#comment-{comment.pk}")


def thread_page(
    request: HttpRequest, door: Door, read: Callable[[Reader], Page], **layout: bool
) -> HttpResponse:
    def compose(context: dict[str, Any]) -> str:
        return pages.render("thread_page", door.slug, door=door, **layout, **context)

    return pages.thread_response(request, door.slug, read, compose)


def form_page(door: Door, form: str, **context: Any) -> str:
    return pages.render("form_page", door.slug, door=door, form=form, **context)


def cursor(request: HttpRequest) -> int | None:
    before = request.GET.get("before")
    if before is None:
        return None
    if not (before.isascii() and before.isdecimal() and len(before) <= ID_DIGITS):
        raise Refusal(400, "This link is broken: “before” must be a comment's number.")
    return int(before)


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def see_other(url: str) -> HttpResponse:
    return HttpResponseRedirect(url, status=303)
