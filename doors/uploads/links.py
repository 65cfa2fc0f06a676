"""Where a game's files are: under a key that names their version, and on which host."""

import re
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.core.signing import BadSignature, TimestampSigner
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

from doors.models import Door, GameFile

KEY_LENGTH = 16
PREVIEW_LIFETIME = timedelta(days=1)


def play_url(
    request: HttpRequest, door: Door, version: GameFile | None = None, preview: bool = False
) -> str:
    """The version's folder, which leads to its first page. By default, the version in play."""
    key = key_for(door, (version or door).digest, preview)
    return f"{game_origin(request, door)}{reverse('play', args=[door.slug])}{key}/"


def cover_url(door: Door) -> str:
    return reverse("cover", args=[door.slug, key_for(door, door.cover, door.hidden)])


def key_for(door: Door, digest: str, preview: bool) -> str:
    """A sandboxed frame sends no cookies, so the right to see a preview is in its address."""
    return signer(door.slug).sign(digest[:KEY_LENGTH]) if preview else digest[:KEY_LENGTH]


def read_key(slug: str, key: str) -> tuple[str, bool]:
    """The start of a digest, and whether it was signed. A bad signature names nothing."""
    if len(key) == KEY_LENGTH:
        return key, False
    try:
        return signer(slug).unsign(key, max_age=PREVIEW_LIFETIME), True
    except BadSignature:
        return "", False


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
