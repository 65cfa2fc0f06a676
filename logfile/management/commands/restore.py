from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from logfile import backups


class Command(BaseCommand):
    help = "Replace the database with a backup, after saving the present one."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, help="a file written by `logfile backup`")

    def handle(self, *args: Any, path: Path, **options: Any) -> None:
        replaced = backups.restore(path)
        backups.upgrade()
        self.stdout.write(f"Restored {path}.")
        if replaced:
            self.stdout.write(f"The database that it replaced is in {replaced}.")
