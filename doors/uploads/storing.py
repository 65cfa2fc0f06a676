"""Stores a door and its files, and arranges the doors."""

import gzip
import re
from hashlib import sha256

from django.db.models import Max

from doors import catalogue
from doors.comments.database.transactions import writing
from doors.models import Door, GameFile
from doors.uploads.html_file import Game

OUTSIDE = re.compile(r"([a-z]+:)?//", re.IGNORECASE)


def pack(game: Game, name: str) -> GameFile:
    """The slow part, to be done before any lock is taken."""
    return GameFile(
        digest=sha256(game.content).hexdigest(),
        name=name[-200:],
        size=len(game.content),
        needs="\n".join(game.needs),
        gzipped=gzip.compress(game.content, compresslevel=6, mtime=0),
    )


def save(door: Door, file: GameFile | None = None) -> None:
    """A new door comes last. A new file goes into play, and the one it replaces is kept."""
    with writing():
        if door._state.adding:
            door.position = next_position()
        replaced = door.digest
        door.digest = file.digest if file else replaced
        door.save(force_insert=door._state.adding)
        if file and file.digest != replaced:
            door.files.exclude(digest=replaced).delete()
            file.door = door
            file.save()
        elif file:
            # The same file again mends a stored copy that is damaged.
            door.files.filter(digest=file.digest).update(gzipped=file.gzipped)


def next_position() -> int:
    last: int = Door.objects.aggregate(last=Max("position", default=0))["last"]
    return last + 1


def put_back(door: Door, digest: str) -> bool:
    """Puts one of the door's two files in play. Says whether that changed anything."""
    with writing():
        if digest == door.digest or not door.files.filter(digest=digest).exists():
            return False
        door.digest = digest
        door.save(update_fields=["digest"])
    return True


def move(door: Door, place: int) -> None:
    """To that place among all the doors, counting from 1."""
    with writing():
        doors = list(Door.objects.exclude(pk=door.pk).only("position"))
        doors.insert(max(place, 1) - 1, door)
        for position, each in enumerate(doors, 1):
            each.position = position
        Door.objects.bulk_update(doors, ["position"])
        catalogue.announce_change()


def warnings_for(door: Door) -> list[str]:
    """What the file in play names and will not get."""
    listed = door.files.filter(digest=door.digest).values_list("needs", flat=True).first()
    needs = (listed or "").splitlines()
    outside = [address for address in needs if OUTSIDE.match(address)]
    siblings = [address for address in needs if address not in outside]
    warnings = []
    if outside and not door.allows_outside:
        warnings.append(
            "The game names files on other sites, which are blocked unless you let it load from "
            f"other sites: {', '.join(outside)}"
        )
    if siblings:
        warnings.append(
            "The game names files beside it, which it will not find. Put any that it needs "
            f"inside the HTML: {', '.join(siblings)}"
        )
    return warnings
