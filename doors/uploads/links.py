"""Where a game's files are: under a key that names their version, and on which host."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.core.signing import BadSignature, TimestampSigner
from django.http import Http404, HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

from doors import catalogue
from doors.models import Door, Version

KEY_LENGTH = 16
PREVIEW_LIFETIME = timedelta(days=1)
# `/<slug>/play/` itself is a view of the site's.
IN_A_GAME = re.compile(
    rf"{re.escape(settings.LOGFILE_PATH_PREFIX)}/(?!static/)(?P<slug>[a-z0-9_-]+)/play/(?=.)"
    rf"(?:(?P<key>[0-9a-f]{{{KEY_LENGTH}}}(?:\.[\w.-]+)?)/)?(?P<path>.*)",
    re.ASCII | re.DOTALL,
)


@dataclass(frozen=True)
class Address:
    slug: str
    # Of the version. Empty for the one in play.
    digest_start: str = ""
    is_preview: bool = False
    # With a key, the path starts at the version's folder. Without, at its first page's.
    has_key: bool = False
    path: str = ""


def play_url(
    request: HttpRequest, door: Door, version: Version | None = None, preview: bool = False
) -> str:
    """The version's folder, which leads to its first page. By default, the version in play."""
    key = key_for(door, (version or door).digest, preview)
    return f"{game_origin(request, door)}{reverse('play', args=[door.slug])}{key}/"


def cover_url(door: Door, route: str = "cover") -> str:
    return reverse(route, args=[door.slug, key_for(door, door.cover, door.hidden)])


def key_for(door: Door, digest: str, preview: bool) -> str:
    """A sandboxed frame sends no cookies, so the right to see a preview is in its address."""
    return signer(door.slug).sign(digest[:KEY_LENGTH]) if preview else digest[:KEY_LENGTH]


def read_key(slug: str, key: str) -> Address:
    if len(key) == KEY_LENGTH:
        return Address(slug, key)
    try:
        return Address(slug, signer(slug).unsign(key, PREVIEW_LIFETIME), is_preview=True)
    except BadSignature:
        raise Http404 from None


def address_of(request: HttpRequest) -> Address:
    """A host of its own has only that game, and takes paths from the root, as `/assets/x.js`."""
    asked = IN_A_GAME.fullmatch(request.path)
    if is_for_games_host(request):
        slug = slug_of_host(request)
        if not (asked and asked["slug"] == slug):
            is_start = request.path == reverse("play", args=[slug])
            return without_key(request, slug, "" if is_start else request.path[1:])
    if not asked:
        raise Http404
    if not asked["key"]:
        return without_key(request, asked["slug"], asked["path"])
    return replace(read_key(asked["slug"], asked["key"]), has_key=True, path=asked["path"])


def without_key(request: HttpRequest, slug: str, path: str) -> Address:
    """It is of the same version as the page or stylesheet that asks for it, if that is known."""
    asker = IN_A_GAME.fullmatch(re.sub("^https?://[^/]*", "", request.META.get("HTTP_REFERER", "")))
    if asker and asker["slug"] == slug and asker["key"]:
        return replace(read_key(slug, asker["key"]), path=path)
    return Address(slug, path=path)


def slug_of_host(request: HttpRequest) -> str:
    host, _port = split_domain_port(request.get_host())
    for slug in catalogue.current().rows:
        if game_host(slug) == host:
            return slug
    raise Http404


def signer(slug: str) -> TimestampSigner:
    return TimestampSigner(salt=f"doors.uploads.{slug}", sep=".")


def game_origin(request: HttpRequest, door: Door) -> str:
    """The site's own, unless there is a games host. The same server answers there."""
    if not settings.LOGFILE_GAMES_HOST:
        return f"{request.scheme}://{request.get_host()}"
    return origin_beside(request, game_host(door.slug))


def game_host(slug: str) -> str:
    """`catch_22` is no host name, and must not share one with `catch-22`."""
    label = "-".join(re.findall("[a-z0-9]+", slug))
    if label != slug:
        label = f"{sha256(slug.encode()).hexdigest()[:8]}--{label}"
    return f"{label}.{settings.LOGFILE_GAMES_HOST}"


def site_origin(request: HttpRequest) -> str:
    """Where the door pages are, even if the request came to the games host."""
    if not is_for_games_host(request):
        return f"{request.scheme}://{request.get_host()}"
    return settings.LOGFILE_ORIGIN or origin_beside(request, settings.LOGFILE_MAIN_HOST)


def is_for_games_host(request: HttpRequest) -> bool:
    if not settings.LOGFILE_GAMES_HOST:
        return False
    host, _port = split_domain_port(request.META.get("HTTP_HOST", ""))
    return f".{host}".endswith(f".{settings.LOGFILE_GAMES_HOST}")


def origin_beside(request: HttpRequest, host: str) -> str:
    _host, port = split_domain_port(request.get_host())
    return f"{request.scheme}://{host}:{port}" if port else f"{request.scheme}://{host}"
