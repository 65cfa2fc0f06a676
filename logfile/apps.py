from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_migrate, pre_migrate
from django.http import HttpRequest

from doors.comments.visitors import stand_in_address
from logfile.database import lost


class LogfileConfig(AppConfig):
    name = "logfile"

    def ready(self) -> None:
        pre_migrate.connect(lost.before_migrating, sender=self)
        post_migrate.connect(lost.after_migrating, sender=self)
        user_logged_in.connect(forgive_wrong_passwords)


def forgive_wrong_passwords(request: HttpRequest, user: Any, **kwargs: Any) -> None:
    """For this account only. AXES_RESET_ON_SUCCESS would forgive guesses at any other too."""
    from axes.utils import reset  # Not at the top: it imports models.

    reset(ip=stand_in_address(request), username=user.get_username())
