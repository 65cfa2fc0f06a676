import re
from html import unescape
from urllib.parse import urlsplit

from django import template
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from doors.pages.races import read_race

RACE_LINK = re.compile(r'<a href="([^"]*race=[^"]*)"[^>]*>[^<]*</a>')

register = template.Library()


@register.filter
def invite_to_races(linkified: SafeString) -> SafeString:
    """Words each link to a race on this site as an invitation. It follows `linkify`."""
    return mark_safe(RACE_LINK.sub(invitation_for, linkified))


def invitation_for(link: re.Match[str]) -> str:
    try:
        address = urlsplit(unescape(link[1]))
    except ValueError:
        return link[0]
    is_ours = validate_host(split_domain_port(address.netloc)[0], settings.ALLOWED_HOSTS)
    race = read_race(address.path, address.query) if is_ours else None
    return render_to_string("doors/roundup/invitation.html", {"race": race}) if race else link[0]
