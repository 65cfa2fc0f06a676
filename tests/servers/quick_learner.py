"""The site's settings, with a learner that looks for new lessons five times a second."""

from logfile.settings import *  # noqa: F403
from logfile.settings import MIDDLEWARE

MIDDLEWARE.append(f"{__name__}.hurry")


def hurry(get_response):
    """Middleware only so as to be called once the apps are loaded."""
    from doors.comments.spam.learner import worker

    worker.LOOK_EVERY_SECONDS = 0.2
    return get_response
