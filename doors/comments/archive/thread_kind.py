"""Threads, and the addresses at which pages on other sites find them."""

from collections.abc import Callable, Iterator

from django.core.exceptions import ValidationError
from django.db.models import Q

from doors.comments import page_addresses
from doors.comments.archive.kinds import Kind, Row, Values, differing
from doors.comments.archive.summary import Summary
from doors.comments.database.transactions import writing
from doors.comments.merging import merge
from doors.comments.models import Comment, PageAddress, Policy, Thread

DETAILS = ("title", "address")
CHOICES = ("policy", "merged_into_id")


class Threads(Kind):
    """One that is here takes any details that it lacks, and the choices if it is empty."""

    slug_field = "slug"

    def version_needed(self) -> int:
        has_details = Q(page_url="") & ~Q(address="", title="")
        if self.stored.filter(has_details | Q(merged_into__isnull=False)).exists():
            return 4
        return 2 if self.stored.filter(policy=Policy.NEWCOMERS).exists() else 1

    def records(self) -> Iterator[Values]:
        """A page of this site describes its thread again. If it is gone, none may show that."""
        for record in (
            self.stored.order_by("slug").values(*self.model_fields, "page_url").iterator()
        ):
            left_out = dict.fromkeys(DETAILS if record.pop("page_url") else (), "")
            yield self.shortened(record | left_out)

    def clean(self, record: Values) -> Values:
        thread = super().clean(record)
        if page_addresses.AN_ADDRESS.match(thread["address"]):
            thread["address"] = page_addresses.as_link(thread["address"])
        return thread

    def rank(self, row: Row) -> int:
        """Merged threads come after those that they lead to."""
        return bool(row.values.get("merged_into_id"))

    def rename(self, values: Values, new_slug: Callable[[str], str]) -> None:
        super().rename(values, new_slug)
        values["merged_into_id"] = values["merged_into_id"] and new_slug(values["merged_into_id"])

    def rows_to_store(self, rows: list[Row], summary: Summary) -> list[Row]:
        new = super().rows_to_store(rows, summary)
        in_file = {self.key_of(row): row for row in rows}
        for thread in self.here(rows):
            row = in_file[thread.slug]
            here = {name: getattr(thread, name) for name in (*DETAILS, *CHOICES)}
            if changes := details_to_take(thread, row) | choices_to_take(thread, row, summary):
                new.append(row._replace(values={"slug": thread.slug} | here | changes))
                summary.addressed += "address" in changes
        return new

    @writing()
    def store(self, rows: list[Row]) -> None:
        Thread.objects.bulk_create(
            [Thread(**row.values | {"merged_into_id": None}) for row in rows],
            update_conflicts=True,
            unique_fields=["slug"],
            update_fields=[*DETAILS, "policy", "version"],
        )
        for row in rows:
            if target := row.values.get("merged_into_id"):
                merge(row.values["slug"], target)


def details_to_take(thread: Thread, row: Row) -> Values:
    lacking = [name for name in DETAILS if not (thread.page_url or getattr(thread, name))]
    return {name: row.values[name] for name in lacking if row.values[name]}


def choices_to_take(thread: Thread, row: Row, summary: Summary) -> Values:
    here = {name: getattr(thread, name) for name in CHOICES}
    others = {
        name: row.values[name] for name in here if row.values.get(name) not in (None, here[name])
    }
    if others and (thread.merged_into_id or Comment.objects.filter(thread=thread).exists()):
        summary.differences += differing(f"thread {thread.slug}", here, others)
        return {}
    return others


class PageAddresses(Kind):
    slug_field = "thread_id"

    def clean(self, record: Values) -> Values:
        cleaned = super().clean(record)
        url = f"//{cleaned['key']}"
        address = page_addresses.normal(url)
        if (
            address.key != cleaned["key"]
            or len(address.key.encode()) > page_addresses.ADDRESS_LIMIT
        ):
            raise ValidationError('"key": it must be an address such as example.org/posts/goats.')
        return cleaned | {"path": address.path}

    @writing()
    def store(self, rows: list[Row]) -> None:
        PageAddress.objects.bulk_create(PageAddress(**each) for each in after_merges(rows))
        Thread.objects.note_change_at([row.values["path"] for row in rows])


@writing()
def move_addresses(keys: list[str], slug: str) -> None:
    moved = PageAddress.objects.filter(pk__in=keys)
    Thread.objects.note_change_at([row.path for row in moved])
    moved.update(thread=slug)


def after_merges(rows: list[Row]) -> list[Values]:
    """The values of rows whose threads may have been merged here."""
    slugs = {row.values["thread_id"] for row in rows}
    merged = Thread.objects.filter(pk__in=slugs).exclude(merged_into=None)
    moved = {slug: {"thread_id": into} for slug, into in merged.values_list("slug", "merged_into")}
    return [row.values | moved.get(row.values["thread_id"], {}) for row in rows]
