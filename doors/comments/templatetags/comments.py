from datetime import datetime

from django import template
from django.utils.html import format_html

from doors.comments import text
from doors.comments.models import Comment

TALL_LINES = 20

register = template.Library()
register.filter("linkify", text.linkify)
register.filter("counted", text.counted)


@register.filter
def is_tall(body: str) -> bool:
    return body.count("\n") >= TALL_LINES


@register.filter
def utc_time(moment: datetime) -> str:
    return format_html(
        '<time datetime="{}">{} UTC</time>',
        f"{moment:%Y-%m-%dT%H:%M:%SZ}",
        f"{moment:%b %-d, %Y, %H:%M}",
    )


@register.simple_tag
def body_limit() -> int:
    return text.BODY_LIMIT


@register.simple_tag
def waiting_count() -> int:
    return Comment.objects.waiting().count()


@register.simple_tag
def reported_count() -> int:
    return Comment.objects.reported().count()
