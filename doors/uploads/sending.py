"""Sends a stored file: in an encoding that the browser takes, whole or in part, or not again."""

import logging
import os
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import IO

import brotli
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.text import compress_sequence
from whitenoise.middleware import WhiteNoiseFileResponse
from whitenoise.responders import SlicedFile

from doors.models import Chunk
from doors.uploads import contents, copies, pages
from doors.uploads.file_types import FileType

Step = Callable[[Iterator[bytes]], Iterator[bytes]]

SMALL_BYTES = 32 * 1024
# The first player waits while a file is compressed, about a second for each 20 MB.
COMPRESSED_SIZES = range(256, 64 * 1024 * 1024)
ONE_RANGE = re.compile(r"bytes=(?:(\d{1,18})-(\d{0,18})|-(\d{1,18}))")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class StoredFile:
    slug: str
    path: str
    digest: str
    size: int
    type: FileType
    # For a page that needs the sandbox's additions: the way from it to the game's root.
    root: str = ""
    first_steps: dict[str, Step] = field(default_factory=dict)


def send(request: HttpRequest, file: StoredFile, headers: dict[str, str]) -> HttpResponseBase:
    steps, encoding = steps_for(request, file)
    name = f"{file.digest}.{'.'.join(steps) or 'stored'}"
    # The headers count too, since WebKit keeps its old policy when told that nothing has changed.
    etag = f'"{file.digest[:24]}-{zlib.crc32(ascii([name, headers]).encode()):x}"'
    headers = {"Vary": "Accept-Encoding", "ETag": etag, "Accept-Ranges": "bytes"} | headers
    if etag in request.META.get("HTTP_IF_NONE_MATCH", ""):
        response = HttpResponse(status=304, headers=headers)
        del response["Content-Type"]
        return response
    whole = headers | {"Content-Type": file.type.media_type}
    whole |= {"Content-Encoding": encoding} if encoding else {}
    try:
        copy = copies.open_copy(name, chunks_of(file, steps))
    except OSError:
        # The disk is full, and the game must play all the same.
        chunks = iter(()) if request.method == "HEAD" else chunks_of(file, steps)
        return StreamingHttpResponse(chunks, headers=whole | {"Accept-Ranges": "none"})
    except (contents.Damaged, zlib.error, brotli.error):
        logger.error("“%s” of /%s/ is damaged. Upload the game again.", file.path, file.slug)
        del headers["ETag"]
        with translation.override(settings.LOGFILE_LANGUAGE):
            page = render_to_string("doors/damaged_game.html")
        return HttpResponse(page, status=503, headers=headers | {"Cache-Control": "no-store"})
    return send_copy(request, copy, whole)


def steps_for(request: HttpRequest, file: StoredFile) -> tuple[dict[str, Step], str]:
    """What to do to the stored bytes, with a name for each step, and the encoding that results."""
    # A range counts the file's own bytes. Over plain HTTP, no browser accepts Brotli.
    offered = "" if "HTTP_RANGE" in request.META else request.META.get("HTTP_ACCEPT_ENCODING", "")
    accepted = re.findall(r"\b(gzip|br)\b(?! *; *q=0(?:\.0*)? *(?:,|$))", offered)
    steps = dict(file.first_steps)
    if encoding := file.type.encoding:
        if encoding in accepted and not file.root:
            return steps, encoding
        steps[f"from-{encoding}"] = from_gzip if encoding == "gzip" else from_brotli
    if file.root:
        name = f"page-{pages.edition()}-{zlib.crc32(file.root.encode()):x}"
        steps[name] = partial(pages.prepare, root=file.root)
    is_worth_it = file.type.is_compressible and (steps or file.size in COMPRESSED_SIZES)
    if is_worth_it and "gzip" in accepted:
        return steps | {"gzip": compress_sequence}, "gzip"
    return steps, ""


def chunks_of(file: StoredFile, steps: dict[str, Step]) -> Iterator[bytes]:
    chunks = contents.read(file.digest)
    for step in steps.values():
        chunks = step(chunks)
    yield from chunks


def from_gzip(chunks: Iterator[bytes]) -> Iterator[bytes]:
    unpacker = zlib.decompressobj(16 + zlib.MAX_WBITS)
    for chunk in chunks:
        while unpacked := unpacker.decompress(chunk, Chunk.SIZE):
            yield unpacked
            chunk = unpacker.unconsumed_tail


def from_brotli(chunks: Iterator[bytes]) -> Iterator[bytes]:
    unpacker = brotli.Decompressor()
    for chunk in chunks:
        while unpacked := unpacker.process(chunk, output_buffer_limit=Chunk.SIZE):
            yield unpacked
            chunk = b""


def send_copy(request: HttpRequest, copy: IO[bytes], headers: dict[str, str]) -> HttpResponseBase:
    size = os.fstat(copy.fileno()).st_size
    status, part = 200, range(size)
    is_unchanged = request.META.get("HTTP_IF_RANGE", headers["ETag"]) == headers["ETag"]
    if is_unchanged and (asked := ONE_RANGE.fullmatch(request.META.get("HTTP_RANGE", ""))):
        first, last, tail = asked.groups()
        start = max(size - int(tail), 0) if tail else int(first)
        part = part[start : int(last or size) + 1]
        status, span = (206, f"{part[0]}-{part[-1]}") if part else (416, "*")
        headers["Content-Range"] = f"bytes {span}/{size}"
    headers["Content-Length"] = str(len(part))
    body = SlicedFile(copy, part.start, part.start + len(part) - 1)
    if request.method == "HEAD" or len(part) <= SMALL_BYTES:
        with body:
            content = b"" if request.method == "HEAD" else body.read()
        return HttpResponse(content, status=status, headers=headers)
    response: HttpResponseBase = WhiteNoiseFileResponse(body, status=status, headers=headers)
    return response
