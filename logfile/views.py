import sys

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from doors.comments.database.transactions import DATABASE_ERRORS
from logfile.database import health

HEADINGS = {
    400: _("That did not fit through the door"),
    403: "That page had gone stale",
    404: _("No door here"),
    413: _("That did not fit through the door"),
    500: _("This door is stuck"),
    503: _("This door is stuck"),
}


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    if not health.can_take_posts():
        return HttpResponse("database unavailable\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


def error_page(status: int, reason: str | Promise) -> HttpResponse:
    context = {"status": status, "heading": HEADINGS[status], "reason": reason}
    return HttpResponse(render_to_string("error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return error_page(400, _("This host name is not in the site's LOGFILE_HOSTS setting."))
    return error_page(400, _("The request is malformed or too large."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Only the admin has CSRF tokens, and they go with the cookies of a sign-in."""
    if not request.user.is_authenticated and request.path != reverse("admin:login"):
        return redirect_to_login(request.get_full_path(), "admin:login")
    return error_page(403, "Nothing was changed. Go back, reload the page and try again.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(404, _("There is nothing at this address. A goat may have eaten it."))


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), DATABASE_ERRORS):
        return error_page(
            503, _("The site cannot use its database just now. The games still play.")
        )
    return error_page(500, _("Something broke on our side. Please try again in a moment."))
