"""Reads an owner's ZIP, folder or single page as a game, and stores nothing."""

import io
import mimetypes
import os
import re
import tempfile
import unicodedata
import weakref
from collections.abc import Collection, Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from hashlib import sha256
from itertools import takewhile
from pathlib import Path, PurePath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo, is_zipfile

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files import File

from doors.comments.text import CONTROL
from doors.models import PATH_LIMIT, Chunk
from doors.uploads import html_file, zips
from doors.uploads.zips import Entry

SIZE_LIMIT = 200 * 1024 * 1024
# With room for a ZIP's own headers.
UPLOAD_LIMIT = SIZE_LIMIT + 10 * 1024 * 1024
FILE_LIMIT = 5000
TOO_LARGE = "The game is over 200 MB unpacked, the most that a game can be."
TOO_MANY = f"The game has over {FILE_LIMIT:,} files, the most that a game can have."
WHAT_TO_GIVE = "Give a ZIP of the game's folder, or its one HTML file."

PAGE_ENDINGS = (".html", ".htm")
JUNK = re.compile(r"__MACOSX|\.DS_Store|\._.*|\.git|Thumbs\.db|desktop\.ini")
FROM_THE_ROOT = re.compile(r"[/\\]|[A-Za-z]:[/\\]")
OTHER_FILES = {
    rb"Rar!": "a RAR archive",
    rb"7z\xbc\xaf": "a 7z archive",
    rb"\x1f\x8b|\xfd7zXZ|BZh\d|.{257}ustar": "a tar or gzip archive",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "a picture",
    rb"%PDF": "a PDF",
    rb"MZ.{0,60}\0|\x7fELF": "a program",
}


class ChoosePage(ValidationError):
    def __init__(self, fault: str, pages: list[str]) -> None:
        listed = ", ".join(pages[:20]) + ", …" * (len(pages) > 20)
        super().__init__(f"{fault} Choose its first page: {listed}")
        self.pages = pages


class Spooled(NamedTuple):
    digest: str
    start: int
    size: int


class Spool:
    """A temporary file that holds other files end to end."""

    def __init__(self) -> None:
        self.file = tempfile.TemporaryFile(dir=settings.FILE_UPLOAD_TEMP_DIR)  # noqa: SIM115
        weakref.finalize(self, self.file.close)

    def add(self, pieces: Iterable[bytes]) -> Spooled:
        start, seen = self.file.seek(0, io.SEEK_END), sha256()
        for piece in pieces:
            seen.update(piece)
            self.file.write(piece)
        self.file.flush()
        return Spooled(seen.hexdigest(), start, self.file.tell() - start)

    def read(self, spooled: Spooled) -> Iterator[bytes]:
        """In chunks, of which even an empty file has one."""
        for done in range(0, spooled.size or 1, Chunk.SIZE):
            size = min(Chunk.SIZE, spooled.size - done)
            yield os.pread(self.file.fileno(), size, spooled.start + done)


class Game:
    """Checked and unpacked, and on disk for as long as this object lives."""

    def __init__(self, name: str, entries: list[Entry], first_page: str, upload: IO[bytes] | None):
        by_path = checked(entries)
        self.name = " ".join(CONTROL.sub("?", name).split())[-200:]
        self.first_page = choose_page(by_path, first_page)
        self.spool = Spool()
        self.files = {path: self.spool.add(entry.read()) for path, entry in by_path.items()}
        head = next(self.spool.read(self.files[self.first_page]))
        if not head.strip():
            raise ValidationError(f"The first page, “{self.first_page}”, is empty.")
        self.title = html_file.Head(head).title or PurePath(self.name).stem
        self.upload = self.spool.add(pieces_of(upload) if upload else self.zipped())
        self.digest = self.upload.digest
        self.is_stored = False

    def zipped(self) -> Iterator[bytes]:
        """With no dates, so that the same files always make the same version."""
        with tempfile.TemporaryFile(dir=settings.FILE_UPLOAD_TEMP_DIR) as file:
            with ZipFile(file, "w") as archive:
                for path, spooled in sorted(self.files.items()):
                    info = ZipInfo(path)
                    info.compress_type, info.external_attr = ZIP_DEFLATED, 0o644 << 16
                    with archive.open(info, "w") as packed:
                        packed.writelines(self.spool.read(spooled))
            yield from pieces_of(file)


def open_game(source: "Path | File[bytes]", first_page: str = "") -> Game:
    """Raises a ValidationError that names the cause, or `ChoosePage` if the owner must say."""
    try:
        if isinstance(source, Path) and source.is_dir():
            return Game(f"{source.resolve().name}.zip", in_folder(source), first_page, None)
        with source.open("rb") if isinstance(source, Path) else nullcontext(source) as file:
            return open_file(file, PurePath(source.name or "").name, first_page)
    except zips.ListingTooLong:
        raise ValidationError(TOO_MANY) from None
    except OSError as error:
        which = error.filename or source.name
        raise ValidationError(f"Cannot unpack {which}: {error.strerror or error}.") from None


