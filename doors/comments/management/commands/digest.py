from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import send_mail
from django.core.management import BaseCommand, CommandError
from django.db.models import Case, Q, When
from django.template.loader import render_to_string
from django.utils import timezone

from doors.comments.models import Comment, Status
from doors.comments.text import counted

MOST_QUOTED = 100
BATCH = 500


class Command(BaseCommand):
    help = "Mail the comments that have arrived since the last digest. Sends nothing if none have."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.LOGFILE_MAIL_SERVER:
            raise CommandError("Set EMAIL_URL, such as smtp+tls://user:password@host:587.")
        to = recipients()
        started = timezone.now()
        news = Comment.objects.filter(mailed=False)
        # Listed before the mail is written, so that none is marked as mailed without being in it.
        ids = list(news.values_list("pk", flat=True))
        if not ids:
            self.stdout.write("Nothing new.")
            return
        rank = Case(When(status=Status.HELD, then=0), default=1)
        worth_reading = news.exclude(status__in=[Status.SPAM, Status.REMOVED, Status.WITHDRAWN])
        quoted = list(worth_reading.select_related("thread").order_by(rank, "pk")[:MOST_QUOTED])
        waiting = Comment.objects.waiting().count()
        subject = f"Logfile Doors: {counted(len(ids), 'new comment')}, {waiting:,} waiting"
        context = {"comments": quoted, "others": len(ids) - len(quoted), "origin": origin()}
        try:
            send_mail(subject, render_to_string("comments/digest.txt", context), None, to)
        except OSError as error:
            message = f"Cannot send through EMAIL_URL: {error}. The next digest will try again."
            raise CommandError(message) from None
        mark_mailed(ids, started)
        self.stdout.write(f"Mailed {counted(len(ids), 'comment')} to {', '.join(to)}.")


def recipients() -> list[str]:
    moderators = User.objects.filter(Q(is_superuser=True) | Q(groups__name="Moderators"))
    addresses = moderators.filter(is_active=True).exclude(email="").values_list("email", flat=True)
    to = settings.LOGFILE_DIGEST_TO or sorted(set(addresses))
    if not to:
        raise CommandError("Set LOGFILE_DIGEST_TO, or give your account an email address.")
    return to


def origin() -> str:
    host = settings.LOGFILE_MAIN_HOST
    return f"https://{host}" if settings.LOGFILE_HTTPS else f"http://{host}:8000"


def mark_mailed(ids: list[int], started: datetime) -> None:
    for start in range(0, len(ids), BATCH):
        batch = Comment.objects.filter(pk__in=ids[start : start + BATCH])
        batch.exclude(edited__gt=started).update(mailed=True)
