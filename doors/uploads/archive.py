"""Uploaded doors in an export. Each version travels as it was uploaded, and is unpacked again."""

import gzip
import io
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from copy import copy as shallow_copy
from hashlib import sha256
from itertools import count
from typing import Any, Self

from django.core.exceptions import ValidationError
from django.core.files import File
from django.db.models import F, QuerySet

from doors.comments.archive import values
from doors.comments.archive.faults import Damaged
from doors.comments.archive.kinds import Kind, Row, Values, WorkingCopy
from doors.comments.archive.summary import Summary
from doors.comments.database.transactions import writing
from doors.models import Door, PlayCount, Version, validate_slug
from doors.registry import DOORS
from doors.uploads import contents, storing, unpacking

VERSION = Kind(
    "version", Version, ["digest", "name", "uploaded", "published", "note", "first_page"]
)
PLAYS = Kind("plays", PlayCount, ["day", "count"])
# Format 3 had a door's one or two pages within its record, each of up to 20 MB.
OLD_FILE = Kind("file", Version, ["name", "uploaded"])
OLD_SIZE_LIMIT = 20 * 1024 * 1024
OLD_DEFAULTS = {"needs_threads": False, "offers_download": True, "cover": "", "plays": []}


class Chunks(Kind):
    """The bytes of uploads and covers. The door that holds them stores them, once it is checked."""

    def records(self) -> Iterator[Values]:
        covers = Door.objects.exclude(cover="").values_list("cover", flat=True)
        for digest in sorted({*Version.objects.values_list("digest", flat=True), *covers}):
            # The command names what is damaged, once it has written the rest.
            with suppress(contents.Damaged):
                for number, data in enumerate(contents.read(digest)):
                    yield {"content": digest, "number": number, "data": b64encode(data).decode()}

    def clean(self, record: Values) -> Values:
        data = values.expect(record.pop("data", None), str, 'text for "data"')
        return super().clean(record) | {"data": data}

    def key_of(self, row: Row) -> str:
        return f"{row.values['content_id']}/{row.values['number']}"

    def check(self, copy: WorkingCopy, rows: list[Row]) -> None:
        pass

    def missing(self, rows: list[Row]) -> list[Row]:
        return []


