"""What a visitor's text is, and how it is compared and shown."""

import re
import unicodedata
from functools import lru_cache

import regex
from django.core.exceptions import ValidationError
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

BODY_LIMIT = 2000
NAME_LIMIT = 60

# Word processors write a line break as a vertical tab or a form feed.
LINE_END = re.compile(r"\r\n|[\r\v\f]")
# What XML, PostgreSQL or a terminal cannot carry as text.
CONTROL = re.compile(r"[\x00-\x08\x0B-\x1F\x7F-\x9F\uD800-\uDFFF\uFFFE\uFFFF]")
INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]")
APOSTROPHE = regex.compile("[‘’ʼ]")
# A letter of a script that puts spaces between its words.
UNSPACED = "".join(
    rf"\p{{scx={script}}}"
    for script in ["Hani", "Hira", "Kana", "Thai", "Laoo", "Khmr", "Mymr", "Tibt"]
)
SPACED_LETTER = rf"(?:(?![{UNSPACED}])[\p{{L}}\p{{M}}])"
# A link ends at a space, a quote, a backtick, or any punctuation or symbol outside ASCII.
IN_LINK = r"(?:(?![<>\"`])[!-~]|[\p{L}\p{M}\p{N}])"
# Except, after the host, what joins two parts of a word, such as a dash or an apostrophe.
JOINER = r"[\u2010-\u2013’·・゠־׳״་\u200c\u200d](?=[\p{L}\p{N}])"
LINK = regex.compile(
    rf"https?://[\w\[](?:(?![/?#]){IN_LINK})*(?:[/?#](?:{IN_LINK}|{JOINER})*)?", regex.IGNORECASE
)
# No host's ending mixes scripts, so what follows `.com` or a port in another is the sentence's.
HOST_BEFORE_WORDS = regex.compile(
    r"[^/]*//[^/?#]*?(?:\.[a-z0-9]+|:[0-9]+)(?=(?!\p{Latin})\p{L}(?![\w-]*\.[a-z]))",
    regex.IGNORECASE,
)


def clean_body(typed: str) -> str:
    """Trimmed, except that a first line keeps its indent over other lines, if there is room."""
    body = LINE_END.sub("\n", typed).rstrip()
    trimmed = body.lstrip()
    indented = body[body.rfind("\n", 0, len(body) - len(trimmed)) + 1 :]
    return indented if "\n" in trimmed and len(indented) <= BODY_LIMIT else trimmed


def clean_name(typed: str) -> str:
    return "" if is_blank(typed) else re.sub(r"[\t-\r\u2028\u2029]+", " ", typed).strip()


def is_blank(text: str) -> bool:
    return not (text if text.isascii() else INVISIBLE.sub("", text)).strip()


def validate_plain(text: str) -> None:
    if found := CONTROL.search(text):
        raise ValidationError(
            _("The text holds a control character (%(code)s). Please take it out."),
            params={"code": f"U+{ord(found[0]):04X}"},
        )


def validate_blocked_word(word: str) -> None:
    if not regex.sub(r"\p{M}", "", fold(word)).strip("* "):
        raise ValidationError("This would hold every comment. Give a word.")


def fold(text: str) -> str:
    """The text less what can disguise a word: case, width, spacing, the shape of an apostrophe."""
    return " ".join(unicodedata.normalize("NFKC", unmask(text).casefold()).split())


def unmask(text: str) -> str:
    """The text with no invisible characters, and with wide or fancy letters made plain."""
    return unicodedata.normalize("NFKC", APOSTROPHE.sub("'", INVISIBLE.sub("", text)))


@lru_cache(maxsize=4096)
def word_pattern(word: str) -> regex.Pattern[str]:
    """Matches the word unless more of its own kind, letters or digits, runs on from it.

    For one word in a script. `blocklist` applies this rule to a whole list at once.
    """
    folded = fold(word)
    pattern = regex.escape(folded.strip("*"))
    for kind in (SPACED_LETTER, r"\d"):
        if regex.match(kind, folded[0]):
            pattern = f"(?<!{kind}){pattern}"
        if regex.match(kind, folded[-1]):
            pattern = f"{pattern}(?!{kind})"
    return regex.compile(pattern)


def linkify(text: str) -> SafeString:
    """Escape the text and link its http(s) addresses. Django's urlize would link `ld.so` too."""
    parts, position = [], 0
    while found := LINK.search(text, position):
        address = HOST_BEFORE_WORDS.match(found[0]) or found
        url = without_trailing_punctuation(up_to_unopened_bracket(address[0]))
        parts.append(escape(text[position : found.start()]))
        parts.append(format_html('<a href="{0}" rel="nofollow ugc">{0}</a>', url))
        position = found.start() + len(url)
    return mark_safe("".join(parts) + escape(text[position:]))


def up_to_unopened_bracket(url: str) -> str:
    """A bracket that the address did not open is the sentence's, or Markdown's."""
    opened = {")": 0, "]": 0}
    for bracket in regex.finditer(r"[][()]", url):
        closing = {"(": ")", "[": "]"}.get(bracket[0], bracket[0])
        opened[closing] += -1 if bracket[0] == closing else 1
        if opened[closing] < 0:
            return url[: bracket.start()]
    return url


def without_trailing_punctuation(url: str) -> str:
    unopened = {")": url.count(")") - url.count("("), "]": url.count("]") - url.count("[")}
    while url[-1] in ".,;:!?'’*" or unopened.get(url[-1], 0) > 0:
        unopened[url[-1]] = unopened.get(url[-1], 0) - 1
        url = url[:-1]
    return url


def counted(number: int, noun: str) -> str:
    """For owners and moderators, in English. A visitor's plurals go through ngettext."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
