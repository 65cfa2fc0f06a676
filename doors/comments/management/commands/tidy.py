from typing import Any

from django.core.management import BaseCommand
from django.utils import timezone

from doors.comments.database.transactions import write_in_turns
from doors.comments.models import Ban, Comment, Edit, Report
from doors.comments.spam.screening import LONGEST_WINDOW
from doors.comments.text import counted
from doors.comments.visitors import HASH_LIFETIME


class Command(BaseCommand):
    help = "Forget visitors' hashes after 30 days, unless they are banned."

    def handle(self, *args: Any, **options: Any) -> None:
        forgotten = forget(Comment, visitor="", fingerprint="", browser="")
        forget(Report, visitor="", network="")
        forget(Ban, visitor="")
        Edit.objects.filter(created__lt=timezone.now() - LONGEST_WINDOW).delete()
        self.stdout.write(f"Forgot who wrote {counted(forgotten, 'comment')}.")


def forget(model: type[Comment | Report | Ban], **blanks: str) -> int:
    not_banned = model.objects.exclude(visitor__in=Ban.objects.in_force().values("visitor"))
    old = not_banned.filter(created__lt=timezone.now() - HASH_LIFETIME, visitor__gt="")
    ids = list(old.order_by("pk").values_list("pk", flat=True))
    write_in_turns(ids, lambda some: not_banned.filter(pk__in=some).update(**blanks))
    return len(ids)
