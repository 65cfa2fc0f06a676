"""Writes a file so that a crash leaves all of it or none, and no draft for long."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fcntl import LOCK_EX, LOCK_NB, flock
from pathlib import Path

from django.core.management import CommandError

# In each draft folder. It marks the folder as ours, and is locked while its writer lives.
MARKER = ".logfile-draft.lock"


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Gives a private draft to write, which becomes `path` only once it is whole and on disk."""
    if path.exists():
        raise CommandError(f"{path} already exists. Name a new file.")
    if not path.parent.is_dir():
        raise CommandError(f"There is no folder {path.parent}.")
    with draft_folder(path.parent) as folder:
        draft = folder / path.name
        draft.touch(mode=0o600)
        yield draft
        sync(draft)
        draft.rename(path)
    # Until its folder is on disk too, a power cut can undo the rename.
    sync(path.parent)


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    remove_abandoned_drafts(parent)
    folder = tempfile.TemporaryDirectory(dir=parent, prefix=".draft-", ignore_cleanup_errors=True)
    with folder as name, (unnamed := Path(name, "lock")).open("w") as lock:
        # Named only once it is locked, or another process could take it for abandoned.
        flock(lock, LOCK_EX)
        unnamed.rename(unnamed.with_name(MARKER))
        yield Path(name)


def remove_abandoned_drafts(parent: Path) -> None:
    for marker in parent.glob(f".draft-*/{MARKER}"):
        # It is in use, has just gone, or is another account's.
        with suppress(OSError), marker.open("r+") as lock:
            flock(lock, LOCK_EX | LOCK_NB)
            shutil.rmtree(marker.parent)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
