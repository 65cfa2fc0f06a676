"""The `logfile` command: Django's management commands, with start-up faults told in one line."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "logfile.settings")
    try:
        # Left to itself, Django reports a bad setting as an unknown command.
        django.setup()
        execute_from_command_line(["logfile", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        sys.exit(f"logfile: {error}")
