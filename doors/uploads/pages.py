"""What the sandbox adds to a game's pages. The rest passes byte for byte, a chunk at a time."""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from itertools import chain
from pathlib import Path

from doors.assets import sources
from doors.assets.joiner.minifier import minify
from doors.uploads import html_file

# Any other encoding keeps its tags in ASCII, and Latin-1 gives each of its bytes back unchanged.
WIDE_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
LONGEST_TAG = 2000
# Our script takes these at once, since a game may have a `class Element` of its own.
KEPT_GLOBALS = (
    "Blob, Date, Element, Event, JSON, Map, Math, Number, Object, Reflect, Request, Storage, URL,"
    " addEventListener, clearTimeout, dispatchEvent, setTimeout"
)
ANY_CASE = re.IGNORECASE | re.ASCII | re.DOTALL
# Anything before the doctype but these would put the game in quirks mode.
OPENING = re.compile(
    r"(?:\xef\xbb\xbf|\ufeff)?(?:(?:\s|<!--.*?-->|<\?[^>]*>)*+<!doctype[^>]*>)?", ANY_CASE
)
LOADING_TAG = re.compile(r"<(/?script|link|img|audio|video|source|i?frame|base)\b[^<>]*>", ANY_CASE)
OWN_ADDRESS = re.compile(r"""(\s(?:src|href)\s*+=\s*+["']?+)(?!//|[a-z][\w+.-]*:)(/?)""", ANY_CASE)


def prepare(chunks: Iterable[bytes], root: str) -> Iterator[bytes]:
    """`root` leads from this page to the first page's folder, as `./` or `../` does."""
    chunks = iter(chunks)
    head = next(chunks, b"")
    encoding = WIDE_ENCODINGS.get(head[:2], "latin-1")
    texts = codecs.iterdecode(chain([head], chunks), encoding, "replace")
    start = next(texts, "")
    split = opening.end() if (opening := OPENING.match(start)) else 0
    # Not every browser takes a second import map.
    imports = " data-own-imports" if "importmap" in start else ""
    additions = f'{declaration(head)}<script data-root="{root}"{imports}>{script()}</script>'
    yield (start[:split] + additions).encode(encoding)
    for text in with_own_addresses(chain([start[split:]], texts), root):
        yield text.encode(encoding)


@cache
def script() -> str:
    ours = minify(sources.script("sandbox/main.js"))
    joined = f'(() => {{"use strict";const {{{KEPT_GLOBALS}}} = window;\n{ours}}})()'
    return joined.encode("ascii", "backslashreplace").decode()


@cache
def edition() -> str:
    """Changes whenever `prepare` would give something else."""
    return sha256(Path(__file__).read_bytes() + script().encode()).hexdigest()[:12]


def declaration(head: bytes) -> str:
    """A browser looks for the encoding in the first 1,024 bytes, which our script would fill."""
    if declared := html_file.encoding_of(head):
        return f'<meta charset="{declared}">'
    try:
        codecs.getincrementaldecoder("utf-8")().decode(head)
    except UnicodeDecodeError:
        # Left to the browser, as on any file server.
        return ""
    return '<meta charset="utf-8">'


def with_own_addresses(texts: Iterable[str], root: str) -> Iterator[str]:
    """Does for the page's tags what sandbox/addresses.js does for those made by a script.

    A browser starts to fetch them before any script could, and would then fetch them twice.
    """
    is_in_script = False

    def mend(match: re.Match[str]) -> str:
        nonlocal is_in_script
        tag, name = match[0], match[1].lower()
        if is_in_script:
            is_in_script = name != "/script"
            return tag
        is_in_script = name == "script"
        if not (address := OWN_ADDRESS.search(tag)):
            return tag
        cors = "" if "crossorigin" in tag.lower() else " crossorigin"
        before, after = tag[: address.start()], tag[address.end() :]
        return f"{before}{cors}{address[1]}{root if address[2] else ''}{after}"

    for text in in_whole_tags(texts):
        yield LOADING_TAG.sub(mend, text)


def in_whole_tags(texts: Iterable[str]) -> Iterator[str]:
    held = ""
    for text in texts:
        text = held + text
        last = text.rfind("<", -LONGEST_TAG)
        cut = len(text) if last < 0 else last
        yield text[:cut]
        held = text[cut:]
    yield held
