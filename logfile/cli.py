"""The `logfile` command: Django's management commands, with the owner's faults told in one line."""

import os
import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from doors.assets.joiner.module import SourceError

NO_DATABASE = "Cannot use the database of LOGFILE_DATA_DIR or DATABASE_URL: "


def main() -> None:
    if sys.argv[1:] == ["--version"]:
        print(version("logfile-doors"))
        return
    # A title or a name can be in any script, whatever the locale.
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "logfile.settings")
    try:
        # Left to itself, Django reports a bad setting as an unknown command.
        django.setup()
        execute_from_command_line()
    except (ImproperlyConfigured, DatabaseError, OSError, SourceError) as error:
        if "--traceback" in sys.argv:
            raise
        about = NO_DATABASE if isinstance(error, DatabaseError) else ""
        sys.exit(f"logfile: {about}{' '.join(str(error).split())}")
