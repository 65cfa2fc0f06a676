from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBase, parse_cookie
from django.middleware.gzip import GZipMiddleware
from django.utils import translation

from doors.comments.box.submissions import GARBLED_ADDRESS, MULTIPART, has_garbled_query, is_garbled
from doors.uploads import covers, unpacking
from logfile.views import error_page

View = Callable[[HttpRequest], HttpResponseBase]


def use_site_language(get_response: View) -> View:
    """Outside the admin, and whatever the browser asks for, so that a page can be cached."""
    if settings.LOGFILE_LANGUAGE == settings.LANGUAGE_CODE:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path.startswith(settings.SESSION_COOKIE_PATH):
            return get_response(request)
        with translation.override(settings.LOGFILE_LANGUAGE):
            return get_response(request)

    return middleware


def refuse_garbled_requests(get_response: View) -> View:
    """Keep NUL and broken UTF-8 from every query of the database.

    The comment views check their own input, and a door's query string belongs to its game.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if is_too_large(request) and request.path.startswith(settings.SESSION_COOKIE_PATH):
            return error_page(413, f"{unpacking.TOO_LARGE} Nothing was changed.")
        if is_garbled(request.path.encode()) or is_garbled_for_admin(request):
            return error_page(400, GARBLED_ADDRESS)
        return get_response(request)

    return middleware


def is_garbled_for_admin(request: HttpRequest) -> bool:
    if not request.path.startswith(settings.SESSION_COOKIE_PATH):
        return False
    if has_garbled_query(request):
        return True
    if request.method != "POST":
        return False
    if request.content_type != MULTIPART:
        return is_garbled(request.body)
    # Its files may hold any bytes. The door form judges those.
    return any("\0" in str(value) for _, values in request.POST.lists() for value in values)


def is_too_large(request: HttpRequest) -> bool:
    declared = str(request.META.get("CONTENT_LENGTH", ""))[:20]
    is_upload = request.content_type == MULTIPART and declared.isdecimal()
    return is_upload and int(declared) > unpacking.UPLOAD_LIMIT + covers.SIZE_LIMIT


class GZipAllButGames(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # A download or a cover is compressed already if that helps, and ranges count its bytes.
        if "Accept-Ranges" in response:
            return response
        return super().process_response(request, response)


def prefer_own_cookies(get_response: View) -> View:
    """Under a path, a site at the host's root may have cookies by our names.

    Browsers send the one with the longest path first, and Django keeps the last.
    """
    if not settings.LOGFILE_PATH_PREFIX:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        cookies = request.META.get("HTTP_COOKIE", "").split(";")
        request.COOKIES = parse_cookie(";".join(reversed(cookies)))
        return get_response(request)

    return middleware
