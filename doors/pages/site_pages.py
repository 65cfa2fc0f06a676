"""The pages that are no door's: about, and what crawlers and browsers ask for."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from doors import catalogue
from doors.assets import sources
from doors.comments import text, visitors
from doors.comments.box import authors
from doors.comments.box.responses import PublicPage
from doors.models import About
from doors.pages.views import origin_of


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    doors = catalogue.read()
    written = About.objects.first() or About()
    context = {
        "paragraphs": [text.linkify(words) for words in written.words.split("\n\n") if words],
        "contact": written.contact,
        "hash_days": visitors.HASH_LIFETIME.days,
        "cookie_days": authors.LIFETIME.days,
        "outside": [door for door in doors.shown() if getattr(door, "allows_outside", False)],
    }
    return PublicPage(render_to_string("doors/about.html", context), doors.is_current)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    context = {"origin": origin_of(request), "prefix": settings.LOGFILE_PATH_PREFIX}
    headers = {"Content-Type": "text/plain; charset=utf-8"}
    return PublicPage(render_to_string("robots.txt", context), headers=headers)


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    doors = catalogue.current()
    paths = [reverse("front"), *(door.get_absolute_url() for door in doors.shown())]
    context = {"origin": origin_of(request), "paths": [*paths, reverse("about")]}
    headers = {"Content-Type": "application/xml"}
    return PublicPage(render_to_string("sitemap.xml", context), doors.is_current, headers)


@require_safe
@cache_control(public=True, max_age=24 * 60 * 60)
def favicon(request: HttpRequest) -> HttpResponse:
    return HttpResponse(sources.path_of("favicon.ico").read_bytes(), "image/x-icon")
