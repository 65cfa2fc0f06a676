"""The import command, kept here because a module named `import` cannot be imported."""

import gzip
import io
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, cast

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from doors.comments.archive import foreign, loader
from doors.comments.archive.faults import Damaged
from doors.comments.archive.kinds import Kind, WorkingCopy
from doors.comments.archive.layout import KINDS
from doors.comments.archive.reader import read_rows
from doors.comments.archive.slugs import SlugMap
from doors.comments.archive.summary import Summary
from doors.comments.models import Thread

GZIP = b"\x1f\x8b"
# Past the notice that WordPress puts at the top of an export.
HEAD = 8192


class ImportCommand(BaseCommand):
    help = "Add what this site lacks from an export: its own, or WordPress's, Disqus's or Isso's."
    # The types of record. A project adds its own here, and to the export command.
    kinds: Sequence[Kind] = KINDS

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", help="the file, which may be gzipped, or - for stdin")
        parser.add_argument(
            "--from",
            type=str.lower,
            choices=foreign.READERS,
            help="what wrote the file; default: the export command",
        )
        parser.add_argument(
            "--map",
            action="append",
            default=[],
            metavar="OLD=NEW",
            help="send the thread with the slug or address OLD to the slug NEW; can be repeated",
        )
        parser.add_argument(
            "--dry-run",
            action="store_true",
            help="check the file, list its threads and where each would go, and import nothing",
        )

    def handle(self, *args: Any, path: str, **options: Any) -> None:
        slugs, summary = SlugMap(options["map"]), Summary(options["dry_run"])
        try:
            copy = self.checked_copy(path, options["from"], slugs, summary)
        except Damaged as error:
            raise CommandError(f"{path}, {error} Nothing was imported.") from None
        except sqlite3.Error as error:
            fault = f"Cannot keep a working copy in the folder of TMPDIR: {error}."
            raise CommandError(f"{fault} Nothing was imported.") from None
        doors = self.slugs_with_doors(copy)
        try:
            loader.write(self.kinds, copy, summary)
            if slugs.destinations:
                loader.move_from_doorless_threads(copy, summary, slugs.destinations, doors)
        except (DatabaseError, KeyboardInterrupt) as error:
            cause = " ".join(str(error).split()) or "interrupted"
            fault = f"The import stopped partway ({cause})."
            raise CommandError(f"{fault} Run it again, and it adds the rest.") from None
        for line in summary.lines(doors | shown_elsewhere(copy)):
            self.stdout.write(line)

    def checked_copy(
        self, path: str, source: str | None, slugs: SlugMap, summary: Summary
    ) -> WorkingCopy:
        with unpacked("/dev/stdin" if path == "-" else path) as file:
            self.prepare_database()
            head = file.peek(HEAD)
            try:
                if source:
                    rows = foreign.read_rows(source, file, slugs, summary)
                else:
                    rows = slugs.applied_to(read_rows(file, self.kinds), self.kinds, summary)
                copy = loader.working_copy(self.kinds, rows)
            except Damaged:
                foreign.check_source(head, source)
                raise
        slugs.check_all_were_used()
        # Rows from another system were given free ids and whole links as they were made.
        if not source:
            loader.check(self.kinds, copy)
        return copy

    def prepare_database(self) -> None:
        """For a project that migrates by itself. It is called once the file is known to open."""

    def slugs_with_doors(self, copy: WorkingCopy) -> set[str]:
        """The threads that a page shows, or will once the copy is written."""
        return set(Thread.objects.exclude(page_url="").values_list("slug", flat=True))


def shown_elsewhere(copy: WorkingCopy) -> set[str]:
    threads = (Thread(**row.values) for batch in copy["thread"].batches() for row in batch)
    return {thread.slug for thread in threads if thread.url_elsewhere or thread.merged_into_id}


@contextmanager
def unpacked(path: str) -> Iterator["io.BufferedReader[Any]"]:
    with io.BufferedReader(io.FileIO(path), HEAD) as file:
        if not file.peek(2).startswith(GZIP):
            yield file
            return
        try:
            with gzip.open(file) as packed:
                yield io.BufferedReader(cast(io.RawIOBase, packed), HEAD)
        except (gzip.BadGzipFile, zlib.error, EOFError) as error:
            place = f"by byte {file.tell():,}" if file.seekable() else "in its packing"
            raise Damaged(place, f"the gzip is damaged or cut short ({error}).") from None
