"""Replaces the database with a backup, once nothing else uses it and its own copy is saved."""

import shutil
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, OperationalError, connection

from logfile.database import locks
from logfile.database.sqlite3.base import is_busy
from logfile.database.waits import WaitLimits, limited_to
from logfile.upkeep import backups, postgres_backups

STOP_IT = "A restore now could lose comments, so nothing was changed. Stop it, and try again."
IN_USE = f"A running site or a command is using the database. {STOP_IT}"


class Restored(NamedTuple):
    # Where the database that was replaced is saved, if there was one.
    replaced: Path | None
    # Other applications' tables, which the backups of releases up to 1.0.0 hold.
    tables_left_out: Sequence[str] = ()


def restore(path: Path) -> Restored:
    # `serve` shares this lock for as long as it runs.
    with locks.file_lock(settings.DATA_DIR, wait=False) as is_stopped:
        if not is_stopped:
            raise CommandError(f"The site is running. {STOP_IT}")
        restored = restore_sqlite(path) if connection.vendor == "sqlite" else restore_postgres(path)
        backups.upgrade()
    return restored


def restore_postgres(path: Path) -> Restored:
    with tempfile.NamedTemporaryFile(dir=settings.DATA_DIR) as script:
        left_out = postgres_backups.write_script(path, script.name)
        require_sole_connection()
        has_tables = postgres_backups.own_tables() & {*connection.introspection.table_names()}
        saved = backups.back_up(backups.new_path("before-restore")) if has_tables else None
        postgres_backups.replace_tables(script.name)
    return Restored(saved, left_out)


def restore_sqlite(path: Path) -> Restored:
    try:
        backup = backups.open_whole_sqlite(path)
        backup.execute("SELECT count(*) FROM comments_thread").fetchall()
    except sqlite3.Error as error:
        raise CommandError(f"{path} is not a whole backup of this site: {error}") from None
    with closing(backup):
        saved = set_sqlite_aside()
        backup.backup(connection.connection)
    return Restored(saved)


def set_sqlite_aside() -> Path | None:
    """Leaves this process connected, and alone."""
    live = Path(connection.settings_dict["NAME"])
    existed = live.exists()
    try:
        require_sole_connection()
        with connection.wrap_database_errors:
            backups.check_sqlite(connection.connection)
    except OperationalError:
        raise
    except DatabaseError:
        # A damaged file cannot be copied from or written into, but someone may yet salvage it.
        connection.close()
        damaged = backups.new_path("damaged")
        for part in ("", "-wal", "-shm"):
            if Path(f"{live}{part}").exists():
                shutil.move(f"{live}{part}", f"{damaged}{part}")
        require_sole_connection()
        return damaged
    return backups.back_up(backups.new_path("before-restore")) if existed else None


def require_sole_connection() -> None:
    """For a server elsewhere, or a command. One that connects later is refused until we end."""
    if connection.vendor == "postgresql":
        if not locks.advisory_lock("pg_try_advisory_lock", locks.IN_USE_LOCK):
            raise CommandError(IN_USE)
        return
    # The backend refuses to make a file that was lost, but a restore is how it comes back.
    Path(connection.settings_dict["NAME"]).touch()
    # In WAL mode every open connection holds a shared lock on the file.
    try:
        with connection.cursor() as cursor, limited_to(WaitLimits(lock_seconds=1)):
            for step in ("PRAGMA locking_mode=EXCLUSIVE", "BEGIN EXCLUSIVE", "COMMIT"):
                cursor.execute(step)
    except OperationalError as error:
        if is_busy(error.__cause__):
            raise CommandError(IN_USE) from None
        raise
