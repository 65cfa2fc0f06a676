"""Turns an export into checked rows, however an editor has saved it."""

import io
import json
import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from django.core.exceptions import ValidationError

from doors.comments.archive.faults import Damaged
from doors.comments.archive.kinds import Kind, Row
from doors.comments.archive.layout import FORMAT, LINE_LIMITS, VERSIONS

UNDECODED = re.compile(r"[\udc80-\udcff]")


def read_rows(file: io.BufferedReader, kinds: Sequence[Kind]) -> Iterator[Row]:
    by_name = {kind.name: kind for kind in kinds}
    lines = Lines(file)
    line, header = next(lines.objects(), (1, {}))
    if header.get("format") != FORMAT:
        raise Damaged(line, "this is not a file written by `logfile export`.")
    if header.get("version") not in VERSIONS:
        found = json.dumps(header.get("version"))
        known = f"this release reads up to {VERSIONS[-1]}"
        raise Damaged(line, f"the format is version {found}, and {known}.")
    lines.limit = LINE_LIMITS[header["version"]]
    for records, (line, record) in enumerate(lines.objects()):
        name = record.pop("type", None)
        if name == "end":
            if record.get("records") != records:
                raise Damaged(line, f"it says {record.get('records')} records, after {records}.")
            if extra := next(lines.objects(), None):
                raise Damaged(extra[0], "there is more after the end record.")
            return
        if str(name) not in by_name:
            raise Damaged(line, f"there is no type of record {json.dumps(name)}.")
        try:
            yield Row(line, name, by_name[name].clean(record))
        except ValidationError as error:
            raise Damaged(line, error.messages[0]) from None
    raise Damaged(line, "the file stops here, with no end record. It was cut short.")


class Lines:
    def __init__(self, file: io.BufferedReader) -> None:
        # Bad bytes are let through as surrogates, so that the error can name their line.
        self.text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), "surrogateescape")
        self.numbers = count(1)
        self.limit = LINE_LIMITS[1]

    def objects(self) -> Iterator[tuple[int, dict[str, Any]]]:
        """From wherever the reading has got to."""
        for number in self.numbers:
            if not (line := self.read(number)):
                return
            if line.strip():
                yield number, parse(number, line.strip())

    def read(self, number: int) -> str:
        try:
            line = self.text.readline(self.limit + 1)
        except UnicodeDecodeError as error:
            fault = f"from here on, some bytes are not {error.encoding.upper()} ({error.reason})."
            raise Damaged(number, fault) from None
        if len(line) > self.limit:
            raise Damaged(number, f"it is over {self.limit:,} characters long.")
        if not line.isascii() and UNDECODED.search(line):
            raise Damaged(number, "it has bytes that are not UTF-8.")
        return line


def parse(number: int, line: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise Damaged(number, f"it is not JSON ({getattr(error, 'msg', 'too big')}).") from None
    if not isinstance(record, dict):
        raise Damaged(number, "it is not a JSON object.")
    return record
