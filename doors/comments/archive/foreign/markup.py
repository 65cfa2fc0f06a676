"""A comment's HTML as plain text, with its line breaks and the addresses of its links."""

import html
import re
from html.parser import HTMLParser
from urllib.parse import unquote

# How many line ends stand around each.
BLOCKS = {
    **dict.fromkeys(["p", "blockquote", "pre", "ul", "ol", "dl", "table", "hr", "figure"], 2),
    **dict.fromkeys(["h1", "h2", "h3", "h4", "h5", "h6"], 2),
    **dict.fromkeys(["div", "li", "dt", "dd", "tr", "caption", "figcaption", "address"], 1),
    **dict.fromkeys(["center", "section", "article", "header", "footer", "details", "summary"], 1),
}
CODE = ("pre", "code")
EMBEDDED = ("img", "iframe", "video", "audio", "source", "embed")
INLINE = (
    "a|abbr|acronym|b|bdi|bdo|big|br|cite|code|del|dfn|em|font|i|ins|kbd|mark|nobr|o:p|object|param"
    "|q|s|samp|small|span|spoiler|strike|strong|sub|sup|tbody|td|tfoot|th|thead|time|tt|u|var|wbr"
)
DEEPEST_QUOTE = 4
ENTITY = r"(?:[a-zA-Z][a-zA-Z0-9]{1,31}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});"
# Each search stops at the next opening, or a text of openings alone would take minutes.
UNSHOWN = re.compile(
    r"<(script|style)\b[^<>]*>(?:(?!</?\1).)*+</\1>|<!--(?:(?!<!--|-->).)*+-->", re.I | re.S
)
SCHEME = re.compile(r"^(https?://|mailto:)")
# Disqus wraps a link in one of its own, and adds a signature after a colon.
DISQUS_REDIRECT = re.compile(r"https?://disq\.us/url\?url=([^&]+)(?:%3A|:)[\w-]+(?:&.*)?")


def stray_signs(tags: str) -> re.Pattern[str]:
    """Finds each < and & that starts no markup, as in `a<b and c>d` or `?a=1&copy=2`."""
    tag = rf"/?(?:{tags})(?:\s[^<>=]*=[^<>]*|\s*/?)>"
    return re.compile(rf"<(?!{tag})|&(?!{ENTITY})", re.IGNORECASE)


ANY_HTML = stray_signs("|".join([*BLOCKS, *EMBEDDED, INLINE]))


def unescaped(name: str) -> str:
    return re.sub(f"&{ENTITY}", lambda entity: html.unescape(entity[0]), name)


def plain_text(markup: str) -> str:
    return to_text(UNSHOWN.sub("", markup), ANY_HTML)


def to_text(markup: str, strays: re.Pattern[str]) -> str:
    if "<" not in markup:
        return unescaped(markup)
    writer = TextWriter()
    markup = strays.sub(lambda sign: html.escape(sign[0]), markup)
    writer.feed(re.sub(r"\r\n?", "\n", markup))
    writer.close()
    writer.end_link()
    return "".join(writer.parts)


class TextWriter(HTMLParser):
    """A line end in the source is kept, since WordPress and Markdown show it."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        # What is owed before the next text.
        self.line_ends, self.bullet = 0, ""
        self.is_after_tag = False
        self.quotes = self.quotes_written = 0
        self.code_depth = 0
        # For each open list, the number of its last item, or None if it has no numbers.
        self.lists: list[int | None] = []
        self.link, self.link_start = "", 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: (value or "").strip() for name, value in attrs}
        self.end_block(tag)
        if tag == "br":
            self.line_ends, self.is_after_tag = self.line_ends + 1, True
        elif tag == "a":
            self.end_link()
            self.link, self.link_start = true_address(given.get("href", "")), len(self.parts)
        elif tag in EMBEDDED:
            self.embed(given)
        elif tag in ("ul", "ol"):
            self.lists.append(0 if tag == "ol" else None)
        elif tag == "li":
            self.bullet = "- "
            if self.lists and self.lists[-1] is not None:
                self.lists[-1] += 1
                self.bullet = f"{self.lists[-1]}. "
        elif tag == "spoiler":
            self.write("[Spoiler: ")
        elif tag in ("td", "th") and not self.line_ends:
            self.write(" ")
        self.quotes += tag == "blockquote"
        self.code_depth += tag in CODE

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self.end_link()
        elif tag in ("ul", "ol"):
            del self.lists[-1:]
        elif tag == "blockquote":
            self.quotes = max(0, self.quotes - 1)
        elif tag == "spoiler":
            self.parts.append("]")
        elif tag in CODE:
            self.code_depth = max(0, self.code_depth - 1)
        self.end_block(tag)

    def handle_data(self, data: str) -> None:
        if self.is_after_tag:
            # Only the layout of the source.
            data = data.removeprefix("\n") if self.code_depth else data.lstrip(" \t\n")
        for number, line in enumerate(data.split("\n")):
            self.line_ends += number > 0
            if line:
                self.write(line)

    def end_block(self, tag: str) -> None:
        if tag in BLOCKS:
            self.line_ends = max(min(self.line_ends, 2), 1 if self.lists else BLOCKS[tag])
            self.is_after_tag = True

    def write(self, words: str) -> None:
        if self.line_ends or not self.parts:
            if self.parts:
                self.parts[-1] = self.parts[-1].rstrip(" \t")
                blank = "\n" + ">" * min(self.quotes, self.quotes_written, DEEPEST_QUOTE)
                self.parts.append(blank * (self.line_ends - 1) + "\n")
            self.parts.append("> " * min(self.quotes, DEEPEST_QUOTE) + self.bullet)
            if self.link_start >= len(self.parts) - 2:
                self.link_start = len(self.parts)
        self.parts.append(words)
        self.line_ends, self.bullet, self.is_after_tag = 0, "", False
        self.quotes_written = self.quotes

    def embed(self, given: dict[str, str]) -> None:
        words, source = given.get("alt", ""), given.get("src", "")
        if re.search("smiley|emoji", given.get("class", "")) or not is_address(source):
            self.write(words)
        else:
            self.write(f"{words} ({source})" if words else f"({source})")

    def end_link(self) -> None:
        address, self.link = self.link, ""
        if not is_address(address):
            return
        words = "".join(self.parts[self.link_start :]).strip()
        if words and not spells(words, address):
            self.parts.append(f" ({address})")
        else:
            del self.parts[self.link_start :]
            self.write(address)


def is_address(address: str) -> bool:
    return bool(address) and not address.lower().startswith(("#", "javascript:", "data:"))


def true_address(address: str) -> str:
    wrapped = DISQUS_REDIRECT.fullmatch(address)
    return unquote(wrapped[1]) if wrapped else address


def spells(words: str, address: str) -> bool:
    """Whether a link's words are only its address, whole or shortened."""
    shown, whole = (SCHEME.sub("", part).rstrip("/") for part in (words, address))
    start = re.sub(r"(\.\.\.|…)$", "", shown)
    return shown == whole or (start not in (shown, "") and whole.startswith(start))
