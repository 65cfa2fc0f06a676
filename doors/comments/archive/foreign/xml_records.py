"""Picks records out of an XML file of any size, a piece at a time, with Expat."""

import io
import re
from collections.abc import Collection, Iterator, Mapping
from datetime import datetime
from html import escape
from html.entities import html5
from itertools import chain
from typing import NamedTuple
from xml.parsers import expat

from django.core.exceptions import ValidationError

from doors.comments.archive.faults import Damaged
from doors.comments.archive.values import moment

CHUNK = 64 * 1024
FIELD_LIMIT = 4_000_000
DEPTH_LIMIT = 100
# XML forbids these, and yet WordPress writes out whichever were pasted into it. NUL is not among
# them, since that means a broken disk or download.
PASTED_CONTROLS = bytes([*range(0x01, 0x09), *range(0x0E, 0x20)])
PAGE_BREAKS_AS_SPACES = bytes.maketrans(b"\v\f", b"  ")
# Except around the name of a private field, in the PHP objects that plugins store with a post.
PHP_FIELD = re.compile(rb'"\0[\w*\\]+\0')
CUT_SHORT = (
    expat.errors.XML_ERROR_NO_ELEMENTS,
    expat.errors.XML_ERROR_UNCLOSED_TOKEN,
    expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    expat.errors.XML_ERROR_PARTIAL_CHAR,
)
ONLY_IN_XML = (
    expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT,
    expat.errors.XML_ERROR_MISPLACED_XML_PI,
)


class Record(NamedTuple):
    """`fields` has attributes too: `@id` for its own, and `thread@id` for those of a field."""

    name: str
    line: int
    fields: dict[str, str]
    # The fields, so far, of the record that this one is inside.
    outer: dict[str, str]

    def time(self, field: str) -> datetime:
        """In UTC, which it is in already if it names no zone."""
        try:
            return moment(self.fields.get(field, ""))
        except ValidationError:
            found = self.fields.get(field, "")[:40]
            fault = f"this {self.name}'s {field} is {found!r}, not a time such as 2026-12-25 09:30."
            raise Damaged(self.line, fault) from None


def read_records(
    file: io.BufferedReader, wanted: Mapping[str, Collection[str]], what: str
) -> Iterator[Record]:
    """`wanted` has the path of each kind of record, and from there the paths of its fields.

    Names go without their prefixes. Real exports use some that they never declare.
    """
    chunks = iter(lambda: file.read(CHUNK) + file.readline(CHUNK), b"")
    chunk = next(chunks, b"")
    # A NUL this early is UTF-16, whose bytes are not characters.
    is_wide = b"\0" in chunk[:4]
    # An editor that saves a file as UTF-16 leaves its declaration saying UTF-8.
    picker = Picker(wanted, what, "UTF-16" if is_wide else None)
    if not is_wide:
        # A plugin's blank lines often come before the declaration.
        start = chunk.removeprefix(b"\xef\xbb\xbf")
        chunk = start.lstrip()
        picker.lines_skipped = start.count(b"\n", 0, len(start) - len(chunk))
    for piece in chain([chunk], chunks):
        yield from picker.feed(piece if is_wide else without_controls(piece))
    yield from picker.feed(b"", is_last=True)


def without_controls(chunk: bytes) -> bytes:
    return PHP_FIELD.sub(b'"', chunk).translate(PAGE_BREAKS_AS_SPACES, PASTED_CONTROLS)


class Picker:
    def __init__(
        self, wanted: Mapping[str, Collection[str]], what: str, encoding: str | None
    ) -> None:
        self.wanted, self.what = wanted, what
        self.root = next(iter(wanted)).partition("/")[0]
        self.field_names = {f"{path}/{name}": name for path in wanted for name in wanted[path]}
        self.paths: list[str] = []
        self.open: list[Record] = []
        self.done: list[Record] = []
        # Of the field that is being read: its text, and how deep in its own markup we are.
        self.text: list[str] | None = None
        self.depth = 0
        self.lines_skipped = 0
        self.parser = expat.ParserCreate(encoding)
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.EntityDeclHandler = self.refuse_entity
        # Expat fetches nothing. This only sends HTML's entities, such as `&nbsp;`, to the handler.
        self.parser.UseForeignDTD(True)
        self.parser.SkippedEntityHandler = self.html_entity

    @property
    def line(self) -> int:
        return self.parser.CurrentLineNumber + self.lines_skipped

    def feed(self, chunk: bytes, is_last: bool = False) -> list[Record]:
        try:
            self.parser.Parse(chunk, is_last)
        except expat.ExpatError as error:
            place = f"line {error.lineno + self.lines_skipped}, column {error.offset + 1}"
            raise Damaged(place, self.in_words(error.code)) from None
        except (LookupError, ValueError) as error:
            raise Damaged(1, f"its encoding cannot be read ({error}). Save it as UTF-8.") from None
        if self.text and sum(map(len, self.text)) > FIELD_LIMIT:
            raise Damaged(self.line, f"a text is over {FIELD_LIMIT:,} characters long.")
        done, self.done = self.done, []
        return done

    def in_words(self, code: int) -> str:
        fault = expat.ErrorString(code)
        if fault == expat.errors.XML_ERROR_INCORRECT_ENCODING:
            return "it is not in the encoding that its first line names. Save it as UTF-8."
        if not self.paths and fault not in ONLY_IN_XML:
            return f"this is not {self.what}, which is XML ({fault})."
        if fault in CUT_SHORT:
            return "the file stops here, in the middle. It was cut short."
        if fault == expat.errors.XML_ERROR_INVALID_TOKEN:
            return "XML allows no such thing here: a stray < or &, or bytes that are not UTF-8."
        return f"the XML is broken ({fault})."

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self.text is not None:
            # The first WordPress exports have a comment's HTML as part of the XML.
            self.depth += 1
            written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
            self.text.append(f"<{tag}{written}>")
            return
        name = tag.rpartition(":")[2]
        if not self.paths and name != self.root:
            raise Damaged(self.line, f"this is not {self.what}: it starts with <{tag}>.")
        if len(self.paths) > DEPTH_LIMIT:
            raise Damaged(self.line, f"its elements are nested over {DEPTH_LIMIT} deep.")
        path = f"{self.paths[-1]}/{name}" if self.paths else name
        self.paths.append(path)
        if field := self.field_names.get(path, ""):
            self.text = []
            self.parser.CharacterDataHandler = self.text.append
        elif path in self.wanted:
            self.open.append(Record(name, self.line, {}, self.open[-1].fields if self.open else {}))
        else:
            return
        for attribute, value in attributes.items():
            self.open[-1].fields[f"{field}@{attribute.rpartition(':')[2]}"] = value.strip()

    def end(self, tag: str) -> None:
        if self.text is None:
            if self.paths.pop() in self.wanted:
                self.done.append(self.open.pop())
        elif self.depth:
            self.depth -= 1
            self.text.append(f"</{tag}>")
        else:
            field = self.field_names[self.paths.pop()]
            if value := "".join(self.text).strip():
                self.open[-1].fields.setdefault(field, value)
            self.text = self.parser.CharacterDataHandler = None

    def html_entity(self, name: str, is_parameter: bool) -> None:
        if self.text is not None:
            self.text.append(html5.get(f"{name};", f"&{name};"))

    def refuse_entity(self, name: str, *definition: object) -> None:
        raise Damaged(self.line, f"it declares the entity {name}, as no export does.")
