"""The sites that may show the box, spelled as a browser spells an origin."""

import re
from functools import lru_cache
from unicodedata import normalize

from doors.comments.conf import setting

TYPED = re.compile(r"(?:(https?)://|//)?([\w-]+(?:\.[\w-]+)*)\.?(?::(\d{1,5}))?(?:[/?#].*)?")
LOCAL = re.compile(r"[\d.]+|(?:.+\.)?(?:localhost|local)")
USUAL_PORTS = {"http": "80", "https": "443"}


def listed() -> list[str]:
    typed = setting("LOGFILE_EMBED_ORIGINS")
    return parse(typed if isinstance(typed, str) else " ".join(typed))


def parse(typed: str) -> list[str]:
    sites = re.findall(r"""[^\s,;"']+""", normalize("NFKC", typed))
    return list(dict.fromkeys(origin for site in sites for origin in meant_by(site)))


@lru_cache
def meant_by(site: str) -> list[str]:
    """With no scheme it means both, the likelier first."""
    parts = TYPED.fullmatch(site.lower())
    if not parts or parts[2] in USUAL_PORTS:
        raise ValueError(f"{site!r} is not a site such as https://blog.example. Name each in full.")
    scheme, name, port = parts.groups()
    host = ".".join(map(in_ascii, name.split(".")))
    both = ["http", "https"] if LOCAL.fullmatch(host) else ["https", "http"]
    return [
        f"{each}://{host}" + ("" if port in (None, USUAL_PORTS[each]) else f":{port}")
        for each in ([scheme] if scheme else both)
    ]


def in_ascii(label: str) -> str:
    return label if label.isascii() else f"xn--{label.encode('punycode').decode()}"
