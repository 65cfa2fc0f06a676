"""The one cookie: a signed list of the comments that this browser posted."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse

AUTHOR_COOKIE = "my_comments"
LIFETIME = timedelta(days=30)
MOST_REMEMBERED = 50


def own_ids(request: HttpRequest) -> list[int]:
    listed = request.get_signed_cookie(AUTHOR_COOKIE, default="", max_age=LIFETIME)
    return [int(number) for number in listed.split(".")] if listed else []


def remember(request: HttpRequest, response: HttpResponse, comment_id: int) -> None:
    ids = sorted({*own_ids(request), comment_id})[-MOST_REMEMBERED:]
    response.set_signed_cookie(
        AUTHOR_COOKIE,
        ".".join(map(str, ids)),
        max_age=LIFETIME,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
