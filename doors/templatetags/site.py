from functools import cache

from django import template
from django.conf import settings

from doors.assets import sources

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return str(settings.LOGFILE_SITE_NAME)


@register.simple_tag
@cache
def owners_stylesheets() -> list[str]:
    """As at the start, when the static files were collected."""
    return sources.owners_stylesheets()
