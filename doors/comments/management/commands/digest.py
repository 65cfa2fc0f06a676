from typing import Any

from django.contrib.auth import get_user_model
from django.contrib.auth.models import PermissionsMixin
from django.core.mail import send_mail
from django.core.management import BaseCommand, CommandError
from django.db.models import Case, Q, When
from django.template.loader import render_to_string
from django.utils import timezone

from doors.comments.conf import setting
from doors.comments.database.transactions import write_in_turns
from doors.comments.models import Comment, Status
from doors.comments.text import counted

MOST_QUOTED = 100


class Command(BaseCommand):
    help = "Mail the comments that have arrived since the last digest. Sends nothing if none have."
    mail_settings = "the EMAIL_* settings"

    def handle(self, *args: Any, **options: Any) -> None:
        to = setting("LOGFILE_DIGEST_TO") or moderators_addresses()
        if not to:
            raise CommandError("Set LOGFILE_DIGEST_TO, or give your account an email address.")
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
        tally = f"{counted(len(ids), 'new comment')}, {waiting:,} waiting"
        subject = ": ".join(filter(None, [setting("LOGFILE_SITE_NAME"), tally]))
        origin = setting("LOGFILE_ORIGIN").rstrip("/")
        context = {"comments": quoted, "others": len(ids) - len(quoted), "origin": origin}
        try:
            send_mail(subject, render_to_string("comments/digest.txt", context), None, to)
        except OSError as error:
            message = f"Cannot send through {self.mail_settings}: {error}."
            raise CommandError(f"{message} The next digest will try again.") from None
        unchanged = Comment.objects.exclude(edited__gt=started)
        write_in_turns(ids, lambda some: unchanged.filter(pk__in=some).update(mailed=True))
        self.stdout.write(f"Mailed {counted(len(ids), 'comment')} to {', '.join(to)}.")


def moderators_addresses() -> list[str]:
    model = get_user_model()
    if not issubclass(model, PermissionsMixin):
        return []
    moderators = model._default_manager.filter(Q(is_superuser=True) | Q(groups__name="Moderators"))
    field = model.get_email_field_name()
    return sorted({getattr(user, field, "") or "" for user in moderators if user.is_active} - {""})
