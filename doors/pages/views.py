from functools import cache
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.encoding import iri_to_uri
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from doors import catalogue
from doors.assets import sources
from doors.catalogue import AnyDoor
from doors.comments.box.responses import PrivatePage, PublicPage, page_with_boxes
from doors.comments.box.submissions import is_cross_site
from doors.models import Door
from doors.pages import previews
from doors.pages.races import race_asked_for
from doors.registry import BuiltInDoor
from doors.uploads import player, plays, serving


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
        return render_door(request, door, door_context(door, afresh=settings.DEBUG))
    page = render_door(request, door, player.context(request, door, preview=door.hidden))
    return player.allow_frame(request, door, page)


def render_door(request: HttpRequest, door: AnyDoor, context: dict[str, Any]) -> HttpResponse:
    race, doors = race_asked_for(request), catalogue.used_by(request)
    has_query = bool(request.META.get("QUERY_STRING"))
    context |= {
        "frame": "doors/page.html",
        "origin": origin_of(request),
        "race": race,
        "path": race.url if race else "" if has_query else request.path,
        # All but the comment box changes only with a release, or with the catalogue.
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
    return serving.first_page(request, door)


@csrf_exempt
@require_POST
def played(request: HttpRequest, slug: str) -> HttpResponse:
    if not isinstance(catalogue.require(request, slug), Door):
        raise Http404
    if is_cross_site(request):
        return HttpResponse(status=403)
    plays.count(slug)
    return HttpResponse(status=204)


cover = require_safe(serving.cover)


@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponseBase:
    door = find_door(request, slug)
    if isinstance(door, Door):
        return serving.download(request, door)
    response: HttpResponse
    if (doors := catalogue.used_by(request)).is_hidden(slug):
        response = PrivatePage(single_file(door))
    else:
        response = PublicPage(single_file(door), doors.is_current)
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


def door_context(door: BuiltInDoor, afresh: bool = True) -> dict[str, Any]:
    files = read_files.__wrapped__(door) if afresh else read_files(door)
    return {"door": door, "maker": settings.LOGFILE_MAKER, **files}


@cache
def read_files(door: BuiltInDoor) -> dict[str, Any]:
    return {"spec": sources.spec(door), "stylesheets": sources.stylesheets(door)}


def origin_of(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"
