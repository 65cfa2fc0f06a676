"""Backups: their names, which of them may be deleted, and how one is made."""

import shutil
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django.utils.crypto import salted_hmac

from doors.comments.archive.files import whole_file
from logfile.database import lost
from logfile.upkeep import postgres_backups

SPARE_BYTES = 1024 * 1024
# After the rotation mark, in the name of a backup that holds a damaged game.
DAMAGED = "-damaged-game"


def require_site() -> None:
    """A mistyped data directory must not give empty copies that push out the real ones."""
    if not lost.holds_site():
        name = connection.settings_dict["NAME"]
        raise CommandError(f"{name} holds no site. Check LOGFILE_DATA_DIR and DATABASE_URL.")


def own_folder() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def suffix() -> str:
    return lost.BACKUP_SUFFIXES[connection.vendor]


def new_path(label: str, folder: Path | None = None, mark: str = "") -> Path:
    return (folder or own_folder()) / f"{label}-{timezone.now():%Y%m%d-%H%M%S-%f}{mark}.{suffix()}"


def rotation_mark() -> str:
    """Ends the name of each backup that this site may delete, and of no other site's."""
    database = connection.settings_dict
    server = [database[name] or database["OPTIONS"].get(name.lower()) for name in ("HOST", "PORT")]
    site = f"{settings.DATA_DIR} {database['NAME']} {server}"
    return f"-auto-{salted_hmac('backups', site).hexdigest()[:8]}"


def dated_in(folder: Path, mark: str = "*") -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob(f"backup-????????-??????-??????{mark}.{suffix()}"))


def time_of_newest() -> datetime | None:
    for newest in dated_in(settings.DATA_DIR / "backups")[-1:]:
        return datetime.fromtimestamp(newest.stat().st_mtime, UTC)
    return None


def delete_older(newest: Path, keep: int) -> None:
    """Whatever the clock said when the others were made, the one just written stays."""
    others = [path for path in dated_in(newest.parent, f"{rotation_mark()}*") if path != newest]
    # It may be the only one that holds the game whole.
    last_sound = dated_in(newest.parent, rotation_mark())[-1:] if DAMAGED in newest.name else []
    for old in others[::-1][keep - 1 :]:
        if old not in last_sound:
            old.unlink(missing_ok=True)


def number_that_fit(most: int, folder: Path) -> int:
    """How many the size of the newest fit in a quarter of the disk that would be free without."""
    sizes = [path.stat().st_size for path in dated_in(folder, f"{rotation_mark()}*")]
    if not any(sizes[-1:]):
        return most
    room = (shutil.disk_usage(folder).free + sum(sizes)) // 4
    return max(1, min(most, room // sizes[-1]))


def back_up(path: Path) -> Path:
    """Write a consistent copy and read it back, while the site goes on serving."""
    with whole_file(path) as draft:
        if connection.vendor == "sqlite":
            copy_sqlite(draft)
        else:
            postgres_backups.dump(draft)
    return path


def copy_sqlite(draft: Path) -> None:
    with connection.cursor() as cursor:
        (size,) = cursor.execute(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        ).fetchone()
        # To try and fail would fill the disk for a moment, and posts would fail with it.
        if shutil.disk_usage(draft).free < size + SPARE_BYTES:
            raise CommandError(f"The disk has no room for a backup of {size / 1e6:,.1f} MB.")
        cursor.execute("VACUUM INTO %s", [str(draft)])
    try:
        open_whole_sqlite(draft).close()
    except sqlite3.Error as error:
        raise CommandError(f"The copy failed its check, and was not kept: {error}") from None


def upgrade() -> None:
    back_up_if_outdated()
    migrate()


def back_up_if_outdated() -> Path | None:
    """Only if a migration is pending, and there is anything to lose."""
    if is_outdated() and MigrationRecorder(connection).applied_migrations():
        return back_up(new_path("before-migration"))
    return None


def is_outdated() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrate() -> None:
    # Run even with nothing pending: this is also what gives a new door its thread.
    call_command("migrate", interactive=False, verbosity=0)


def open_whole_sqlite(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)
    (page_size,) = database.execute("PRAGMA page_size").fetchone()
    # SQLite reads what is missing from a last page as zeros, which can pass any check.
    if path.stat().st_size % page_size:
        raise sqlite3.DatabaseError("it ends in the middle of a page")
    check_sqlite(database)
    return database


def check_sqlite(database: sqlite3.Connection) -> None:
    # Not `quick_check`, which never compares an index with its table.
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))
