"""A lost database must not pass for a new site, whose empty backups would push out the real ones.

Each kind of database is remembered apart, so that a site can move from one kind to the other.
"""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import OperationalError, connection

from logfile.data_dir import unless_disk_is_full

BACKUP_SUFFIXES = {"sqlite": "sqlite3", "postgresql": "pgdump"}


class LostDatabase(OperationalError):
    """The database is missing or empty, and the data directory has had a site."""


def marker(vendor: str) -> Path:
    path: Path = settings.DATA_DIR / f"had-{vendor}"
    return path


def refuse_if_there_was_a_site(vendor: str, fault: str) -> None:
    folder = settings.DATA_DIR / "backups"
    patterns = [f"{label}-*.{BACKUP_SUFFIXES[vendor]}" for label in ("backup", "before-migration")]
    backups = [path for pattern in patterns for path in folder.glob(pattern)]
    ways_back, steps_afresh = ["Put it back"], []
    if marker(vendor).exists():
        steps_afresh.append(f"delete {marker(vendor)}")
    # These tell too, since earlier releases left no marker.
    if backups:
        newest = max(backups, key=lambda path: path.stat().st_mtime)
        ways_back.append(f"run `logfile restore {newest}`, the newest backup")
        steps_afresh.append(f"move {folder} elsewhere")
    if steps_afresh:
        raise LostDatabase(
            f"{fault}, though there was a site here. {', or '.join(ways_back)}. "
            f"To start an empty site instead, {' and '.join(steps_afresh)}."
        )


def holds_site() -> bool:
    return "comments_comment" in connection.introspection.table_names()


def before_migrating(**kwargs: Any) -> None:
    if not holds_site():
        fault = f"{connection.settings_dict['NAME']} is empty"
        refuse_if_there_was_a_site(connection.vendor, fault)


def after_migrating(**kwargs: Any) -> None:
    if holds_site() and not marker(connection.vendor).exists():
        with unless_disk_is_full():
            marker(connection.vendor).touch()
