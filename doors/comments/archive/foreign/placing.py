"""Chooses the thread for each page of another system, so that the page will find it."""

from collections import defaultdict
from collections.abc import Iterator

from doors.comments import page_addresses, page_threads
from doors.comments.archive.foreign.findings import ForeignThread
from doors.comments.archive.kinds import Row
from doors.comments.archive.slugs import SlugMap
from doors.comments.models import PageAddress, Thread
from doors.comments.page_addresses import AN_ADDRESS, Address, may_have_moved


class Placing:
    def __init__(self, slugs: SlugMap) -> None:
        self.slugs = slugs
        self.doors = set(Thread.objects.exclude(page_url="").values_list("slug", flat=True))
        # By slug: the address of the page that has it.
        self.holders = dict(Thread.objects.exclude(address="").values_list("slug", "address"))
        # By path. `imported` is true only of what an earlier import brought.
        self.known: dict[str, list[PageAddress]] = defaultdict(list)
        for row in PageAddress.objects.iterator():
            self.known[row.path].append(row)

    def place(self, page: ForeignThread, earlier: str) -> str:
        """`earlier` is where its comments are now, if they were imported before."""
        address = address_of(page)
        unmapped = self.slug_for(page, address, earlier) if address else earlier or page.slug
        slug = self.slugs.target(page.address, page.slug, earlier or unmapped, unmapped)
        if earlier and earlier != slug:
            self.slugs.destinations.add(slug)
        if address:
            self.holders.setdefault(slug, page.address)
            self.known[address.path].append(PageAddress(key=address.key, thread_id=slug))
        return slug

    def slug_for(self, page: ForeignThread, address: Address, earlier: str) -> str:
        if earlier in self.doors:
            return earlier
        rows = sorted(self.known[address.path], key=lambda row: row.key != address.key)
        if same := next((row for row in rows if is_same_page(address, row)), None):
            return same.thread_id
        # A moderator or a `--map` put it there. A release may have put two pages at `page.slug`.
        if earlier and earlier != page.slug:
            return earlier
        slug = page_threads.slug_of_name(page.slug)
        holder = page_addresses.normal(self.holders.get(slug, page.address))
        is_free = is_same_page(address, PageAddress(key=holder.key))
        return slug if is_free else page_threads.slug_of_page(address)


def address_of(page: ForeignThread) -> Address | None:
    """Disqus and Isso can know a page by a name alone."""
    if AN_ADDRESS.match(page.address) and not page_addresses.is_too_long(page.address):
        return page_addresses.normal(page.address)
    return None


def is_same_page(address: Address, known: PageAddress) -> bool:
    """Two hosts are one site if it can have moved one way only. In doubt, the owner merges."""
    other = known.address
    if other._replace(host=address.host) != address:
        return False
    if other.host == address.host or "" in (other.host, address.host):
        return True
    ways = may_have_moved(address.host, other.host) + may_have_moved(other.host, address.host)
    return ways == 1 and not known.imported


def rows_of(page: ForeignThread, slug: str) -> Iterator[Row]:
    address = address_of(page)
    title = page_threads.as_title(page.title) if page.is_public else ""
    link = page_addresses.as_link(page.address) if address else page.slug
    yield Row(0, "thread", {"slug": slug, "title": title, "address": link})
    if address:
        place = {"key": address.key, "path": address.path, "thread_id": slug, "imported": True}
        yield Row(0, "page_address", place)
