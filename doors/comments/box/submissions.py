"""Reads a public form's request, and refuses what no form of ours would send."""

from contextlib import suppress
from urllib.parse import parse_qsl, unquote_to_bytes

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest
from django.http.multipartparser import MultiPartParserError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from doors.comments.refusals import Refusal

SIZE_LIMIT = 64 * 1024
GARBLED_ADDRESS = gettext_lazy("The request holds a NUL, or bytes that are not UTF-8 text.")
URL_ENCODED = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data"


def is_garbled(raw: bytes, escaped: bool = True) -> bool:
    try:
        return "\0" in (unquote_to_bytes(raw) if escaped else raw).decode()
    except UnicodeDecodeError:
        return True


def has_garbled_query(request: HttpRequest) -> bool:
    return is_garbled(request.META.get("QUERY_STRING", "").encode("latin-1", "replace"))


class Submission:
    """`fields` holds whatever can be made out, so that even a refusal gives the text back."""

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        declared = str(request.META.get("CONTENT_LENGTH", ""))
        self.size = int(declared) if declared.isdecimal() else 0
        self.raw = request.read(SIZE_LIMIT) if self.size > SIZE_LIMIT else request.body
        self.fields: dict[str, str] = {}
        if request.content_type == URL_ENCODED:
            self.fields = dict(parse_qsl(self.raw.decode(errors="replace")))
        elif request.content_type == MULTIPART and self.size <= SIZE_LIMIT:
            request.encoding = "utf-8"
            with suppress(MultiPartParserError, SuspiciousOperation):
                self.fields = {name: str(value) for name, value in request.POST.items()}
        if attachment := self.fields.pop("attachment", ""):
            self.fields["body"] = f"{self.fields.get('body', '').rstrip()}\n{attachment}"

    def check(self) -> None:
        request = self.request
        if has_garbled_query(request):
            raise Refusal(400, GARBLED_ADDRESS)
        if request.method != "POST":
            return
        if is_cross_site(request):
            raise Refusal(403, _("This was sent from another site. Please post from this one."))
        if self.size > SIZE_LIMIT:
            raise Refusal(
                413, _("That is over 64 KB, far too long. A comment has 2,000 characters.")
            )
        if "Transfer-Encoding" in request.headers:
            raise Refusal(411, _("Please send the form with a Content-Length."))
        if len(self.raw) < self.size:
            raise Refusal(400, _("Only part of that arrived. Please send it again."))
        if self.raw and request.content_type not in (URL_ENCODED, MULTIPART):
            raise Refusal(415, _("Please send a form, as %(type)s.") % {"type": URL_ENCODED})
        if is_garbled(self.raw, escaped=request.content_type == URL_ENCODED):
            raise Refusal(422, _("The text holds a NUL, or bytes that are not UTF-8."))


def is_cross_site(request: HttpRequest) -> bool:
    """Stands in for a CSRF token, which would need a cookie and so an uncached page."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    if origin := request.headers.get("Origin"):
        return origin.partition("://")[2].lower() != request.get_host().lower()
    # No browser leaves out both, and only a browser can be tricked into posting.
    return False
