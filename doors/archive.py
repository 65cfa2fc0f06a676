"""The records that the site adds to an export: its doors, and its about page."""

import gzip
import io
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from doors import catalogue
from doors.comments.archive import layout, values
from doors.comments.archive.faults import Damaged
from doors.comments.archive.kinds import Kind, Row, Values, WorkingCopy, differing
from doors.comments.archive.summary import Summary
from doors.comments.database.transactions import writing
from doors.models import About, Door, GameFile, validate_slug
from doors.registry import DOORS
from doors.uploads import html_file, storing

FILE = Kind("file", GameFile, ["name", "uploaded", "needs"])


class BuiltInDoors(Kind):
    """Their places, and which are hidden. Only a site that is not yet arranged takes these."""

    @property
    def stored(self) -> QuerySet[Door]:
        return Door.objects.filter(digest="") if is_arranged() else Door.objects.none()

    def here(self, rows: list[Row]) -> QuerySet[Door]:
        return Door.objects.filter(digest="", slug__in=map(self.key_of, rows))

    def missing(self, rows: list[Row]) -> list[Row]:
        if is_arranged() or Door.objects.exclude(digest="").exists():
            return []
        return [row for row in rows if self.key_of(row) in DOORS]

    def rows_to_store(self, rows: list[Row], summary: Summary) -> list[Row]:
        if new := self.missing(rows):
            summary.notes.append("The built-in doors are placed and hidden as in the file.")
        else:
            summary.differences += self.differences(rows)
        return new

    @writing()
    def store(self, rows: list[Row]) -> None:
        for row in rows:
            Door.objects.filter(slug=self.key_of(row)).update(**row.values)
        catalogue.announce_change()


def is_arranged() -> bool:
    """Whether a built-in door has been moved or hidden."""
    places = Door.objects.filter(digest="").values_list("slug", "position", "hidden")
    return list(places) != [(slug, position, False) for position, slug in enumerate(DOORS, 1)]


class UploadedDoors(Kind):
    """A record holds its door's files, the one in play first, so no door is stored without."""

    slug_field = "slug"

    @property
    def stored(self) -> QuerySet[Door]:
        return Door.objects.exclude(digest="")

    def records(self) -> Iterator[Values]:
        for door in self.stored.values(*self.fields, "digest"):
            in_play, files = door.pop("digest"), GameFile.objects.filter(door=door["slug"])
            files_in_order = sorted(files, key=lambda file: file.digest != in_play)
            yield door | {"files": list(map(file_record, files_in_order))}

    def clean(self, record: Values) -> Values:
        listed = record.pop("files", None)
        if not isinstance(listed, list) or len(listed) not in (1, 2):
            raise ValidationError('"files": it must be a list of one or two files.')
        door = super().clean(record)
        files, faults = {}, []
        for described in listed:
            values.expect(described, dict, 'an object for each of "files"')
            encoded, fields = described.pop("gzipped", None), FILE.clean(described)
            try:
                file = unpacked(encoded, fields)
                files[file.digest] = file
            except ValidationError as error:
                which = f"“{fields['name']}” of /{door['slug']}/"
                faults.append(f"{which} is damaged ({error.messages[0]})")
        return door | {"files": list(files.values()), "faults": faults}

    def rank(self, row: Row) -> int:
        return int(row.values["position"])

    def identity(self, row: Row) -> object:
        return [file.digest for file in row.values["files"]]

    def check(self, copy: WorkingCopy, rows: list[Row]) -> None:
        for row in rows:
            try:
                # Again, since `--map` may have changed it.
                validate_slug(row.values["slug"])
            except ValidationError as error:
                raise Damaged(row.line, error.messages[0]) from None

    def missing(self, rows: list[Row]) -> list[Row]:
        whole = [row for row in super().missing(rows) if row.values["files"]]
        return [row for row in whole if self.key_of(row) not in DOORS]

    def rows_to_store(self, rows: list[Row], summary: Summary) -> list[Row]:
        summary.left_out.update(("game", fault) for row in rows for fault in row.values["faults"])
        return super().rows_to_store(rows, summary)

    def differences(self, rows: list[Row]) -> Iterator[str]:
        for row in rows:
            slug, files = row.values["slug"], row.values["files"]
            if files and Door.objects.filter(slug=slug).exclude(digest=files[0].digest).exists():
                yield (
                    f"door {slug}: another game is in play here, and “{files[0].name}” in the file."
                    f" --map {slug}=NEW adds that as a door of its own."
                )
        yield from super().differences(rows)

    @writing()
    def store(self, rows: list[Row]) -> None:
        for row in rows:
            fields, files = {name: row.values[name] for name in self.fields}, row.values["files"]
            door = Door(**fields, digest=files[0].digest)
            if Door.objects.filter(position=door.position).exists():
                door.position = storing.next_position()
            door.save(force_insert=True)
            for file in files:
                file.pk, file.door = None, door
                file.save()


def file_record(file: GameFile) -> Values:
    described = {name: getattr(file, name) for name in FILE.fields}
    return described | {"gzipped": b64encode(file.gzipped).decode()}


def unpacked(encoded: Any, fields: Values) -> GameFile:
    try:
        with gzip.open(io.BytesIO(b64decode(encoded, validate=True))) as packed:
            content = packed.read(html_file.SIZE_LIMIT + 1)
    except (TypeError, ValueError, EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise ValidationError(str(error)) from None
    if len(content) > html_file.SIZE_LIMIT:
        raise ValidationError(html_file.TOO_LARGE)
    html_file.html_of(content)
    file = storing.pack(html_file.Game(content, "", fields["needs"].splitlines()), fields["name"])
    file.uploaded = fields["uploaded"]
    return file


class AboutPage(Kind):
    @property
    def stored(self) -> QuerySet[About]:
        return About.objects.exclude(words="", contact="")

    def missing(self, rows: list[Row]) -> list[Row]:
        return [] if self.stored.exists() else rows[:1]

    def differences(self, rows: list[Row]) -> Iterator[str]:
        for here in self.stored.values(*self.compared):
            yield from differing("about page", here, rows[0].values)

    @writing()
    def store(self, rows: list[Row]) -> None:
        About(**rows[0].values).save()


DETAILS = [
    *("hidden", "title", "emoji", "summary", "introduction", "maker"),
    *("how", "built", "shape", "allows_outside"),
]
UPLOADED_DOORS = UploadedDoors(
    "door", Door, ["slug", "position", *DETAILS], version=3, compared=DETAILS
)
# A door comes after its thread, so that it never opens with the wrong policy.
KINDS = (
    *layout.KINDS,
    BuiltInDoors(
        "built_in_door", Door, ["slug", "position", "hidden"], version=3, compared=["hidden"]
    ),
    UPLOADED_DOORS,
    AboutPage("about_page", About, ["words", "contact"], version=3, compared=["words", "contact"]),
)


def slugs_with_doors(copy: WorkingCopy) -> set[str]:
    doors = (row.values for batch in copy["door"].batches() for row in batch)
    arriving = (door["slug"] for door in doors if door["files"])
    return {*DOORS, *UPLOADED_DOORS.stored.values_list("slug", flat=True), *arriving}
