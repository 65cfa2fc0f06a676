from doors import archive
from doors.comments.archive.command import ImportCommand
from doors.comments.archive.kinds import WorkingCopy
from logfile.upkeep import backups


class Command(ImportCommand):
    kinds = archive.KINDS

    def prepare_database(self) -> None:
        backups.upgrade()

    def slugs_with_doors(self, copy: WorkingCopy) -> set[str]:
        return archive.slugs_with_doors(copy)
