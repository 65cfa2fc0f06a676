from django import template

from doors.comments import markup, text
from doors.comments.models import Comment

register = template.Library()
register.filter("author", markup.author)
register.filter("words", markup.words)
register.filter("counted", text.counted)


@register.simple_tag
def body_limit() -> int:
    return text.BODY_LIMIT


@register.simple_tag
def waiting_count() -> int:
    return Comment.objects.waiting().count()


@register.simple_tag
def reported_count() -> int:
    return Comment.objects.reported().count()
