from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from doors.uploads import damage
from logfile import environment
from logfile.upkeep import backups


class Command(BaseCommand):
    help = "Write a consistent copy of the database, and print its path. Safe while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "target",
            nargs="?",
            metavar="path",
            help="a new file, or a folder; default: DATA_DIR/backups",
        )
        parser.add_argument(
            "--keep",
            type=environment.positive,
            metavar="N",
            help="then keep only the newest N that this site made there with --keep",
        )

    def handle(self, *args: Any, target: str | None, keep: int | None, **options: Any) -> None:
        backups.require_site()
        path = Path(target) if target else None
        if target and (keep or target.endswith("/")) and not Path(target).is_dir():
            raise CommandError(f"There is no folder {target}.")
        if path is None or path.is_dir():
            path = backups.new_path("backup", path, backups.rotation_mark() if keep else "")
        self.stdout.write(str(backups.back_up(path)))
        # Before any is deleted, since an older backup may hold the game whole.
        damage.require_all_whole("The backup is written")
        if keep:
            backups.delete_older(path, keep)
