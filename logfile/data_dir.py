"""The data directory's small files. A full disk must not stop the games, so these can wait."""

import errno
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def unless_disk_is_full() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in DISK_FULL:
            raise


def writable_directory(path: Path, can_wait: bool = False) -> Path:
    """A full disk is no fault, if the directory is there or `can_wait` until the next start."""
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        if error.errno in DISK_FULL and (can_wait or path.is_dir()):
            return path
        reason = "it is not a directory" if path.is_file() else error.strerror
        message = f"Cannot write to the data directory {path} (LOGFILE_DATA_DIR): {reason}."
        raise ImproperlyConfigured(message) from None
    return path


def text_if_any(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig").strip() if path.exists() else ""


def secret_if_room(path: Path) -> str:
    """Nothing if the disk is full. The games need no key, and `serve` makes one when it can."""
    with unless_disk_is_full():
        return kept_secret(path)
    return ""


def kept_secret(path: Path) -> str:
    """The secret in a file that only its owner can read, made at random on first use."""
    try:
        if not path.exists():
            # Linking a finished file means that two first starts agree on one whole secret.
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
                print(secrets.token_urlsafe(48), file=draft, flush=True)
                os.fsync(draft.fileno())
                with suppress(FileExistsError):
                    path.hardlink_to(draft.name)
        secret = text_if_any(path)
    except OSError as error:
        if error.errno in DISK_FULL:
            raise
        raise ImproperlyConfigured(f"Cannot use {path}: {error.strerror}.") from None
    if not secret:
        raise ImproperlyConfigured(f"{path} is empty. Restore it, or delete it to get a new one.")
    return secret
