"""The one cookie: a signed list of the comments that this browser posted.

A frame on another site may be refused every cookie, so its script carries the list in a header.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django.core.signing import BadSignature, TimestampSigner
from django.http import HttpRequest, HttpResponse

from doors.comments.conf import setting

AUTHOR_COOKIE = "my_comments"
AUTHOR_HEADER, HEADER_IN_META = "My-Comments", "HTTP_MY_COMMENTS"
# In the query of every request that such a frame makes.
EMBEDDED_IN = "embedded_in"
LIFETIME = timedelta(days=30)
MOST_REMEMBERED = 50
CLAIM = re.compile(r"(s?)(?:(\d+)_)?(\d+)")


class Claim(NamedTuple):
    """In the cookie a bare id, after `s` if it may only be seen, and `<id>_` for `read_to`."""

    id: int
    can_change: bool = True
    # The moment, as an id, up to which its author has read the replies.
    read_to: int = 0

    def __str__(self) -> str:
        read_to = f"{self.read_to}_" if self.read_to else ""
        return f"{'' if self.can_change else 's'}{read_to}{self.id}"


def may_have_posted(request: HttpRequest) -> bool:
    return AUTHOR_COOKIE in request.COOKIES or HEADER_IN_META in request.META


def claims(request: HttpRequest) -> dict[int, Claim]:
    return {
        int(number): Claim(int(number), not only_sees, int(read_to or 0))
        for only_sees, read_to, number in CLAIM.findall(read(request))
    }


def own_ids(request: HttpRequest) -> list[int]:
    return [claim.id for claim in claims(request).values() if claim.can_change]


def remember(request: HttpRequest, response: HttpResponse, new: Claim) -> None:
    write(request, response, ({new.id: new} | claims(request)).values())


def mark_read(request: HttpRequest, response: HttpResponse, ids: set[int], moment: int) -> None:
    """Note that the replies to these comments have been shown, up to that moment."""
    marked = [
        claim._replace(read_to=max(claim.read_to, moment)) if claim.id in ids else claim
        for claim in claims(request).values()
    ]
    write(request, response, marked)


def read(request: HttpRequest) -> str:
    if signed := request.META.get(HEADER_IN_META):
        with suppress(BadSignature):
            return TimestampSigner(salt=AUTHOR_HEADER).unsign(signed, max_age=LIFETIME)
    return request.get_signed_cookie(AUTHOR_COOKIE, default="", max_age=LIFETIME) or ""


def write(request: HttpRequest, response: HttpResponse, kept: Iterable[Claim]) -> None:
    listed = ".".join(map(str, sorted(kept)[-MOST_REMEMBERED:]))
    if EMBEDDED_IN in request.GET:
        response[AUTHOR_HEADER] = TimestampSigner(salt=AUTHOR_HEADER).sign(listed)
        # Or a browser could take an older list out of its cache.
        response["Cache-Control"] = "no-store"
        return
    response.set_signed_cookie(
        AUTHOR_COOKIE,
        listed,
        max_age=LIFETIME,
        path=f"{setting('LOGFILE_PATH_PREFIX')}/",
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
