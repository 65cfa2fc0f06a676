"""Reads a game that is one HTML file: is it one, what is its title, and what else does it need?"""

import re
from dataclasses import dataclass
from html import unescape
from html.parser import HTMLParser
from typing import IO

from django.core.exceptions import ValidationError

from doors.comments.text import CONTROL

SIZE_LIMIT = 20 * 1024 * 1024
TOO_LARGE = "The file is over 20 MB, the most that a game can be."
MOST_NEEDS_LISTED = 50

PAGE_TAGS = {"html", "head", "body", "script", "canvas", "div", "p", "h1", "button", "input", "a"}
OTHER_ROOTS = {"svg", "rss", "feed", "plist"}
LOADING_ATTRIBUTES = {"src", "srcset", "poster", "data"}
LOADING_LINKS = {"stylesheet", "preload", "modulepreload", "preconnect"}
IN_STYLES = re.compile(r"""(?:url\(\s*["']?|@import\s+["'])([^"'()\s]{1,500})\s*["')]""")
IN_SCRIPTS = re.compile(
    r"""
      # A comment, or the name of a file to save: passed over.
      /\*\*?\s[\s\S]{0,5000}?\*/ | (?<=\s)//\s.*
    | (?:download\s?=|File\(\[[^\]]{0,200}\],)\s?["'][^"']{0,200}["']
      # What is fetched or imported.
    | (?:fetch|Worker|Socket|import)\(\s?["'`] ([^"'`\s]{1,500}) ["'`]
    | from\s?["'] ((?:https?:|\.{0,2}/)[^"'\s]{1,500}) ["']
      # Any string that names a picture, a sound or a script.
    | ["'] ((?=\w|\.{0,2}/)[\w./:@%-]{0,500}\w
            \.(?:png|jpe?g|gif|webp|svg|mp3|ogg|wav|wasm|m?js)) ["']
    """,
    re.VERBOSE,
)
INLINE = re.compile(r"(?:data|blob|about|javascript):|#|%23|.*\$\{|$", re.IGNORECASE)


@dataclass(frozen=True)
class Game:
    content: bytes
    title: str
    needs: list[str]


def read(file: IO[bytes]) -> Game:
    content = file.read(SIZE_LIMIT + 1)
    if content.startswith(b"PK\x03\x04"):
        raise ValidationError("This is a ZIP. A door is one HTML file: unpack it, and give that.")
    if len(content) > SIZE_LIMIT:
        raise ValidationError(TOO_LARGE)
    page = Page()
    page.feed(html_of(content))
    if page.root in OTHER_ROOTS or not page.tags & PAGE_TAGS:
        raise ValidationError("This is not an HTML page: it has no <html>, <body> or <script>.")
    title = " ".join(CONTROL.sub(" ", unescape(page.title)).split())
    return Game(content, title, list(page.needs)[:MOST_NEEDS_LISTED])


def html_of(content: bytes) -> str:
    try:
        html = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise ValidationError(
            f"This is not HTML in UTF-8: line {line:,} has other bytes. "
            "If it is your game, save it again as UTF-8."
        ) from None
    start = html.lstrip()[:20]
    if not start:
        raise ValidationError("The file is empty.")
    if "\0" in start:
        raise ValidationError("This is not HTML in UTF-8. If it is your game, save it as UTF-8.")
    if not start.startswith("<"):
        shown = CONTROL.sub("?", start.splitlines()[0])
        raise ValidationError(f"This is not an HTML file: it starts with “{shown}”, not a tag.")
    return html


class Page(HTMLParser):
    CDATA_CONTENT_ELEMENTS = ("script", "style", "title", "textarea")  # type: ignore[misc]

    def __init__(self) -> None:
        super().__init__()
        self.root = self.inside = self.title = ""
        self.tags: set[str] = set()
        self.needs: dict[str, None] = {}
        self.open_svgs = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.root, self.inside = self.root or tag, tag
        self.tags.add(tag)
        self.open_svgs += tag == "svg"
        values = {name: value or "" for name, value in attrs}
        for name in LOADING_ATTRIBUTES & values.keys():
            self.note_need(values[name])
        if tag == "link" and LOADING_LINKS & set(values.get("rel", "").lower().split()):
            self.note_need(values.get("href", ""))
        self.note_needs(IN_STYLES, values.get("style", ""))

    def handle_endtag(self, tag: str) -> None:
        self.inside = ""
        self.open_svgs -= tag == "svg"

    def handle_data(self, data: str) -> None:
        if self.inside == "title" and not self.open_svgs:
            self.title = self.title or data
        elif self.inside in ("style", "script"):
            self.note_needs(IN_STYLES if self.inside == "style" else IN_SCRIPTS, data)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        # As browsers do. Some versions of Python raise at a `<![` that they do not know.
        return self.parse_bogus_comment(i)

    def note_needs(self, pattern: re.Pattern[str], source: str) -> None:
        for found in pattern.finditer(source):
            self.note_need("".join(found.groups("")))

    def note_need(self, address: str) -> None:
        if not INLINE.match(address := address.strip()):
            self.needs[" ".join(CONTROL.sub("?", address[:200]).split())] = None
