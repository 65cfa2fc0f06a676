"""What an uploaded game may do. Its frame says so, and so does each of its own responses."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from doors.models import Door
from doors.uploads import links

ALLOWED = (
    "allow-scripts allow-forms allow-modals allow-downloads"
    " allow-pointer-lock allow-orientation-lock"
)
WINDOWS = "allow-popups allow-popups-to-escape-sandbox"
MADE_BY_THE_GAME = "'unsafe-inline' 'unsafe-eval' data: blob:"
OUTSIDE = "* ws: wss:"


def flags(door: Door, has_own_origin: bool) -> str:
    # On the site's own host, a game that kept its origin would be the site.
    extras = {"allow-same-origin": has_own_origin, WINDOWS: door.allows_outside}
    return " ".join([ALLOWED, *(flag for flag, is_given in extras.items() if is_given)])


def headers(request: HttpRequest, door: Door) -> dict[str, str]:
    """For every file of the game, since a browser can open many kinds alone."""
    own_files = source_of_own_files(request, door)
    policy = [
        f"sandbox {flags(door, links.is_for_games_host(request))}",
        f"default-src {OUTSIDE if door.allows_outside else own_files} {MADE_BY_THE_GAME}",
        f"form-action {own_files}",
    ]
    # There is no frame-ancestors: no rule can name a sandbox, and a game frames its own pages.
    return {
        "Content-Security-Policy": "; ".join(policy),
        "X-DNS-Prefetch-Control": "off",
        "X-Robots-Tag": "noindex",
        **({"Cross-Origin-Embedder-Policy": "require-corp"} if door.needs_threads else {}),
    }


def source_of_own_files(request: HttpRequest, door: Door) -> str:
    # A policy has no way to name an IPv6 address.
    if settings.LOGFILE_GAMES_HOST or request.get_host().startswith("["):
        return "'self'"
    return links.game_origin(request, door) + reverse("play", args=[door.slug])
