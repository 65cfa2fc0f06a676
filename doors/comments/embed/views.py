"""The frame is the only page that another site may frame. Its forms go to the box's own views."""

import logging
from functools import cache
from pathlib import Path

import rjsmin
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from doors.comments import origins, page_addresses, page_threads, threads
from doors.comments.box import authors, new_replies, submissions, views
from doors.comments.box.listing import Reader
from doors.comments.box.responses import PrivatePage, PublicPage
from doors.comments.database.ids import ID_DIGITS
from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.embed import mistakes
from doors.comments.models import Comment, Thread, Tombstone
from doors.comments.refusals import Refusal

logger = logging.getLogger(__name__)

SCRIPT = Path(__file__).parents[1] / "static/comments/embed.js"
MOST_COUNTED = 500
ANY_SITE_MAY_READ = {"Access-Control-Allow-Origin": "*"}


@require_safe
def script(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Type": "text/javascript; charset=utf-8", **ANY_SITE_MAY_READ}
    response = PublicPage(minified_script(), headers=headers)
    response["Cache-Control"] = "public, max-age=3600"
    return response


@cache
def minified_script() -> str:
    return str(rjsmin.jsmin(SCRIPT.read_text()))


@transaction.non_atomic_requests
@require_safe
@xframe_options_exempt
@views.in_language_asked_for
def frame(request: HttpRequest) -> HttpResponse:
    """A page can lie about its origin, but not to the browser, which reads `frame-ancestors`."""
    try:
        mistakes.check_origin(request.GET.get(authors.EMBEDDED_IN, ""))
        response = box_of_page(request, "comments/embedded.html")
        ancestors = f"; frame-ancestors {' '.join(origins.listed())}"
    except Refusal as refusal:
        response, ancestors = refused(refusal, "comments/embedded.html"), ""
    # A project may keep its static files on another host.
    sources = f"'self' {page_addresses.split(static('comments/main.js'))[1]}".strip()
    response["Content-Security-Policy"] = f"default-src {sources}; base-uri 'none'{ancestors}"
    return response


@transaction.non_atomic_requests
@require_safe
@views.in_language_asked_for
def own_page(request: HttpRequest) -> HttpResponse:
    """For a `<noscript>` link, which has to work before the thread is made."""
    try:
        return box_of_page(request, "comments/thread_page.html")
    except Refusal as refusal:
        return refused(refusal, "comments/form_page.html")


def box_of_page(request: HttpRequest, template: str) -> HttpResponse:
    if submissions.has_garbled_query(request):
        raise Refusal(400, submissions.GARBLED_ADDRESS)
    described = {name: request.GET.get(name, "") for name in views.DESCRIBE_A_PAGE}
    mistakes.check_page(described["page"])
    try:
        thread = views.requested_thread(request, "", described)
        return render_box(request, template, thread, described)
    except DATABASE_ERRORS as error:
        logger.error("Cannot read the comments: %s", error)
        raise Refusal(503, views.NO_DATABASE) from None


def render_box(
    request: HttpRequest, template: str, thread: Thread, described: dict[str, str]
) -> HttpResponse:
    reader = Reader(thread.slug, authors.claims(request))
    page, unread = reader.page(), new_replies.unread_by(reader)
    number = request.GET.get("comment", "")
    wanted = int(number) if number.isdecimal() and len(number) <= ID_DIGITS else 0
    linked = reader.around(wanted, None, unread) if wanted else None
    shown = linked.conversations[0] if linked else None
    being_read = {reply.id for reply in shown.replies} if shown else set()
    context = {
        "thread": thread,
        "page": page.including(shown) if shown else page,
        "new_replies": [reply for reply in unread if reply.pk not in being_read],
        "gone": wanted if wanted and not linked and was_in(thread, wanted) else None,
        "typed": described if thread.is_unsaved else {},
        "mistake": mistakes.in_language(request.GET.get("lang", "")),
    }
    html = render_to_string(template, context, request)
    if reader.own:
        response = PrivatePage(html)
        if shown:
            new_replies.mark_shown(request, response, reader, shown, unread)
        return response

    def is_current() -> bool:
        if not thread.is_unsaved:
            return threads.is_current(thread.slug, thread.version)
        try:
            return page_threads.find(*described.values()).is_unsaved
        except DATABASE_ERRORS:
            return False

    return PublicPage(html, is_current, reads_query=True)


def was_in(thread: Thread, comment_id: int) -> bool:
    """A link may be meant for the page's other box, or date from its last comment system."""
    hidden = Comment.objects.filter(pk=comment_id, thread=thread.slug)
    return hidden.exists() or Tombstone.objects.filter(pk=comment_id).exists()


def refused(refusal: Refusal, template: str) -> HttpResponse:
    context = {"refusal": refusal.reason, "thread": Thread(slug="-")}
    return PrivatePage(render_to_string(template, context), refusal.status)


@csrf_exempt
@transaction.non_atomic_requests
@require_POST
def counts(request: HttpRequest) -> HttpResponse:
    """A line for each name in the body. It changes nothing, but fifty do not fit in a GET."""
    body = request.read(submissions.SIZE_LIMIT + 1)
    names = body.decode(errors="replace").split("\0")
    page = request.GET.get("page", "")
    try:
        mistakes.check_origin(request.GET.get(authors.EMBEDDED_IN, ""))
        mistakes.check_page(page)
        if len(body) > submissions.SIZE_LIMIT or len(names) > MOST_COUNTED:
            raise mistakes.Mistake(413, f"A page can ask for {MOST_COUNTED} counts, in 64 KB.")
        found = page_threads.named(names, page)
        shown = {name: thread.count for name, thread in found.items() if is_shown(request, thread)}
        status, text = 200, "\n".join(str(shown.get(name, 0)) for name in names)
    except Refusal as refusal:
        status, text = refusal.status, refusal.reason
    except DATABASE_ERRORS:
        status, text = 503, str(views.NO_DATABASE)
    return HttpResponse(text, "text/plain; charset=utf-8", status, headers=ANY_SITE_MAY_READ)


def is_shown(request: HttpRequest, thread: Thread) -> bool:
    try:
        threads.requested.send(Thread, request=request, thread=thread)
    except Refusal:
        return False
    return True
