from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from doors import sources
from doors.registry import DOORS


def front(request: HttpRequest) -> HttpResponse:
    return render(request, "doors/front.html", {"doors": DOORS.values()})


def door_context(slug: str) -> dict[str, Any]:
    if slug not in DOORS:
        raise Http404
    door = DOORS[slug]
    return {
        "door": door,
        "spec": sources.spec(door),
        "stylesheets": sources.stylesheets(door),
        "maker": settings.LOGFILE_MAKER,
    }


def door_page(request: HttpRequest, slug: str) -> HttpResponse:
    context = door_context(slug) | {"frame": "doors/page.html"}
    return render(request, context["door"].template, context)


def download(request: HttpRequest, slug: str) -> HttpResponse:
    context = door_context(slug)
    door = context["door"]
    context |= {
        "frame": "doors/download.html",
        "styles": "\n".join(map(sources.read, ["site.css", *context["stylesheets"]])),
        "script": sources.script(door),
    }
    response = render(request, door.template, context)
    response["Content-Disposition"] = f'attachment; filename="{slug}.html"'
    return response
