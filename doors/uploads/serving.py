"""Serves an uploaded game from a compressed copy on this machine's disk, so no worker holds it."""

import gzip
import logging
import re
from collections.abc import Callable, Iterator
from fcntl import LOCK_EX, flock
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import IO

from django.conf import settings
from django.http import (
    FileResponse,
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    StreamingHttpResponse,
)
from django.middleware.gzip import re_accepts_gzip
from django.template.loader import render_to_string
from django.utils.cache import get_conditional_response

from doors.assets import sources
from doors.comments.archive.files import whole_file
from doors.models import Door
from doors.uploads import contents, damage, sandbox

Writer = Callable[[IO[bytes]], object]

HTML = "text/html; charset=utf-8"
# Anything before the doctype but these would put the game in quirks mode.
OPENING = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:(?:\s|<!--.*?-->|<\?[^>]*>)*+<!doctype[^>]*>)?", re.I | re.S
)

logger = logging.getLogger(__name__)


@cache
def sandbox_script() -> bytes:
    return (
        f'<script>(() => {{"use strict";{sources.script("sandbox/main.js")}}})()</script>'.encode()
    )


def with_sandbox_script(game: bytes) -> list[bytes | memoryview]:
    opening = OPENING.match(game)
    split = opening.end() if opening else 0
    return [game[:split], sandbox_script(), memoryview(game)[split:]]


def as_uploaded(request: HttpRequest, door: Door) -> HttpResponseBase:
    return respond(request, f"{door.digest}.uploaded", lambda file: file.write(stored(door)))


def to_play(request: HttpRequest, door: Door) -> HttpResponseBase:
    def write(file: IO[bytes]) -> None:
        with gzip.open(file, "wb", compresslevel=6) as copy:
            copy.writelines(with_sandbox_script(gzip.decompress(stored(door))))

    headers = sandbox.headers(door)
    # The policy counts too, since WebKit keeps its old one when told that nothing has changed.
    edition = sha256(sandbox_script() + str(headers).encode()).hexdigest()[:12]
    response = respond(request, f"{door.digest}.{edition}", write)
    # On a 304 too, or the site's own policy would replace what other browsers have kept.
    for name, value in headers.items():
        response[name] = value
    return response


def stored(door: Door) -> bytes:
    file = door.files.get(digest=door.digest)
    if not contents.is_whole(file.digest):
        raise damage.DamagedGames(damage.in_words(file))
    return bytes(file.gzipped)


def respond(request: HttpRequest, name: str, write: Writer) -> HttpResponseBase:
    etag = f'W/"{name}"'
    response: HttpResponseBase | None = get_conditional_response(request, etag)
    if response is None:
        try:
            copy = open_copy(name, write)
        except damage.DamagedGames as which:
            logger.error("The stored game %s is damaged. Upload it again.", which)
            page = render_to_string("doors/damaged_game.html")
            return HttpResponse(page, status=503, headers={"Cache-Control": "no-store"})
        if re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
            response = FileResponse(copy, content_type=HTML)
            response["Content-Encoding"] = "gzip"
            response.headers.pop("Content-Disposition")
        else:
            response = StreamingHttpResponse(unzipped(copy), content_type=HTML)
    response["ETag"] = etag
    response["Vary"] = "Accept-Encoding"
    # Browsers keep it and ask, so that a new file or a hidden door takes effect at once.
    response["Cache-Control"] = "no-cache"
    return response


def unzipped(copy: IO[bytes]) -> Iterator[bytes]:
    with copy, gzip.open(copy) as file:
        yield from iter(lambda: file.read(64 * 1024), b"")


def open_copy(name: str, write: Writer) -> IO[bytes]:
    try:
        return copy_on_disk(name, write).open("rb")
    except OSError:
        # The disk is full, and the game must play all the same.
        write(in_memory := BytesIO())
        in_memory.seek(0)
        return in_memory


def copy_on_disk(name: str, write: Writer) -> Path:
    folder: Path = settings.DATA_DIR / "game-cache"
    path = folder / f"{name}.gz"
    if not path.exists():
        folder.mkdir(exist_ok=True)
        # One at a time across workers, which also bounds the memory that this takes.
        with (folder / "lock").open("w") as lock:
            flock(lock, LOCK_EX)
            if not path.exists():
                remove_unused(folder)
                with whole_file(path) as draft, draft.open("wb") as file:
                    write(file)
    return path


def remove_unused(folder: Path) -> None:
    in_play = set(Door.objects.values_list("digest", flat=True))
    for path in folder.glob("*.gz"):
        if path.name.partition(".")[0] not in in_play:
            path.unlink()
