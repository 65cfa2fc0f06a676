"""What a page needs in order to hold a game: the door page, and the admin's preview."""

from typing import Any

from csp.decorators import csp_update
from django.conf import settings
from django.http import HttpRequest, HttpResponse

from doors.models import Door, Version
from doors.uploads import links, sandbox


def context(
    request: HttpRequest, door: Door, version: Version | None = None, preview: bool = False
) -> dict[str, Any]:
    """For doors/player.html. A preview reports what the game does, and counts no play."""
    return {
        "door": door,
        "maker": door.maker or settings.LOGFILE_MAKER,
        "stylesheets": ["player/frame.css"],
        "player": {
            "url": links.play_url(request, door, version, preview),
            "cover": door.cover and links.cover_url(door),
            "sandbox": sandbox.flags(door, bool(settings.LOGFILE_GAMES_HOST)),
            "is_preview": preview,
        },
    }


def allow_frame(request: HttpRequest, door: Door, page: HttpResponse) -> HttpResponse:
    if door.needs_threads:
        page["Cross-Origin-Opener-Policy"] = "same-origin"
        page["Cross-Origin-Embedder-Policy"] = "require-corp"
    # This is also what stops a game from taking its frame to another origin.
    source = links.game_origin(request, door) if settings.LOGFILE_GAMES_HOST else "'self'"
    csp_update({"frame-src": [source]})(lambda _: page)(request)
    return page
