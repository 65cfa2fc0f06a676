import os
import sys
from typing import Any

from django.core.management import BaseCommand, CommandParser, call_command


class Command(BaseCommand):
    help = "Collect static files and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--bind", default="127.0.0.1:8000")
        parser.add_argument("--workers", default="1")

    def handle(self, *args: Any, bind: str, workers: str, **options: Any) -> None:
        call_command("collectstatic", interactive=False, verbosity=0)
        flags = ["-b", bind, "-w", workers, "--threads", "4", "--no-control-socket"]
        os.execv(sys.executable, [sys.executable, "-m", "gunicorn", *flags, "logfile.wsgi"])
