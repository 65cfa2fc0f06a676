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
from doors.comments.archive.kinds import Kind, Row, Values, WorkingCopy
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

    def missing(self, rows: list[Row]) -> list[Row]:
        if is_arranged() or Door.objects.exclude(digest="").exists():
            return []
        return [row for row in rows if self.key_of(row) in DOORS]

    def rows_to_store(self, rows: list[Row], summary: Summary) -> list[Row]:
        if new := self.missing(rows):
            summary.notes.append("The built-in doors are placed and hidden as in the file.")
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
        files = {file.digest: file for file in map(read_file, listed)}
        return super().clean(record) | {"files": list(files.values())}

    def rank(self, row: Row) -> int:
        return int(row.values["position"])

    def identity(self, row: Row) -> object:
        return row.values["files"][0].digest

    def check(self, copy: WorkingCopy, rows: list[Row]) -> None:
        for row in rows:
            try:
                # Again, since `--map` may have changed it.
                validate_slug(row.values["slug"])
            except ValidationError as error:
                raise Damaged(row.line, error.messages[0]) from None

    def missing(self, rows: list[Row]) -> list[Row]:
        return [row for row in super().missing(rows) if self.key_of(row) not in DOORS]

    def rows_to_store(self, rows: list[Row], summary: Summary) -> list[Row]:
        new = super().rows_to_store(rows, summary)
        added = set(map(self.key_of, new))
        for row in rows:
            slug, digests = self.key_of(row), [file.digest for file in row.values["files"]]
            same_game = GameFile.objects.filter(door=str(slug), digest__in=digests)
            if slug not in added and not same_game.exists():
                summary.left_out["door", f"another game is at {slug}, and has its comments"] += 1
        return new

    @writing()
    def store(self, rows: list[Row]) -> None:
        for row in rows:
            fields = row.values.copy()
            files = fields.pop("files")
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


def read_file(record: Any) -> GameFile:
    values.expect(record, dict, 'an object for each of "files"')
    try:
        with gzip.open(io.BytesIO(b64decode(record.pop("gzipped", None), validate=True))) as packed:
            content = packed.read(html_file.SIZE_LIMIT + 1)
    except (TypeError, ValueError, EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise ValidationError(f'"gzipped": the game is damaged ({error}).') from None
    if len(content) > html_file.SIZE_LIMIT:
        raise ValidationError(html_file.TOO_LARGE)
    html_file.html_of(content)
    fields = FILE.clean(record)
    file = storing.pack(html_file.Game(content, "", fields["needs"].splitlines()), fields["name"])
    file.uploaded = fields["uploaded"]
    return file


class AboutPage(Kind):
    @property
    def stored(self) -> QuerySet[About]:
        return About.objects.exclude(words="", contact="")

    def missing(self, rows: list[Row]) -> list[Row]:
        return [] if self.stored.exists() else rows[:1]

    @writing()
    def store(self, rows: list[Row]) -> None:
        About(**rows[0].values).save()


UPLOADED_DOORS = UploadedDoors(
    "door",
    Door,
    [
        *("slug", "position", "hidden", "title", "emoji", "summary", "introduction", "maker"),
        *("how", "built", "shape", "allows_outside"),
    ],
    version=3,
)
# A door comes after its thread, so that it never opens with the wrong policy.
KINDS = (
    *layout.KINDS,
    BuiltInDoors("built_in_door", Door, ["slug", "position", "hidden"], version=3),
    UPLOADED_DOORS,
    AboutPage("about_page", About, ["words", "contact"], version=3),
)


def slugs_with_doors(copy: WorkingCopy) -> set[str]:
    arriving = (row.values["slug"] for batch in copy["door"].batches() for row in batch)
    return {*DOORS, *UPLOADED_DOORS.stored.values_list("slug", flat=True), *arriving}
