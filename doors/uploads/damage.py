"""Finds a stored game whose bytes have changed, which neither database notices by itself."""

import gzip
import zlib
from hashlib import sha256

from django.core.management import CommandError

from doors.models import GameFile


class DamagedGames(CommandError):
    """A command raises this only once it has done the rest of its work."""


def is_whole(file: GameFile) -> bool:
    try:
        return sha256(gzip.decompress(file.gzipped)).hexdigest() == file.digest
    except (EOFError, gzip.BadGzipFile, zlib.error):
        return False


def damaged_games() -> list[str]:
    # One at a time, since each can be 20 MB.
    files = GameFile.objects.order_by("pk").iterator(chunk_size=1)
    return [in_words(file) for file in files if not is_whole(file)]


def in_words(file: GameFile) -> str:
    return f"“{file.name}” of /{file.door_id}/"


def report(damaged: list[str], work_done: str) -> None:
    if damaged:
        raise DamagedGames(
            f"{work_done}, and holds damaged games: {', '.join(damaged)}. Upload each again."
        )
