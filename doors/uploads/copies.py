"""Copies of stored files on this machine's disk, each in the form in which it is sent."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from fcntl import LOCK_EX, flock
from functools import lru_cache
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db.models import F

from doors import catalogue
from doors.models import Door, VersionFile

# A copy is only a convenience, so it must not take the last room from the comments.
SPARE_BYTES = 64 * 1024 * 1024
# A copy in a form that an older release used goes by its age. One still wanted is made again.
LIFETIME_SECONDS = 30 * 24 * 60 * 60


def folder() -> Path:
    return Path(settings.DATA_DIR, "game-cache")


def open_copy(name: str, chunks: Iterator[bytes]) -> IO[bytes]:
    """`name` starts with a content's digest and a dot. Raises `OSError` if there is no room."""
    path = folder() / name
    with suppress(FileNotFoundError):
        return path.open("rb")
    folder().mkdir(exist_ok=True)
    remove_unused_once(catalogue.last_read.revision)
    # Whoever comes second waits for the first one's copy. Sixteen locks serve for all files.
    with (folder() / f".lock-{name[0]}").open("w") as lock:
        flock(lock, LOCK_EX)
        if not path.exists():
            write(path, chunks, draft=folder() / f".draft-{name[0]}")
        return path.open("rb")


def write(path: Path, chunks: Iterator[bytes], draft: Path) -> None:
    try:
        with draft.open("wb") as file:
            for chunk in chunks:
                if shutil.disk_usage(draft).free < SPARE_BYTES:
                    raise OSError(errno.ENOSPC, "Too little room for a copy")
                file.write(chunk)
            file.flush()
            os.fsync(file.fileno())
        draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)


@lru_cache(maxsize=1)
def remove_unused_once(revision: int | None) -> None:
    remove_unused()


def remove_unused() -> None:
    """Keeps what the doors have in play. A download that is under way has its file open."""
    in_play = VersionFile.objects.filter(version__digest=F("version__door__digest"))
    needed = set(in_play.values_list("content", flat=True))
    needed.update(*Door.objects.values_list("digest", "cover"))
    oldest = time.time() - LIFETIME_SECONDS
    for path in folder().glob("[!.]*"):
        with suppress(FileNotFoundError):
            if path.name.partition(".")[0] not in needed or path.stat().st_mtime < oldest:
                path.unlink()
