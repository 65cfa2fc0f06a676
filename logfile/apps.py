from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.http import HttpRequest

from doors.comments.visitors import stand_in_address


class LogfileConfig(AppConfig):
    name = "logfile"

    def ready(self) -> None:
        user_logged_in.connect(forgive_wrong_passwords)


def forgive_wrong_passwords(request: HttpRequest, user: Any, **kwargs: Any) -> None:
    """For this account only. AXES_RESET_ON_SUCCESS would forgive guesses at any other too."""
    from axes.utils import reset  # Not at the top: it imports models.

    reset(ip=stand_in_address(request), username=user.get_username())
