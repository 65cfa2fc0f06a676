"""Finds a thread, and makes it when this site first shows its box, or at its first comment."""

from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.db.models import QuerySet
from django.dispatch import Signal
from django.urls import get_script_prefix, is_valid_path, reverse
from django.utils.encoding import uri_to_iri
from django.utils.translation import gettext_lazy

from doors.comments.database.ids import new_version
from doors.comments.database.prepared import prepared
from doors.comments.database.transactions import DATABASE_ERRORS, writing
from doors.comments.models import PageAddress, Thread
from doors.comments.refusals import Refusal
from doors.comments.spam import screening


@prepared
def with_slug(slug: str) -> QuerySet[Thread]:
    return Thread.objects.filter(pk=slug)


@prepared
def version_of(slug: str) -> QuerySet[Thread, tuple[int]]:
    return Thread.objects.filter(pk=slug).values_list("version")


def find(slug: str) -> Thread | None:
    """The thread by that slug, or the one that it was merged into."""
    return next((thread.merged_into or thread for thread in with_slug(slug)), None)


NO_SUCH_THREAD = gettext_lazy("No page here has a comment box by that name.")
# Sent with the `request` and its `thread`. A receiver hides a thread by raising a `Refusal`.
requested = Signal()


def require(slug: str) -> Thread:
    if thread := find(slug):
        return thread
    raise Refusal(404, NO_SUCH_THREAD)


def to_post_to(thread: Thread, visitor: str) -> Thread:
    """Inside `writing()`. The thread may be unsaved, or closed or merged since it was read."""
    if stored := find(thread.slug):
        return stored
    screening.refuse_if_too_many_threads(visitor)
    thread.version = new_version()
    thread.save()
    if address := thread.first_address:
        PageAddress.objects.create(key=address.key, path=address.path, thread=thread)
    return thread


def is_current(slug: str, version: int) -> bool:
    try:
        return version_of(slug) == [(version,)]
    except DATABASE_ERRORS:
        return False


def shown_on(page_url: str, slug: str, moves: bool, **details: str) -> Thread:
    """The thread of a box that is being rendered, with the `details` that its tag gives.

    A box can be on many pages, so its thread stays with the first until that address is gone, or
    until a tag that names an address `moves` it.
    """
    thread = find(slug)
    if thread is None:
        check_slug(slug)
    elif thread.slug != slug:
        return thread
    elif thread.page_url == page_url:
        if all(getattr(thread, name) == value for name, value in details.items()):
            return thread
    elif not moves and (not page_url or has_a_route(thread.page_url)):
        return thread
    fields = {"page_url": page_url, "version": new_version(), **details}
    with writing():
        return Thread.objects.update_or_create(fields, slug=slug)[0]


def check_slug(slug: str) -> None:
    try:
        Thread._meta.get_field("slug").clean(slug, None)
    except ValidationError as error:
        raise ImproperlyConfigured(f"comment_box {slug!r}: {error.messages[0]}") from None
    reverse("comments:list", args=[slug])


def has_a_route(url: str) -> bool:
    return bool(url and is_valid_path("/" + uri_to_iri(url).removeprefix(get_script_prefix())))
