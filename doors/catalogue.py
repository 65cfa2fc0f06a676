"""Which doors the site has, built in or uploaded, and in what order.

Each process keeps the list, and reads it again when the revision in the database has changed.
While the database is down it goes by the list that it last read.
"""

import time
from dataclasses import dataclass, field
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.http import Http404, HttpRequest

from doors import registry
from doors.comments import origins, threads
from doors.comments.database.ids import new_version
from doors.comments.database.prepared import prepared
from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.models import Thread
from doors.comments.refusals import Refusal
from doors.models import Door, Revision, Version

AnyDoor = registry.BuiltInDoor | Door
BURST_SECONDS = 0.02


@dataclass(frozen=True)
class Catalogue:
    revision: int | None = None
    rows: dict[str, Door] = field(default_factory=dict)

    def find(self, slug: str) -> AnyDoor | None:
        """Hidden or not. An upload keeps its slug even if a later release has a door by it."""
        row = self.rows.get(slug)
        return row if row and row.digest else registry.DOORS.get(slug)

    def is_hidden(self, slug: str) -> bool:
        return slug in self.rows and self.rows[slug].hidden

    def shown(self) -> list[AnyDoor]:
        slugs = dict.fromkeys([*self.rows, *registry.DOORS])
        return [door for slug in slugs if not self.is_hidden(slug) and (door := self.find(slug))]

    def is_current(self) -> bool:
        return current().revision == self.revision


last_read = Catalogue()
burst_ends = 0.0


@prepared
def stored_revision() -> QuerySet[Revision, tuple[int]]:
    return Revision.objects.values_list("number")


def read() -> Catalogue:
    global last_read
    # Before the rows, so that they are never older than the revision they are kept under.
    revision = next((number for (number,) in stored_revision()), None)
    known = last_read
    if revision is None or revision != known.revision:
        in_play = Version.objects.filter(door=OuterRef("pk"), digest=OuterRef("digest"))
        rows = Door.objects.annotate(news=Subquery(in_play.values("note")))
        known = last_read = Catalogue(revision, {row.slug: row for row in rows})
    return known


def current() -> Catalogue:
    try:
        return read()
    except DATABASE_ERRORS:
        return last_read


def recent() -> Catalogue:
    """A game asks for its files in bursts, and one look at the database does for each burst."""
    global burst_ends
    if time.monotonic() < burst_ends:
        return last_read
    burst_ends = time.monotonic() + BURST_SECONDS
    return current()


def require(request: HttpRequest, slug: str, even_hidden: bool = False) -> AnyDoor:
    try:
        catalogue = read()
    except DATABASE_ERRORS:
        catalogue = last_read
        if not catalogue.find(slug):
            raise  # It may be an upload, so a 404 could be untrue.
    vars(request)["catalogue"] = catalogue
    door = catalogue.find(slug)
    if door is None or (catalogue.is_hidden(slug) and not even_hidden):
        raise Http404
    return door


def require_door_of(request: HttpRequest, thread: Thread, **kwargs: Any) -> None:
    """A thread is a 404 unless a page elsewhere has it, or a door that visitors can see."""
    if thread.address and not thread.page_url and origins.listed() and not read().find(thread.slug):
        return
    try:
        require(request, thread.slug)
    except Http404:
        shown = [door.slug for door in read().shown()]
        if not Thread.objects.filter(pk__in=shown, merged_into=thread.slug).exists():
            raise Refusal(404, threads.NO_SUCH_THREAD) from None


def used_by(request: HttpRequest) -> Catalogue:
    """The catalogue in which `require` found this request's door."""
    catalogue: Catalogue = vars(request)["catalogue"]
    return catalogue


def changed_during(request: HttpRequest) -> bool:
    return "catalogue" in vars(request) and not used_by(request).is_current()


def announce_change() -> None:
    """Saving or deleting a row calls this. After `update` or `bulk_create`, call it yourself."""
    global burst_ends
    burst_ends = 0
    Revision.objects.update_or_create({"number": new_version()}, pk=1)


def note_saved_door(instance: Door, **kwargs: Any) -> None:
    place = {"title": str(instance), "page_url": instance.get_absolute_url()}
    Thread.objects.update_or_create(place | {"maker": instance.maker}, slug=instance.slug)
    note_changed_door(instance)


def note_changed_door(instance: Door, **kwargs: Any) -> None:
    # A door's cached pages are kept under the version of the thread that it shows.
    for thread in Thread.objects.after_merges([instance.slug]).values():
        Thread.objects.filter(pk=thread.pk).update(version=new_version())
    announce_change()


def note_saved_about(**kwargs: Any) -> None:
    announce_change()
