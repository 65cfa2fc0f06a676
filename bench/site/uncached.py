"""The `logfile` command with nothing of the comments kept between requests."""

import os

import django

from logfile import cli

os.environ["DJANGO_SETTINGS_MODULE"] = "logfile.settings"
django.setup()

from django.conf import settings  # noqa: E402

from doors.comments import pages  # noqa: E402

settings.MIDDLEWARE.remove("doors.caching.PageCache")
pages.conversation_html = pages.conversation_html.__wrapped__  # type: ignore[assignment]
cli.main()
