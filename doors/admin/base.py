"""What the doors' pages share: who may do a thing, and saying how a door now stands."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.html import format_html

from doors.models import Door
from doors.pages import previews


def may(request: HttpRequest, *any_of: str) -> bool:
    return any(request.user.has_perm(f"doors.{deed}_door") for deed in any_of)


def require(request: HttpRequest, *any_of: str) -> None:
    if not may(request, *any_of):
        raise PermissionDenied


def address_of(door: Door) -> str:
    return door.get_absolute_url() + (previews.query_for(door.slug) if door.hidden else "")


def say_saved(request: HttpRequest, door: Door, news: str) -> None:
    state, link = ("hidden", "Preview it") if door.hidden else ("live", "Play it")
    words = '{} <bdi>{}</bdi> is {}. <a href="{}">{}</a>'
    messages.success(request, format_html(words, news, door, state, address_of(door), link))
