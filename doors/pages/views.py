from functools import cache
from typing import Any

from csp.constants import SELF
from csp.decorators import csp_update
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.encoding import iri_to_uri
from django.views.decorators.http import require_safe

from doors import catalogue
from doors.assets import sources
from doors.catalogue import AnyDoor
from doors.comments.box.responses import PrivatePage, PublicPage, page_with_boxes
from doors.models import Door
from doors.pages import previews
from doors.pages.races import race_asked_for
from doors.registry import BuiltInDoor
from doors.uploads import sandbox, serving

SAVE_LIMIT = 1024 * 1024


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    doors = catalogue.current()
    context = {"doors": doors.shown(), "origin": origin_of(request), "path": request.path}
    return PublicPage(render_to_string("doors/front.html", context), doors.is_current)


@require_safe
def door_page(request: HttpRequest, slug: str) -> HttpResponseBase:
    if slug != slug.lower() and not catalogue.current().find(slug):
        address = catalogue.require(request, slug.lower()).get_absolute_url()
        query = iri_to_uri(request.META.get("QUERY_STRING", ""))
        return redirect(f"{address}?{query}" if query else address, permanent=True)
    door = find_door(request, slug)
    if isinstance(door, BuiltInDoor):
        return render_door(request, door)
    # This is also what stops a game from taking its frame to another origin.
    with_frame = csp_update({"frame-src": [SELF]})
    return with_frame(lambda request: render_door(request, door))(request)


def render_door(request: HttpRequest, door: AnyDoor) -> HttpResponse:
    race, doors = race_asked_for(request), catalogue.used_by(request)
    has_query = bool(request.META.get("QUERY_STRING"))
    context = door_context(door, afresh=settings.DEBUG) | {
        "frame": "doors/page.html",
        "origin": origin_of(request),
        "race": race,
        "path": race.url if race else "" if has_query else request.path,
        # All but the comment box changes only with a release, or with the catalogue.
        "keep_seconds": 0 if settings.DEBUG else 24 * 60 * 60,
        "revision": doors.revision,
    }
    if doors.is_hidden(door.slug):
        context |= {"preview": previews.query_for(door.slug)}
        return PrivatePage(render_to_string(door.template, context, request))
    html = render_to_string(door.template, context, request)
    return page_with_boxes(request, html, reads_query=race is not None)


@require_safe
def play(request: HttpRequest, slug: str) -> HttpResponseBase:
    door = find_door(request, slug)
    if not isinstance(door, Door):
        raise Http404
    return serving.to_play(request, door)


@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponseBase:
    door = find_door(request, slug)
    if isinstance(door, Door):
        response = serving.as_uploaded(request, door)
    elif (doors := catalogue.used_by(request)).is_hidden(slug):
        response = PrivatePage(single_file(door))
    else:
        response = PublicPage(single_file(door), doors.is_current)
    if response.status_code < 400:
        response["Content-Disposition"] = f'attachment; filename="{slug}.html"'
    return response


def single_file(door: BuiltInDoor) -> str:
    sheets = ["site.css", *sources.stylesheets(door), *sources.owners_stylesheets()]
    context = door_context(door) | {
        "frame": "doors/download.html",
        "styles": "\n".join(map(sources.stylesheet, sheets)),
        "script": sources.script(door.script),
    }
    return render_to_string(door.template, context)


def find_door(request: HttpRequest, slug: str) -> AnyDoor:
    return catalogue.require(request, slug, even_hidden=previews.is_allowed(request, slug))


def door_context(door: AnyDoor, afresh: bool = True) -> dict[str, Any]:
    if isinstance(door, Door):
        return {
            "door": door,
            "maker": door.maker or settings.LOGFILE_MAKER,
            "spec": {"slug": door.slug, "saveLimit": SAVE_LIMIT},
            "stylesheets": ["player/frame.css"],
            "sandbox": sandbox.flags(door),
        }
    files = read_files.__wrapped__(door) if afresh else read_files(door)
    return {"door": door, "maker": settings.LOGFILE_MAKER, **files}


@cache
def read_files(door: BuiltInDoor) -> dict[str, Any]:
    return {"spec": sources.spec(door), "stylesheets": sources.stylesheets(door)}


def origin_of(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"