def open_file(file: IO[bytes], name: str, first_page: str) -> Game:
    size = file.seek(0, io.SEEK_END)
    if size > UPLOAD_LIMIT:
        raise ValidationError(TOO_LARGE)
    head = next(pieces_of(file), b"")
    if not re.match(rb"PK[\0-\x08]", head) and not (
        name.lower().endswith(".zip") and is_zipfile(file)
    ):
        require_page(head, name)
        return Game(name, [Entry("index.html", size, partial(pieces_of, file))], "", file)
    entries = zips.entries(file)
    by_path = checked(entries)
    # A build service zips what it is given, even if that is a ZIP.
    if [path.lower()[-4:] for path in by_path] == [".zip"]:
        inner = Spool()
        inner.add(by_path.popitem()[1].read())
        entries = zips.entries(inner.file)
    return Game(name, entries, first_page, file)


def pieces_of(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return iter(partial(file.read, Chunk.SIZE), b"")


def require_page(head: bytes, name: str) -> None:
    if not head.strip():
        raise ValidationError("The file is empty.")
    for start, kind in OTHER_FILES.items():
        if re.match(start, head, re.DOTALL):
            raise ValidationError(f"This is {kind}. {WHAT_TO_GIVE}")
    if (mimetypes.guess_type(name)[0] or "").startswith("image/"):
        raise ValidationError(f"This is a picture. {WHAT_TO_GIVE}")
    if not html_file.Head(head).is_a_page(name.lower().endswith(PAGE_ENDINGS)):
        raise ValidationError(f"This is neither a ZIP nor an HTML page. {WHAT_TO_GIVE}")


def in_folder(folder: Path) -> list[Entry]:
    def read(path: Path) -> Iterator[bytes]:
        with path.open("rb") as file:
            yield from pieces_of(file)

    entries, unvisited = [], [folder]
    while unvisited:
        for path in unvisited.pop().iterdir():
            if JUNK.fullmatch(path.name):
                continue
            if path.is_symlink() or path.is_file():
                name, size = str(path.relative_to(folder)), path.lstat().st_size
                entries.append(Entry(name, size, partial(read, path), path.is_symlink()))
            elif path.is_dir():
                unvisited.append(path)
            if len(entries) > FILE_LIMIT:
                raise ValidationError(TOO_MANY)
    return entries


def checked(entries: list[Entry]) -> dict[str, Entry]:
    """By path, less junk and wrapping folders. Of two with one path, the later stays."""
    # Some zippers begin every name with a slash. One name alone that does is aimed outside.
    all_from_the_root = all(FROM_THE_ROOT.match(entry.name) for entry in entries)
    by_parts = {}
    for entry in entries:
        name = unicodedata.normalize("NFC", CONTROL.sub("?", entry.name))
        parts = tuple(part for part in re.split(r"[/\\]", name) if part not in ("", "."))
        if not parts or any(map(JUNK.fullmatch, parts)):
            continue
        if len(name) > PATH_LIMIT:
            raise ValidationError(f"The path “{name[:60]}…” is over {PATH_LIMIT} characters long.")
        if ".." in parts or (FROM_THE_ROOT.match(name) and not all_from_the_root):
            raise ValidationError(f"The path “{name}” leads outside the game's folder.")
        if entry.is_link:
            raise ValidationError(f"“{name}” is a link. Put the file itself in its place.")
        by_parts[parts] = entry
    if len(by_parts) > FILE_LIMIT:
        raise ValidationError(TOO_MANY)
    if sum(entry.size for entry in by_parts.values()) > SIZE_LIMIT:
        raise ValidationError(TOO_LARGE)
    levels = zip(*(parts[:-1] for parts in by_parts), strict=False)
    wrapping = len(list(takewhile(lambda folders: len(set(folders)) == 1, levels)))
    return {"/".join(parts[wrapping:]): entry for parts, entry in by_parts.items()}


def choose_page(paths: Collection[str], wanted: str) -> str:
    pages = [path for path in paths if path.lower().endswith(PAGE_ENDINGS)]
    pages.sort(key=lambda page: (page.count("/"), page))
    if not pages:
        raise ValidationError(
            "There is no HTML page in it. If this is the game's project, export or build it for "
            "the web, and give that."
        )
    if wanted in pages:
        return wanted
    if wanted:
        # It may be typed in another case, or with the wrapping folder before it.
        typed = unicodedata.normalize("NFC", f"/{wanted}").replace("\\", "/").lower()
        if found := [page for page in pages if typed.endswith(f"/{page.lower()}")]:
            return found[-1]
        raise ChoosePage(f"The game has no page “{wanted}”.", pages)
    indexes = [page for page in pages if PurePath(page).name.lower() == "index.html"]
    likeliest = [page for page in indexes if page.count("/") == indexes[0].count("/")] or pages
    if len(likeliest) > 1:
        raise ChoosePage("The game could start at several pages.", pages)
    return likeliest[0]
