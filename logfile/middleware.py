from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

from doors.comments.submissions import is_garbled
from logfile.views import error_page

View = Callable[[HttpRequest], HttpResponseBase]


def refuse_garbled_requests(get_response: View) -> View:
    """Keep NUL and broken UTF-8 from every query. The comment views check their own bodies."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        address = request.path.encode() + request.META.get("QUERY_STRING", "").encode("latin-1")
        is_admin_post = request.method == "POST" and request.path.startswith("/admin/")
        if is_garbled(address) or (is_admin_post and is_garbled(request.body)):
            return error_page(400, "The request holds a NUL, or bytes that are not UTF-8 text.")
        return get_response(request)

    return middleware
