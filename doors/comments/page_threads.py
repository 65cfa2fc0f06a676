"""Which thread a page on another site shows: by the name that it gives, or else by its address."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from hashlib import blake2b
from unicodedata import normalize
from urllib.parse import unquote

from django.conf import settings
from django.urls import NoReverseMatch, Resolver404, get_script_prefix, resolve, reverse
from django.utils.text import Truncator, slugify
from django.utils.translation import gettext as _

from doors.comments import page_addresses, text
from doors.comments.models import SLUG_LIMIT, TITLE_LIMIT, PageAddress, Thread
from doors.comments.page_addresses import Address
from doors.comments.refusals import Refusal

PLAIN_SLUG = re.compile(rf"[a-z0-9_-]{{1,{SLUG_LIMIT}}}")


def find(url: str, name: str = "", title: str = "") -> Thread:
    """The thread of the page at `url`. If it has none, an unsaved one for `posting.post`."""
    wanted = meant_by(name, url)
    is_unlisted = isinstance(wanted, Address) and wanted.host not in page_addresses.listed_hosts()
    if is_unlisted or not page_addresses.is_listed(url):
        raise Refusal(403, _("This page's address is not on a site in LOGFILE_EMBED_ORIGINS."))
    if page_addresses.is_too_long(url) or page_addresses.is_too_long(name):
        raise Refusal(400, _("This page's address or data-thread is over 2,000 characters long."))
    if thread := existing([wanted]).get(wanted):
        return thread
    thread = Thread(address=page_addresses.as_link(url), title=as_title(title), version=0)
    if isinstance(wanted, Address):
        thread.slug, thread.first_address = slug_of_page(wanted.page), wanted.page
    else:
        thread.slug = wanted
    return thread


def named(names: Iterable[str], url: str) -> dict[str, Thread]:
    """The thread under each name that has one, as the page at `url` means it."""
    wanted = {name: meant_by(name, url) for name in names}
    found = existing(wanted.values())
    return {name: found[each] for name, each in wanted.items() if each in found}


def meant_by(name: str, url: str) -> Address | str:
    """A slug, or an address. A name can be a page's address or path, and none means this page."""
    name = one_line(name)
    if name and not page_addresses.AN_ADDRESS.match(name):
        return slug_of_name(name)
    address = page_addresses.normal(name or url)
    return address._replace(host=address.host or page_addresses.normal(url).host)


def existing(wanted: Collection[Address | str]) -> dict[Address | str, Thread]:
    """In two queries, however many are wanted."""
    addresses = [each for each in wanted if isinstance(each, Address)]
    known = defaultdict(list)
    for row in PageAddress.objects.filter(path__in={address.path for address in addresses}):
        known[row.path].append(row)
    slugs: dict[Address | str, str] = {each: each for each in wanted if isinstance(each, str)}
    slugs |= {address: slug_of_page(address.page) for address in addresses}
    candidates = {*slugs.values(), *(row.thread_id for rows in known.values() for row in rows)}
    threads = Thread.objects.after_merges(candidates)
    for address in addresses:
        rows = sorted(known[address.path], key=lambda row: -threads[row.thread_id].count)
        slugs[address] = slug_at(address, rows) or slugs[address]
    return {each: threads[slug] for each, slug in slugs.items() if slug in threads}


def slug_at(address: Address, at_its_path: list[PageAddress]) -> str:
    """Its own thread comes before one that was imported under another host, or under none."""
    for number in (address.number, ""):
        rows = [row for row in at_its_path if row.address.number == number]
        for row in sorted(rows, key=lambda row: row.address.host != address.host):
            host = row.address.host
            if host == address.host or (
                row.imported and page_addresses.may_have_moved(host, address.host)
            ):
                return row.thread_id
    return ""


def slug_of_page(address: Address) -> str:
    return marked(unquote(address.path).rpartition("/")[2], address.key, size=6)


def slug_of_name(name: str) -> str:
    """Case, width and percent-encoding make no difference, and a space is a hyphen."""
    name = "-".join(normalize("NFKD", unquote(name, errors="backslashreplace")).lower().split())
    return name if PLAIN_SLUG.fullmatch(name) and not is_reserved(name) else marked(name, name)


def marked(words: str, identity: str, size: int = 4) -> str:
    """A slug that reads as `words`, with a hash that keeps it apart from others that do."""
    mark = blake2b(identity.encode(), digest_size=size).hexdigest()
    return f"{readable(words)[: SLUG_LIMIT - len(mark) - 1].rstrip('-') or 'page'}-{mark}"


def readable(words: str) -> str:
    return slugify(re.sub(r"[.=+/]", "-", words))


def is_reserved(slug: str) -> bool:
    """`/admin/comments/` is the admin's, and a proxy may answer for all of `/static/`."""
    with suppress(NoReverseMatch, Resolver404):
        url = reverse("comments:list", args=[slug])
        route = resolve("/" + url.removeprefix(get_script_prefix()))
        return "comments" not in route.app_names or url.startswith(settings.STATIC_URL or "//")
    return False


def one_line(typed: str) -> str:
    return text.CONTROL.sub("", " ".join(typed.split()))


def as_title(typed: str) -> str:
    return Truncator(text.clean_name(one_line(typed))).chars(TITLE_LIMIT, "…")
