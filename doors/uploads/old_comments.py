"""The comments that are still under a slug when a new door takes it."""

from itertools import count

from django.db import models

from doors.comments.models import SET_ASIDE, SLUG_LIMIT, Comment, Thread
from doors.comments.text import counted
from doors.models import Door


class Choice(models.TextChoices):
    KEEP = "keep", "Show them on the new door"
    SET_ASIDE = "set_aside", "Start afresh, and keep them in the admin only"


def question_about(slug: str) -> str:
    if number := Comment.objects.filter(thread=slug).count():
        earlier = Thread.objects.get(pk=slug)
        return f"The slug “{slug}” has {counted(number, 'comment')} from “{earlier}”. Choose below."
    return ""


def set_aside(slug: str) -> None:
    """Moves them to a thread that no page shows, here or elsewhere."""
    if not (thread := Thread.objects.filter(pk=slug).first()):
        return
    taken = {
        *Thread.objects.values_list("pk", flat=True),
        *Door.objects.values_list("pk", flat=True),
    }
    names = (f"{slug[: SLUG_LIMIT - 10]}{SET_ASIDE}{number}" for number in count(1))
    thread.slug = next(name for name in names if name not in taken)
    thread.title, thread.page_url, thread.address = f"{thread} (old comments)", "", ""
    thread.save(force_insert=True)
    Comment.with_placeholders.filter(thread=slug).update(thread=thread)
    Thread.objects.filter(merged_into=slug).update(merged_into=thread)
    Thread.objects.filter(pk=slug).delete()
