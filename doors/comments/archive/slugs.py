"""Which thread here takes the comments of a page elsewhere."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from urllib.parse import unquote

from django.core.exceptions import ValidationError
from django.core.management import CommandError

from doors.comments import page_addresses, page_threads
from doors.comments.archive import values
from doors.comments.archive.kinds import Kind, Row
from doors.comments.archive.summary import Summary
from doors.comments.models import SLUG_LIMIT, Thread

SLUG = Thread._meta.get_field("slug")
FRONT_PAGE = "home"
EXTENSION = re.compile(r"(?<=[^/])\.[a-z][a-z0-9]{0,7}$", re.IGNORECASE)
PAGE_NUMBER = re.compile(r"(?:^|&)((?:p|page_id|attachment_id|post|page|id)=[^&]+)")


def slug_of_address(address: str) -> str:
    *_, path, query = page_addresses.split(address)
    parts = [part for part in EXTENSION.sub("", path).split("/") if part]
    # `/goats/index.html` is the page `/goats/`.
    if parts[-1:] == ["index"]:
        parts.pop()
    if not parts and (numbered := PAGE_NUMBER.search(query)):
        parts = [numbered[1]]
    return as_slug(parts[-1]) if parts else FRONT_PAGE


def as_slug(name: str) -> str:
    """Where a slug cannot hold all of a name, a hash keeps it apart from others."""
    name = unicodedata.normalize("NFKD", unquote(name, errors="backslashreplace")).lower()
    if page_threads.PLAIN_SLUG.fullmatch(name):
        return name
    slug = page_threads.readable(name)
    lost = any(sign.isalnum() and not sign.isascii() for sign in name)
    return (
        slug if slug and not lost and len(slug) <= SLUG_LIMIT else page_threads.marked(name, name)
    )


class SlugMap:
    """What `--map OLD=NEW` says. OLD is a thread's address, the path of that, or its slug."""

    def __init__(self, pairs: Iterable[str]) -> None:
        self.targets: dict[str, str] = {}
        for pair in pairs:
            old, _, new = (part.strip() for part in pair.rpartition("="))
            if not old:
                raise CommandError(f"--map {pair}: write it as OLD=NEW, such as my-post=roundup.")
            try:
                new = values.clean(SLUG, new.strip("/"))
            except ValidationError as error:
                raise CommandError(f"--map {pair}: {error.messages[0]}") from None
            if self.targets.setdefault(comparable(old), new) != new:
                raise CommandError(f"--map sends {old} to two places.")
        self.unused = set(self.targets)
        # The threads to which comments that are already here can move.
        self.destinations = set(self.targets.values())

    def target(self, address: str, *slugs: str) -> str:
        """The most exact name in the map decides. With none there, the last slug stands."""
        *_, path, query = page_addresses.split(address)
        exact = [address, f"{path}?{query}", path] if address else []
        names = [name for name in map(comparable, [*exact, *slugs]) if name in self.targets]
        self.unused -= set(names)
        return self.targets[names[0]] if names else slugs[-1]

    def applied_to(
        self, rows: Iterable[Row], kinds: Sequence[Kind], summary: Summary
    ) -> Iterator[Row]:
        """For the rows of our own format, whose threads are also counted on the way."""
        by_name, new_slug = {kind.name: kind for kind in kinds}, cache(partial(self.target, ""))
        for row in rows:
            if row.kind == "thread":
                old = row.values["slug"]
                summary.threads.setdefault((new_slug(old), old), Counter())
            elif row.kind == "comment":
                old = row.values["thread_id"]
                summary.threads[new_slug(old), old][row.values["status"]] += 1
            by_name[row.kind].rename(row.values, new_slug)
            yield row

    def check_all_were_used(self) -> None:
        if self.unused:
            raise CommandError(
                f"--map names {min(self.unused)}, and the file has no comments there. "
                "--dry-run lists its threads. Nothing was imported."
            )


def comparable(name: str) -> str:
    return unquote(name, errors="backslashreplace").rstrip("/") or "/"
