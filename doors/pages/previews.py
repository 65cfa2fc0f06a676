"""A signed link that opens a hidden door. The admin's cookies do not reach the public pages."""

from datetime import timedelta
from urllib.parse import urlencode

from django.core.signing import BadSignature, TimestampSigner
from django.http import HttpRequest

LIFETIME = timedelta(days=1)


def signer() -> TimestampSigner:
    return TimestampSigner(salt="doors.previews")


def query_for(slug: str) -> str:
    return f"?{urlencode({'preview': signer().sign(slug)})}"


def is_allowed(request: HttpRequest, slug: str) -> bool:
    if "preview=" not in request.META.get("QUERY_STRING", ""):
        return False
    try:
        return signer().unsign(request.GET.get("preview", ""), max_age=LIFETIME) == slug
    except BadSignature:
        return False
