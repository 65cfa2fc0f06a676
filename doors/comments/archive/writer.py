import json
from collections.abc import Sequence
from operator import methodcaller
from typing import TextIO

from doors.comments.archive.kinds import Kind
from doors.comments.archive.layout import FORMAT
from doors.comments.database.transactions import snapshot


def write_archive(file: TextIO, kinds: Sequence[Kind]) -> int:
    """Write everything as of one instant, a row at a time. Returns the number of records."""
    # The default escapes leave only ASCII, which no editor's choice of encoding can change.
    encode = json.JSONEncoder(default=methodcaller("isoformat"), separators=(",", ":")).encode
    count = 0
    with snapshot():
        # The lowest, so that an older release can take in whatever it is able to hold.
        version = max(kind.version_needed() for kind in kinds)
        file.write(encode({"format": FORMAT, "version": version}) + "\n")
        for kind in kinds:
            for record in kind.records():
                file.write(encode({"type": kind.name, **record}) + "\n")
                count += 1
    file.write(encode({"type": "end", "records": count}) + "\n")
    return count
