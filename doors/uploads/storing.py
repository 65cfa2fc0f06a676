"""Stores a door, its versions and its cover, and arranges the doors."""

from collections.abc import Iterable
from itertools import chain

from django.core.exceptions import ValidationError
from django.db.models import Max
from django.utils import timezone

from doors import catalogue
from doors.comments.database.transactions import writing
from doors.models import Door, Version, VersionFile
from doors.uploads import contents
from doors.uploads.unpacking import Game, Spool, Spooled

VERSIONS_KEPT = 5


def store_spooled(spool: Spool, files: list[Spooled]) -> None:
    distinct = {file.digest: file for file in files}.values()
    chunks = (contents.chunks_of(file.digest, file.size, spool.read(file)) for file in distinct)
    contents.write(chain.from_iterable(chunks))


def store_bytes(pieces: Iterable[bytes]) -> str:
    spool = Spool()
    store_spooled(spool, [spooled := spool.add(pieces)])
    return spooled.digest


def store_files(game: Game) -> None:
    """The slow part of `add_version`. Inside a transaction it would hold up every post."""
    if not game.is_stored:
        store_spooled(game.spool, [game.upload, *game.files.values()])
        game.is_stored = True


def add_version(door: Door, game: Game, note: str = "") -> Version:
    """A draft, unless the door has published that very upload. A new door is saved, hidden."""
    store_files(game)
    with writing():
        if door._state.adding or (door.hidden and not has_published(door)):
            door.digest, door.hidden = game.digest, True
            save(door)
        described = {"name": game.name, "size": game.upload.size, "first_page": game.first_page}
        changed = {"uploaded": timezone.now()} | ({"note": note} if note else {})
        version, is_new = door.versions.update_or_create(
            digest=game.digest, defaults=described | changed
        )
        if is_new:
            add_files(version, game.files)
        delete_old_versions(door)
        catalogue.note_saved_door(door)
    return version


def refuse_change_to_published(door: Door, game: Game) -> None:
    """One upload is one version, so a new first page would reach players with no preview."""
    same = door.versions.filter(digest=game.digest).exclude(published=None)
    if version := same.exclude(first_page=game.first_page).first():
        raise ValidationError(
            f"This very file is a published version, which starts at “{version.first_page}”."
            " To try another first page, name it index.html and upload the game again."
        )


def add_files(version: Version, files: dict[str, Spooled]) -> None:
    VersionFile.objects.bulk_create(
        VersionFile(version=version, path=path, content_id=file.digest)
        for path, file in files.items()
    )


def publish(door: Door, version: Version) -> None:
    """Puts a draft or an older version in play. A door that only waited for this is shown."""
    with writing():
        door.refresh_from_db(fields=["hidden"])
        door.digest, door.hidden = version.digest, door.hidden and has_published(door)
        version.published = timezone.now()
        version.save(update_fields=["published"])
        door.save(update_fields=["digest", "hidden"])
        delete_old_versions(door)


def has_published(door: Door) -> bool:
    return door.versions.exclude(published=None).exists()


def delete_old_versions(door: Door) -> None:
    """Drafts take only the places that published versions leave, but the newest always stays."""
    published = list(door.versions.exclude(published=None).order_by("-published"))
    drafts = list(door.versions.filter(published=None))
    for version in published[VERSIONS_KEPT:] + drafts[max(VERSIONS_KEPT - len(published), 1) :]:
        if version.digest != door.digest:
            version.delete()


def set_cover(door: Door, picture: bytes | None) -> None:
    """Takes what `covers.make` gave."""
    door.cover = store_bytes([picture]) if picture else ""
    with writing():
        door.save(update_fields=["cover"])


def save(door: Door) -> None:
    """A new door comes last. To show a door is to publish the version that it has in play."""
    with writing():
        if door._state.adding:
            door.position = next_position()
        door.save(force_insert=door._state.adding)
        if not door.hidden:
            door.versions.filter(digest=door.digest, published=None).update(
                published=timezone.now()
            )


def next_position() -> int:
    last: int = Door.objects.aggregate(last=Max("position", default=0))["last"]
    return last + 1


def move(door: Door, place: int) -> None:
    """To that place among all the doors, counting from 1."""
    with writing():
        doors = list(Door.objects.exclude(pk=door.pk).only("position"))
        doors.insert(max(place, 1) - 1, door)
        for position, each in enumerate(doors, 1):
            each.position = position
        Door.objects.bulk_update(doors, ["position"])
        catalogue.announce_change()
