"""The site's settings, with upkeep that looks five times a second and mails after a second."""

from datetime import timedelta

from logfile.settings import *  # noqa: F403
from logfile.settings import MIDDLEWARE

MIDDLEWARE.append(f"{__name__}.hurry")


def hurry(get_response):
    """Middleware only so as to be called once the apps are loaded."""
    from logfile.upkeep import jobs

    jobs.LOOK_EVERY_SECONDS, jobs.BETWEEN_DIGESTS = 0.2, timedelta(seconds=1)
    return get_response
