from typing import Any

from doors import archive
from doors.comments.management.commands import export
from doors.uploads import damage
from logfile.upkeep import backups


class Command(export.Command):
    kinds = archive.KINDS

    def handle(self, *args: Any, **options: Any) -> None:
        backups.require_site()
        super().handle(*args, **options)
        damage.report(damage.damaged_games(), "The export is written")
