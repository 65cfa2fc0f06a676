from typing import Any

from django import template
from django.conf import settings
from django.utils import timezone

from doors.comments.models import Ban
from logfile.models import Job
from logfile.upkeep import backups, jobs, keys

register = template.Library()


@register.simple_tag
def upkeep_report() -> dict[str, Any]:
    names = [task.command for task in jobs.tasks()] if settings.LOGFILE_UPKEEP else []
    # The timers' backups are in the folder alone, and another machine's in the table alone.
    recorded = Job.objects.filter(name="backup").values_list("succeeded", flat=True)
    last_backup = max(filter(None, [*recorded, backups.time_of_newest()]), default=None)
    folder = settings.DATA_DIR / "backups"
    return {
        "is_on": settings.LOGFILE_UPKEEP,
        "last_backup": last_backup,
        "is_overdue": last_backup and timezone.now() - last_backup > 2 * jobs.DAY,
        "failed": Job.objects.filter(name__in=names).exclude(failure="").order_by("name"),
        "void_bans": keys.made_under_this_key(Ban.objects.in_force()).count(False),
        "kept": backups.number_that_fit(jobs.BACKUPS_KEPT, folder),
        "usually_kept": jobs.BACKUPS_KEPT,
        "folder": folder,
    }
