"""Names the stored games and covers that are damaged."""

from functools import cache

from django.core.management import CommandError

from doors.models import Door, Version
from doors.uploads import contents


class DamagedGames(CommandError):
    """A command raises this only once it has done the rest of its work."""


def damaged_games() -> list[str]:
    # Versions share most of their files.
    is_whole = cache(contents.is_whole)
    damaged = [
        f"“{version.name}” of /{version.door_id}/"
        for version in Version.objects.order_by("pk")
        if not all(
            map(is_whole, [version.digest, *version.files.values_list("content", flat=True)])
        )
    ]
    covers = Door.objects.exclude(cover="").values_list("slug", "cover")
    return damaged + [f"the cover of /{slug}/" for slug, cover in covers if not is_whole(cover)]


def report(damaged: list[str], work_done: str) -> None:
    if damaged:
        raise DamagedGames(
            f"{work_done}, and holds damaged games: {', '.join(damaged)}. Upload each again."
        )
