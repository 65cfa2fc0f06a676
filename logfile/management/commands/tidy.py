from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.core.management import call_command
from django.utils import timezone

from doors.admin import kept_files
from doors.comments.management.commands import tidy
from doors.uploads import contents, copies


class Command(tidy.Command):
    help = "Forget visitors' hashes after 30 days unless banned, old sign-ins and unused files."

    def handle(self, *args: Any, **options: Any) -> None:
        cooled_off = timezone.now() - settings.AXES_COOLOFF_TIME
        AccessAttempt.objects.filter(attempt_time__lt=cooled_off).delete()
        call_command("clearsessions")
        contents.delete_unused()
        copies.remove_unused()
        kept_files.delete_abandoned()
        super().handle(*args, **options)
