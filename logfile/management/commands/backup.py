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
        parser.add_argument(
            "--or-fewer",
            action="store_true",
            help="with --keep, keep fewer if N would take over a quarter of the free disk",
        )

    def handle(self, *args: Any, target: str | None, keep: int | None, **options: Any) -> None:
        backups.require_site()
        path = Path(target) if target else None
        if target and (keep or target.endswith("/")) and not Path(target).is_dir():
            raise CommandError(f"There is no folder {target}.")
        if path is None or path.is_dir():
            path = backups.new_path("backup", path, backups.rotation_mark() if keep else "")
        backups.back_up(path)
        damaged = damage.damaged_games()
        if keep:
            if damaged:
                path = path.rename(path.with_stem(path.stem + backups.DAMAGED))
            if options["or_fewer"]:
                keep = backups.number_that_fit(keep, path.parent)
            backups.delete_older(path, keep)
        self.stdout.write(str(path))
        damage.report(damaged, "The backup is written")