class UploadedDoors(Kind):
    """A record lists its door's versions, the one in play first, so no door is stored without."""

    slug_field = "slug"
    copy: WorkingCopy

    @property
    def stored(self) -> QuerySet[Door]:
        return Door.objects.exclude(digest="")

    def records(self) -> Iterator[Values]:
        for door in self.stored.values(*self.fields, "digest"):
            in_play, slug = door.pop("digest"), door["slug"]
            newest_first = F("published").desc(nulls_last=True), "-uploaded"
            versions = Version.objects.filter(door=slug).order_by(*newest_first)
            yield door | {
                "versions": sorted(
                    versions.values(*VERSION.fields), key=lambda each: each["digest"] != in_play
                ),
                "plays": [
                    *PlayCount.objects.filter(door=slug).order_by("day").values(*PLAYS.fields)
                ],
            }

    def clean(self, record: Values) -> Values:
        if "files" in record:
            record = OLD_DEFAULTS | record
            versions = list(map(version_of_old_file, take_objects(record, "files")))
        else:
            versions = list(map(VERSION.clean, take_objects(record, "versions")))
        if not 1 <= len(versions) <= storing.VERSIONS_KEPT + 1:
            raise ValidationError(f"a door has from 1 to {storing.VERSIONS_KEPT + 1} versions.")
        plays = {each["day"]: each for each in map(PLAYS.clean, take_objects(record, "plays"))}
        distinct = {version["digest"]: version for version in versions}
        return super().clean(record) | {
            "versions": [*distinct.values()],
            "plays": [*plays.values()],
        }

    def rank(self, row: Row) -> int:
        return int(row.values["position"])

    def identity(self, row: Row) -> object:
        return [version["digest"] for version in row.values["versions"]]

    def check(self, copy: WorkingCopy, rows: list[Row]) -> None:
        for row in rows:
            try:
                # Again, since `--map` may have changed it.
                validate_slug(row.values["slug"])
            except ValidationError as error:
                raise Damaged(row.line, error.messages[0]) from None

    def within(self, copy: WorkingCopy) -> Self:
        kind = shallow_copy(self)
        kind.copy = copy
        return kind

    def missing(self, rows: list[Row]) -> list[Row]:
        return [row for row in super().missing(rows) if self.key_of(row) not in DOORS]

    def rows_to_store(self, rows: list[Row], summary: Summary) -> list[Row]:
        new = self.missing(rows)
        if len(new) < len(rows):
            summary.differences += self.differences(rows)
        checked = [self.less_damage(row, summary) for row in new]
        whole = [row for row in checked if row.values["versions"]]
        summary.added[self.name] += len(whole)
        return whole

    def less_damage(self, row: Row, summary: Summary) -> Row:
        slug, cover, whole = row.values["slug"], row.values["cover"], []
        for version in row.values["versions"]:
            try:
                game_of(self.copy, version)
                whole.append(version)
            except ValidationError as error:
                fault = f"“{version['name']}” of /{slug}/ is damaged. {error.messages[0]}"
                summary.left_out["game", fault] += 1
        if cover and not is_whole(self.copy, {"digest": cover}):
            summary.left_out["cover", f"that of /{slug}/ is damaged."] += 1
            cover = ""
        return row._replace(values=row.values | {"versions": whole, "cover": cover})

    def differences(self, rows: list[Row]) -> Iterator[str]:
        for row in rows:
            slug, in_play = row.values["slug"], row.values["versions"][0]
            if Door.objects.filter(slug=slug).exclude(digest=in_play["digest"]).exists():
                yield (
                    f"door {slug}: another game is in play here, and “{in_play['name']}” in the "
                    f"file. --map {slug}=NEW adds that as a door of its own."
                )
        yield from super().differences(rows)

    def store(self, rows: list[Row]) -> None:
        for row in rows:
            self.store_door(row.values)

    def store_door(self, record: Values) -> None:
        """The bytes go first, in turns, and then the rows at one stroke."""
        in_play = record["versions"][0]
        door = Door(**{name: record[name] for name in self.fields}, digest=in_play["digest"])
        door.hidden |= not in_play["published"]
        if door.cover:
            storing.store_bytes(pieces_of(self.copy, {"digest": door.cover}))
        versions = []
        for described in record["versions"]:
            storing.store_files(game := game_of(self.copy, described))
            fields = {name: described[name] for name in VERSION.fields}
            fields["first_page"] = game.first_page
            versions.append((Version(door=door, size=game.upload.size, **fields), game.files))
        with writing():
            if Door.objects.filter(position=door.position).exists():
                door.position = storing.next_position()
            door.save(force_insert=True)
            for version, files in versions:
                version.save()
                storing.add_files(version, files)
            PlayCount.objects.bulk_create(PlayCount(door=door, **day) for day in record["plays"])


def take_objects(record: Values, name: str) -> list[Values]:
    listed = values.expect(record.pop(name, None), list, f'a list for "{name}"')
    return [values.expect(each, dict, f'an object for each of "{name}"') for each in listed]


def version_of_old_file(described: Values) -> Values:
    described.pop("needs", None)
    encoded: Any = described.pop("gzipped", None)
    version = OLD_FILE.clean(described)
    version |= {"published": version["uploaded"], "note": "", "first_page": "index.html"}
    with suppress(TypeError, ValueError, EOFError, gzip.BadGzipFile, zlib.error):
        page = gzip.GzipFile(fileobj=io.BytesIO(b64decode(encoded))).read(OLD_SIZE_LIMIT + 1)
        if len(page) <= OLD_SIZE_LIMIT:
            return version | {"digest": sha256(page).hexdigest(), "page": page}
    return version | {"digest": ""}


def pieces_of(copy: WorkingCopy, version: Values) -> Iterator[bytes]:
    yield version.get("page", b"")
    for number in count():
        if not (chunk := copy["chunk"].get(f"{version['digest']}/{number}")):
            return
        # The digest shows what is not Base64 as damage, like any other.
        with suppress(ValueError):
            yield b64decode(chunk.values["data"])


def is_whole(copy: WorkingCopy, version: Values) -> bool:
    seen = sha256()
    for piece in pieces_of(copy, version):
        seen.update(piece)
    return bool(seen.hexdigest() == version["digest"])


def game_of(copy: WorkingCopy, version: Values) -> unpacking.Game:
    spool = unpacking.Spool()
    if spool.add(pieces_of(copy, version)).digest != version["digest"]:
        raise ValidationError("Its bytes are not those that were uploaded.")
    return unpacking.open_game(File(spool.file, version["name"]), version["first_page"])
