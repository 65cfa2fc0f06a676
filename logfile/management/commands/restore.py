from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from doors.comments.models import Ban
from doors.uploads import damage
from logfile.upkeep import keys, restoring

BANS_NEED_IT = "Its bans match only with that key, in secret-key or LOGFILE_SECRET_KEY."


class Command(BaseCommand):
    help = "Replace the database with a backup, after saving the present one."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, help="a file written by `logfile backup`")

    def handle(self, *args: Any, path: Path, **options: Any) -> None:
        replaced, left_out = restoring.restore(path)
        self.stdout.write(f"Restored {path}.")
        if replaced:
            self.stdout.write(f"The database that it replaced is in {replaced}.")
        if left_out:
            tables = ", ".join(left_out)
            self.stdout.write(
                f"These tables in it are not the site's, and were not restored: {tables}."
            )
        is_same_key = keys.was_served_under_this_key()
        if is_same_key is False:
            self.stdout.write(f"It was made under another secret key. {BANS_NEED_IT}")
        elif is_same_key is None and Ban.objects.in_force().exists():
            self.stdout.write(f"It does not say what its secret key was. {BANS_NEED_IT}")
        damage.report(damage.damaged_games(), "The backup is restored")
