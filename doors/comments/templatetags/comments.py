from typing import Any

from django import template
from django.utils.html import format_html

from doors.comments import markup, text
from doors.comments.models import Comment

register = template.Library()
register.filter("author", markup.author)
register.filter("words", markup.words)
register.filter("counted", text.counted)


@register.simple_block_tag
def decide_button(content: str, card: Any, action: str) -> str:
    """The page comes back at the next card, so that a moderator keeps their place."""
    return format_html(
        '<button class="button decide {0}" name="decide" value="{0} {1}" formaction="#card-{2}">'
        "{3}</button>",
        *(action, card.pk, card.next_id, content),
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
