"""The records that the site adds to an export: its doors, and its about page."""

from collections.abc import Iterator

from django.db.models import QuerySet

from doors import catalogue
from doors.comments.archive import layout
from doors.comments.archive.kinds import Kind, Row, WorkingCopy, differing
from doors.comments.archive.summary import Summary
from doors.comments.database.transactions import writing
from doors.models import About, Chunk, Door
from doors.registry import DOORS
from doors.uploads.archive import Chunks, UploadedDoors, is_whole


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
    *("how", "built", "shape", "allows_outside", "needs_threads", "offers_download"),
]
UPLOADED_DOORS = UploadedDoors(
    "door", Door, ["slug", "position", *DETAILS, "cover"], version=4, compared=DETAILS
)
# A door comes after its thread, so that it never opens with the wrong policy.
KINDS = (
    *layout.KINDS,
    BuiltInDoors(
        "built_in_door", Door, ["slug", "position", "hidden"], version=3, compared=["hidden"]
    ),
    Chunks("chunk", Chunk, ["content", "number"]),
    UPLOADED_DOORS,
    AboutPage("about_page", About, ["words", "contact"], version=3, compared=["words", "contact"]),
)


def slugs_with_doors(copy: WorkingCopy) -> set[str]:
    doors = (row.values for batch in copy["door"].batches() for row in batch)
    slugs = {*DOORS, *UPLOADED_DOORS.stored.values_list("slug", flat=True)}
    for door in doors:
        if door["slug"] not in slugs and any(is_whole(copy, each) for each in door["versions"]):
            slugs.add(door["slug"])
    return slugs
