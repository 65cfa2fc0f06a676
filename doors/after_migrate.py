"""What each door needs in the database before its first visitor. It runs after `migrate`."""

from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.db import DEFAULT_DB_ALIAS
from django.db.models import Max
from django.urls import reverse

from doors.registry import DOORS


def rows_of(model: str, apps: Apps, using: str) -> Any:
    """None if the database is migrated to a state without that model."""
    try:
        return apps.get_model(model).objects.using(using)
    except LookupError:
        return None


def create_rows(apps: Apps = installed_apps, using: str = DEFAULT_DB_ALIAS, **kwargs: Any) -> None:
    """A built-in door that is new to this site comes last, so the owner's order stands."""
    if (doors := rows_of("doors.Door", apps, using)) is None:
        return
    for slug in DOORS:
        last = doors.aggregate(last=Max("position", default=0))["last"]
        doors.get_or_create(slug=slug, defaults={"position": last + 1})
    revisions = rows_of("doors.Revision", apps, using)
    revisions.update_or_create({"number": revisions.model().number}, pk=1)


def create_threads(
    apps: Apps = installed_apps, using: str = DEFAULT_DB_ALIAS, **kwargs: Any
) -> None:
    """So that a door has its policy and its feed, at its address under today's path prefix."""
    threads = rows_of("comments.Thread", apps, using)
    if threads is None or not hasattr(threads.model, "page_url"):
        return
    titles = {door.slug: door.title for door in DOORS.values()}
    if (doors := rows_of("doors.Door", apps, using)) is not None:
        titles |= dict(doors.exclude(digest="").values_list("slug", "title"))
    for slug, title in titles.items():
        place = {"title": title, "page_url": reverse("door", args=[slug])}
        threads.update_or_create(place, slug=slug)
