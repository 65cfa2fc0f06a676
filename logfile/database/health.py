"""Whether a post could be stored now. Anyone may ask, so this takes no lock and changes nothing."""

import os
import tempfile
from pathlib import Path

from django.db import connection, transaction

from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.models import Thread
from logfile.database import outages

# A few times what a post writes.
ROOM_BYTES = 256 * 1024


def can_take_posts() -> bool:
    if outages.of_writing.reason_after_grace():
        return False
    try:
        Thread.objects.exists()
        return sqlite_is_writable() if connection.vendor == "sqlite" else postgresql_is_writable()
    except (OSError, *DATABASE_ERRORS):
        return False


def sqlite_is_writable() -> bool:
    database = Path(connection.settings_dict["NAME"])
    with tempfile.TemporaryFile(dir=database.parent) as scratch:
        # As the write-ahead log would grow, so that a limit on a file's size counts too.
        scratch.seek(Path(f"{database}-wal").stat().st_size)
        scratch.write(bytes(ROOM_BYTES))
    return os.access(database, os.W_OK)


def postgresql_is_writable() -> bool:
    with transaction.atomic(), connection.cursor() as cursor:
        # With so little memory the series, at 14 bytes a row, spills into a scratch file.
        cursor.execute("SET LOCAL work_mem = '64kB'")
        cursor.execute("SELECT count(*) FROM generate_series(1, %s)", [ROOM_BYTES // 14])
        cursor.execute("SHOW transaction_read_only")
        return bool(cursor.fetchone()[0] == "off")
