"""What the start of an HTML page says of it: its title, and that it is a page."""

import re
from html import unescape
from html.parser import HTMLParser

import webencodings

from doors.comments.text import CONTROL

PAGE_TAGS = {"html", "head", "body", "script", "canvas", "div", "p", "h1", "button", "input", "a"}
CHARSET = re.compile(rb"""<meta\s[^<>]{0,200}?charset\s*=\s*["']?\s*([\w:.-]+)""", re.IGNORECASE)


def encoding_of(head: bytes) -> str | None:
    """The one that a <meta> declares. A byte order mark overrules it."""
    declared = CHARSET.search(head)
    encoding = declared and webencodings.lookup(declared[1].decode())
    # As in browsers: a declaration that can be read as ASCII is not in UTF-16.
    return encoding.name if encoding and not encoding.name.startswith("utf-16") else None


class Head(HTMLParser):
    CDATA_CONTENT_ELEMENTS = ("script", "style", "title", "textarea")  # type: ignore[misc]

    def __init__(self, head: bytes) -> None:
        super().__init__()
        self.inside = self.title = ""
        self.tags: set[str] = set()
        self.open_svgs = 0
        self.text: str = webencodings.decode(head, encoding_of(head) or "utf-8")[0]
        self.feed(self.text)

    def is_a_page(self, has_page_name: bool) -> bool:
        if has_page_name:
            return bool(self.tags)
        # A script or a README can hold tags too, but does not begin with one.
        return self.text.lstrip().startswith("<") and bool(self.tags & PAGE_TAGS)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.inside = tag
        self.tags.add(tag)
        self.open_svgs += tag == "svg"

    def handle_endtag(self, tag: str) -> None:
        self.inside = ""
        self.open_svgs -= tag == "svg"

    def handle_data(self, data: str) -> None:
        if self.inside == "title" and not self.open_svgs and not self.title:
            self.title = " ".join(CONTROL.sub(" ", unescape(data)).split())

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        # As browsers do. Some versions of Python raise at a `<![` that they do not know.
        return self.parse_bogus_comment(i)
