"""The address of a page on another site, in a form that is the same however it was written."""

import re
from contextlib import suppress
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote, unquote

from django.utils.encoding import iri_to_uri, uri_to_iri

from doors.comments import origins, text

ADDRESS_LIMIT = 2000
AN_ADDRESS = re.compile(r"/|https?://", re.IGNORECASE)
# Not `urlsplit`, which refuses some of what an old site has stored as an address.
PARTS = re.compile(r"((?:[a-z][a-z0-9+.-]*:)?//([^/?#]*))?([^?#]*)\??([^#]*)", re.IGNORECASE)
HOST = re.compile(r"(?:.*@)?(?:www\.)*(.*?)\.?(:\d+)?:?", re.DOTALL)
INDEX = re.compile(r"(?:/index\.(?:html?|php))+$", re.IGNORECASE)
POST_NUMBER = re.compile(r"(?:^|&)((?:p|page_id|attachment_id|post|id)=\d+)(?:&|$)")
LOOPBACK = re.compile(r"(?:(?:.+\.)?localhost|127\.[\d.]+|\[::1\])(?::\d+)?")


class Address(NamedTuple):
    """Isso's have no host."""

    host: str
    path: str
    # Such as `?p=12`, where that is all that an old blog told its posts apart by.
    number: str = ""

    @property
    def key(self) -> str:
        return "".join(self)

    @property
    def page(self) -> "Address":
        return self._replace(number="")


def split(url: str) -> tuple[str, str, str, str]:
    """Its origin, the host in that, its path and its query."""
    parts = PARTS.match(url.strip())
    assert parts
    origin, host, path, query = parts.groups("")
    return origin, host, path, query


def normal(url: str) -> Address:
    _origin, host, path, query = split(url)
    number = POST_NUMBER.search(query)
    return Address(normal_host(host), normal_path(path), f"?{number[1]}" if number else "")


def normal_host(host: str) -> str:
    parts = HOST.fullmatch(normalize("NFKC", text.CONTROL.sub("", unquote(host))).lower())
    assert parts
    name, port = parts.groups("")
    labels = map(in_unicode, name.split("."))
    return ".".join(labels) + ("" if port in (":80", ":443") else port)


def in_unicode(label: str) -> str:
    """Python's `idna` codec would make one site of faß.de and fass.de, as browsers once did."""
    with suppress(UnicodeError):
        if label.startswith("xn--"):
            return label[4:].encode().decode("punycode").encode().decode()
    return label


def normal_path(path: str) -> str:
    # An old site may have escaped bytes that are not UTF-8, and they tell its pages apart too.
    letters = normalize("NFC", unquote(path, errors="surrogateescape"))
    folders = "".join(f"/{part}" for part in letters.split("/") if part)
    return quote(INDEX.sub("", folders), errors="surrogateescape") or "/"


def as_link(url: str) -> str:
    """As the page spells it, in letters that a moderator can read and search, less its query."""
    origin, _host, path, _query = split(url)
    return text.CONTROL.sub("", uri_to_iri(f"{origin}/{path.lstrip('/')}{normal(url).number}"))


def is_too_long(url: str) -> bool:
    return max(len(as_link(url)), len(normal(url).key.encode())) > ADDRESS_LIMIT


def listed_hosts() -> set[str]:
    return {normal(origin).host for origin in origins.listed()}


def is_listed(url: str) -> bool:
    return normal(url).host in listed_hosts()


def on_listed_origin(link: str) -> str:
    """The page of a site that has moved is on the first origin. Empty if none is listed."""
    origin, host, _path, _query = split(link)

    def distance(listed: str) -> tuple[bool, ...]:
        its_host = normal(listed).host
        return listed != origin, its_host != normal_host(host), bool(LOOPBACK.fullmatch(its_host))

    nearest = min(origins.listed(), key=distance, default="")
    return nearest and nearest + iri_to_uri(link.removeprefix(origin))


def may_have_moved(old_host: str, host: str) -> bool:
    """Whether a site that was imported from `old_host` can be the one now at `host`."""
    is_trial = LOOPBACK.fullmatch(host) and not LOOPBACK.fullmatch(old_host)
    return bool(is_trial) or old_host not in listed_hosts()
