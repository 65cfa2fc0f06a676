import re
from html import unescape
from urllib.parse import urlsplit

from django import db, template
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from doors.comments import threads
from doors.comments.models import Comment
from doors.pages.races import DOOR, Race, read_race

RACE_LINK = re.compile(r'<a href="([^"]*race=[^"]*)"[^>]*>[^<]*</a>')

register = template.Library()


@register.filter
def invite_to_races(linkified: SafeString, comment_id: int | None = None) -> SafeString:
    """Words each link to a race on this site as an invitation. It follows `linkify`."""
    return mark_safe(RACE_LINK.sub(lambda link: invitation_for(link, comment_id), linkified))


def invitation_for(link: re.Match[str], comment_id: int | None) -> str:
    try:
        address = urlsplit(unescape(link[1]))
    except ValueError:
        return link[0]
    is_ours = validate_host(split_domain_port(address.netloc)[0], settings.ALLOWED_HOSTS)
    race = read_race(address.path, address.query) if is_ours else None
    context = {"race": race, "comment_id": comment_id}
    return render_to_string("doors/roundup/invitation.html", context) if race else link[0]


@register.filter
def challenging_comment(race: Race) -> Comment | None:
    """The comment that the link came from, if anyone may read it and it does hold this race."""
    if race.comment_id is None:
        return None
    try:
        on_the_door = Comment.objects.visible().filter(thread=threads.find(DOOR.slug))
        return on_the_door.filter(pk=race.comment_id, body__contains=race.code).first()
    except db.Error:
        # The race is played all the same, and the comment box reports the fault.
        return None
