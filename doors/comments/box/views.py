"""Every form here works as a page of its own; htmx lifts what it needs out of that page."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from doors.comments import languages, page_threads, posting, threads
from doors.comments.box import authors, forms, listing, new_replies, submissions
from doors.comments.box.listing import Listing, Reader
from doors.comments.box.responses import PrivatePage, ShownBox, page_with_boxes, shown_boxes
from doors.comments.database.ids import ID_DIGITS, MAX_ID
from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.models import Comment, Thread
from doors.comments.refusals import Refusal
from doors.comments.visitors import network_of, visitor_of

logger = logging.getLogger(__name__)

Fields = dict[str, str]
View = Callable[..., HttpResponse]
# What finds, or makes, the thread of a page on another site.
DESCRIBE_A_PAGE = ("page", "thread", "title")
NO_DATABASE = gettext_lazy("The site cannot reach its comments just now. Please try again shortly.")


def in_language_asked_for(view: View) -> View:
    @wraps(view)
    def wrapper(request: HttpRequest, **route: Any) -> HttpResponse:
        asked = request.GET.get("lang")
        if not (language := asked and languages.match(asked)):
            return view(request, **route)
        # A frame's script adds it to each request.
        before = languages.in_links.set("" if authors.EMBEDDED_IN in request.GET else language)
        try:
            with translation.override(language):
                return view(request, **route)
        finally:
            languages.in_links.reset(before)

    return wrapper


def comment_view(form: str = "") -> Callable[[View], View]:
    """Hand the view its thread and checked fields. Show any refusal beside `form`, text kept."""

    def decorate(view: View) -> View:
        @csrf_exempt
        @transaction.non_atomic_requests
        @require_http_methods(["GET", "HEAD", "POST"] if form else ["GET", "HEAD"])
        @in_language_asked_for
        @wraps(view)
        def wrapper(request: HttpRequest, slug: str, **route: int) -> HttpResponse:
            submission = submissions.Submission(request)
            thread = Thread(slug=slug)
            try:
                thread = requested_thread(request, slug, submission.fields)
                submission.check()
                return view(request, thread, submission.fields, **route)
            except DATABASE_ERRORS as error:
                logger.error("Cannot use the database: %s", error)
                refusal = Refusal(503, NO_DATABASE, retry_after=30)
            except Refusal as raised:
                refusal = raised
            posted = form if request.method == "POST" else ""
            return refuse(request, thread, posted, submission.fields, refusal, **route)

        return wrapper

    return decorate


def requested_thread(request: HttpRequest, slug: str, fields: Fields) -> Thread:
    """The fields describe a page only while its thread may be waiting for a first comment."""
    if fields.get("page"):
        thread = page_threads.find(*(fields.get(name, "") for name in DESCRIBE_A_PAGE))
    else:
        thread = threads.require(slug)
    threads.requested.send(Thread, request=request, thread=thread)
    return thread


@comment_view("post")
def comments(request: HttpRequest, thread: Thread, fields: Fields) -> HttpResponse:
    if request.method != "POST":
        before = cursor(request) or MAX_ID
        reader = Reader(thread.slug, authors.claims(request))
        return thread_page(request, thread, reader, reader.page(before), paged=before < MAX_ID)
    visitor, accepted = visitor_of(request), forms.accept(fields)
    forms.check_name(accepted["name"], thread.maker)
    token, own_ids = fields.get("browser"), authors.own_ids(request)
    comment = posting.post(
        posting.Post(
            slug=thread.slug,
            visitor=visitor,
            browser=token or f"{visitor} {request.headers.get('User-Agent')} {accepted['name']}",
            filled_honeypot=bool(fields.get("gate")),
            own_ids=tuple(own_ids),
            **accepted,
        ),
        thread,
    )
    # With no token, a repeat may be someone else's same words. They may see it, but not change it.
    can_change = bool(token) or not comment.is_repeat or comment.pk in own_ids
    claim = authors.Claim(comment.pk, can_change)
    response = show_outcome(request, thread, comment, claim)
    authors.remember(request, response, claim)
    return response


@comment_view()
def conversation(
    request: HttpRequest, thread: Thread, fields: Fields, comment_id: int
) -> HttpResponse:
    reader = Reader(thread.slug, authors.claims(request))
    unread = new_replies.unread_by(reader)
    page = reader.around(comment_id, cursor(request), unread)
    if page is None:
        raise Refusal(404, _("That comment is not showing. It may have been removed or withdrawn."))
    response = thread_page(request, thread, reader, page, paged=True, alone=True)
    new_replies.mark_shown(request, response, reader, page.conversations[0], unread)
    return response


@comment_view("replies_read")
def replies_read(
    request: HttpRequest, thread: Thread, fields: Fields, comment_id: int
) -> HttpResponse:
    """Here `comment_id` is the moment of the last reply that the notice told of."""
    response = PrivatePage("") if HtmxDetails(request) else see_other(thread.box_url)
    own = Reader(thread.slug, authors.claims(request)).own
    if own and request.method == "POST":
        authors.mark_read(request, response, {comment.pk for comment in own}, comment_id)
    return response


@comment_view()
def reply(request: HttpRequest, thread: Thread, fields: Fields, comment_id: int) -> HttpResponse:
    parent = posting.showing(thread.slug, comment_id)
    return form_page(request, thread, "reply", about=parent, typed={"parent": str(parent.pk)})


@comment_view("edit")
def edit(request: HttpRequest, thread: Thread, fields: Fields, comment_id: int) -> HttpResponse:
    own_ids = authors.own_ids(request)
    if request.method != "POST":
        comment = posting.changeable(thread.slug, comment_id, own_ids)
        typed = {"body": comment.body, "replaces": posting.mark_of_text(comment)}
        return form_page(request, thread, "edit", comment_id=comment_id, typed=typed)
    body, replaces = forms.accept(fields)["body"], fields.get("replaces", "")
    try:
        comment = posting.edit(
            thread.slug, comment_id, own_ids, visitor_of(request), body, replaces
        )
    except posting.EditedMeanwhile as warning:
        fields["replaces"] = warning.mark
        raise
    return show_outcome(request, thread, comment)


@comment_view("withdraw")
def withdraw(request: HttpRequest, thread: Thread, fields: Fields, comment_id: int) -> HttpResponse:
    own_ids = authors.own_ids(request)
    if request.method != "POST":
        comment = posting.changeable(thread.slug, comment_id, own_ids)
        return form_page(request, thread, "withdraw", comment_id=comment_id, about=comment)
    return show_outcome(request, thread, posting.withdraw(thread.slug, comment_id, own_ids))


@comment_view("report")
def report(request: HttpRequest, thread: Thread, fields: Fields, comment_id: int) -> HttpResponse:
    if request.method != "POST":
        comment = posting.showing(thread.slug, comment_id)
        return form_page(request, thread, "report", comment_id=comment_id, about=comment)
    is_new = posting.report(thread.slug, comment_id, visitor_of(request), network_of(request))
    if HtmxDetails(request):
        return PrivatePage(render_to_string("comments/reported.html", {"is_new": is_new}))
    return see_other(thread.url_of("comment-reported" if is_new else "comment-reported-before"))


def show_outcome(
    request: HttpRequest, thread: Thread, comment: Comment, new: authors.Claim | None = None
) -> HttpResponse:
    """Show authors what became of their comment: in place with htmx, else by a redirect."""
    if HtmxDetails(request):
        claim = new or authors.Claim(comment.pk)
        context = {
            "thread": comment.thread,  # With its new count.
            "comment": listing.show(comment, claim, listing.authors_answered([comment])),
            "is_new": bool(new),
            "is_reply": bool(comment.parent_id),
        }
        return PrivatePage(render_to_string("comments/sent.html", context))
    if not comment.is_visible:
        return see_other(thread.url_of(f"comment-{comment.status}"))
    if comment.parent_id or not new:
        return see_other(comment.conversation_url)
    return see_other(f"{thread.url_here}#comment-{comment.pk}")


def thread_page(
    request: HttpRequest, thread: Thread, reader: Reader, page: Listing, **layout: bool
) -> HttpResponse:
    shown_boxes(request).append(ShownBox(thread.slug, thread.version, is_public=not reader.own))
    unread = [] if layout["paged"] else new_replies.unread_by(reader)
    context = {"thread": thread, "page": page, "new_replies": unread, **layout}
    html = render_to_string("comments/thread_page.html", context, request)
    return page_with_boxes(request, html, reads_query=True)


def form_page(request: HttpRequest, thread: Thread, form: str, **context: Any) -> HttpResponse:
    context |= {"thread": thread, "form": form and f"comments/forms/{form}.html"}
    return PrivatePage(render_to_string("comments/form_page.html", context, request))


def refuse(
    request: HttpRequest, thread: Thread, form: str, fields: Fields, refusal: Refusal, **route: int
) -> HttpResponse:
    typed = {name: value.replace("\0", "") for name, value in fields.items()}
    form = "reply" if form == "post" and typed.get("parent") else form
    response = form_page(request, thread, form, typed=typed, refusal=refusal.reason, **route)
    response.status_code = refusal.status
    if refusal.retry_after:
        response["Retry-After"] = refusal.retry_after
    return response


def cursor(request: HttpRequest) -> int | None:
    before = request.GET.get("before")
    if before is None:
        return None
    if not (before.isascii() and before.isdecimal() and len(before) <= ID_DIGITS):
        raise Refusal(400, _("This link is broken: “before” must be a comment's number."))
    return int(before)


def see_other(url: str) -> HttpResponse:
    return HttpResponseRedirect(languages.kept_in(url), status=303)
