from functools import lru_cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from doors import sources
from doors.caching import PublicPage
from doors.comments.pages import with_comments
from doors.registry import DOORS, Door

COMMENTS_SLOT = "<!-- comments -->"


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    context = {"doors": DOORS.values(), "origin": origin_of(request)}
    return PublicPage(render_to_string("doors/front.html", context))


@require_safe
def door_page(request: HttpRequest, slug: str) -> HttpResponse:
    door = DOORS[slug]
    if settings.DEBUG:
        around_comments.cache_clear()
    above, below = around_comments(door, origin_of(request), settings.LOGFILE_MAKER)
    return with_comments(request, door, above, below)


@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponse:
    door = DOORS[slug]
    html = render_door(
        door,
        frame="doors/download.html",
        maker=settings.LOGFILE_MAKER,
        styles="\n".join(map(sources.read, ["site.css", *sources.stylesheets(door)])),
        script=sources.script(door.script),
    )
    return PublicPage(html, headers={"Content-Disposition": f'attachment; filename="{slug}.html"'})


@lru_cache(maxsize=32)
def around_comments(door: Door, origin: str, maker: str) -> tuple[str, str]:
    """The parts of a door's page that change only with a release."""
    html = render_door(
        door,
        frame="doors/page.html",
        maker=maker,
        origin=origin,
        stylesheets=sources.stylesheets(door),
    )
    above, _, below = html.rpartition(COMMENTS_SLOT)
    return above, below


def render_door(door: Door, **context: Any) -> str:
    return render_to_string(door.template, {"door": door, "spec": sources.spec(door), **context})


def origin_of(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"
