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
        damage.require_all_whole("The export is written")
