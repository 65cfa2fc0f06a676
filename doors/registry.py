"""The doors that come with the site. An owner's own are rows of `doors.models.Door`."""

from dataclasses import dataclass
from datetime import date

from django.urls import reverse


@dataclass(frozen=True)
class BuiltInDoor:
    slug: str
    title: str
    emoji: str
    summary: str
    built: date
    # Of its own words, whatever the site's language is.
    language: str = "en"

    @property
    def script(self) -> str:
        return f"{self.slug}/main.js"

    @property
    def template(self) -> str:
        return f"doors/{self.slug}/door.html"

    def get_absolute_url(self) -> str:
        return reverse("door", args=[self.slug])


DOORS = {
    door.slug: door
    for door in (
        BuiltInDoor(
            slug="roundup",
            title="Goat Roundup",
            emoji="🐐",
            summary="The herd is loose. You have one thumb and sixty seconds.",
            built=date(2026, 12, 25),
        ),
        BuiltInDoor(
            slug="sheep",
            title="13 Sheep",
            emoji="🐑",
            summary="Roll a die, draw a fence, and pen the flock before the wolf comes.",
            built=date(2026, 12, 25),
        ),
        BuiltInDoor(
            slug="chicks",
            title="Chick Sorter",
            emoji="🐤",
            summary="Lay belts, run wires, and keep a chick factory solvent for thirty days.",
            built=date(2026, 12, 25),
        ),
    )
}

# Its older name.
Door = BuiltInDoor
