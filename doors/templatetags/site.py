from functools import cache

from django import template
from django.conf import settings
from django.utils.html import format_html
from django.utils.translation import get_language

from doors.assets import sources
from doors.comments.languages import language_attributes
from doors.uploads import links

register = template.Library()
register.filter("cover_url", links.cover_url)


@register.simple_tag
def site_name() -> str:
    return str(settings.LOGFILE_SITE_NAME)


@register.filter
def if_foreign(language: str) -> str:
    """The attributes for an element in that language, on a page in another."""
    is_foreign = language and language != get_language()
    return format_html(" {}", language_attributes(language)) if is_foreign else ""


@register.simple_tag
@cache
def owners_stylesheets() -> list[str]:
    """As at the start, when the static files were collected."""
    return sources.owners_stylesheets()
