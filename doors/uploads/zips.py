"""Lists a ZIP's files, and reads each in small pieces.

`zipfile` only lists them. It reads neither Deflate64 nor PPMd, and unpacks bzip2 and LZMA with no
bound, so that a few kilobytes could fill the memory.
"""

import bz2
import io
import lzma
import re
import stat
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import IO, Any, NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

import inflate64
import pyppmd
from django.core.exceptions import ValidationError

Read = Callable[[int], bytes]

PIECE = 256 * 1024
# Room for the names of many times more files than a game may have.
LISTING_LIMIT = 4 * 1024 * 1024
MEMORY_LIMIT = 64 * 1024 * 1024
# It unpacks at as little as 1 MB a second.
PPMD, PPMD_LIMIT = 98, 4 * 1024 * 1024
ENCRYPTED, UTF_8 = 0x1, 0x800
LOCAL_HEADER = struct.Struct("<26xHH")
JAPANESE_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]{2}")
FAULTS = (OSError, EOFError, ValueError, struct.error, zlib.error, lzma.LZMAError, pyppmd.PpmdError)
ZIP_AGAIN = "Zip the game again, with the usual settings."


class Entry(NamedTuple):
    """A file of a game, not yet read."""

    name: str
    size: int
    read: Callable[[], Iterator[bytes]]
    is_link: bool = False


class ListingTooLong(Exception):
    pass


class BoundedReads:
    """For `ZipFile`, which takes in the whole list of files at one read, however long it is."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file, self.seek, self.tell = file, file.seek, file.tell

    def read(self, size: int = -1) -> bytes:
        if size > LISTING_LIMIT:
            raise ListingTooLong
        return self.file.read(size)


def entries(file: IO[bytes]) -> list[Entry]:
    try:
        listed = ZipFile(BoundedReads(file)).infolist()
        # Files that share their bytes could keep us reading for hours.
        if sum(info.compress_size for info in listed) > file.seek(0, io.SEEK_END):
            raise BadZipFile
        # In a ZIP that is cut short, the list that was found can be that of a ZIP within it.
        file.seek(0)
        if file.read(4) == b"PK\3\4" and all(info.header_offset for info in listed):
            raise BadZipFile
    except (BadZipFile, NotImplementedError, *FAULTS):
        raise ValidationError("The ZIP is cut short or damaged. Copy or zip it again.") from None
    if any(info.flag_bits & ENCRYPTED for info in listed):
        raise ValidationError("The ZIP has a password. Zip the game again without one.")
    if sum(info.file_size for info in listed if info.compress_type == PPMD) > PPMD_LIMIT:
        raise ValidationError(f"Over 4 MB of it is packed by PPMd, which is too slow. {ZIP_AGAIN}")
    return [
        Entry(name, info.file_size, partial(unpack, file, info, name), is_link(info))
        for info, name in zip(listed, names_of(listed), strict=True)
        if not name.endswith(("/", "\\")) and not is_folder(info)
    ]


def is_link(info: ZipInfo) -> bool:
    return stat.S_ISLNK(info.external_attr >> 16)


def is_folder(info: ZipInfo) -> bool:
    """By its attributes alone: those of Unix, or of DOS."""
    return not info.file_size and bool(info.external_attr & (stat.S_IFDIR << 16 | 0x10))


def names_of(listed: list[ZipInfo]) -> list[str]:
    """A name that is not in UTF-8 is in the code page of the Windows that zipped it."""
    names = [unicode_name(info) for info in listed]
    unread = b"/".join(name for name in names if isinstance(name, bytes))
    code_page = "cp437"
    with suppress(UnicodeDecodeError):
        if JAPANESE_WORD.search(unread.decode("cp932")):
            code_page = "cp932"
    return [name.decode(code_page) if isinstance(name, bytes) else name for name in names]


def unicode_name(info: ZipInfo) -> str | bytes:
    if info.flag_bits & UTF_8:
        return info.orig_filename
    name, extra = info.orig_filename.encode("cp437"), info.extra
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        # WinRAR and Info-ZIP give the name again in UTF-8, after a version and a checksum.
        if kind == 0x7075 and size > 5:
            name = extra[9 : 4 + size]
        extra = extra[4 + size :]
    try:
        return name.decode()
    except UnicodeDecodeError:
        return name


def unpack(file: IO[bytes], info: ZipInfo, name: str) -> Iterator[bytes]:
    if info.compress_type not in METHODS:
        method = f"a method that cannot be read here (number {info.compress_type})"
        raise ValidationError(f"“{name}” is packed by {method}. {ZIP_AGAIN}")
    size = checksum = 0
    try:
        for piece in METHODS[info.compress_type](packed_bytes(file, info), info.file_size):
            size, checksum = size + len(piece), zlib.crc32(piece, checksum)
            if size > info.file_size:
                raise ValidationError(f"“{name}” unpacks to more than the ZIP says. {ZIP_AGAIN}")
            yield piece
        if (size, checksum) != (info.file_size, info.CRC):
            raise ValueError
    except MemoryError:
        raise ValidationError(f"“{name}” needs too much memory to unpack. {ZIP_AGAIN}") from None
    except FAULTS:
        raise ValidationError(f"“{name}” is damaged in the ZIP. Copy or zip it again.") from None


def packed_bytes(file: IO[bytes], info: ZipInfo) -> Read:
    file.seek(info.header_offset)
    name_and_extra = sum(LOCAL_HEADER.unpack(file.read(LOCAL_HEADER.size)))
    end = file.seek(name_and_extra, io.SEEK_CUR) + info.compress_size
    return lambda size: file.read(min(size, end - file.tell()))


def stored(read: Read, size: int) -> Iterator[bytes]:
    return iter(partial(read, PIECE), b"")


def deflated(read: Read, size: int) -> Iterator[bytes]:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    while not inflater.eof:
        packed = inflater.unconsumed_tail or read(PIECE)
        yield (piece := inflater.decompress(packed, PIECE))
        if not packed and not piece:
            return


def deflated_64(read: Read, size: int) -> Iterator[bytes]:
    # It unpacks to as much as 30,000 times what it is given, and takes no bound.
    inflater, buffer = inflate64.Inflater(), bytearray(256)
    while not inflater.eof and (packed := read(len(buffer))):
        # One buffer for all, since inflate64 1.0.4 never frees what it is given.
        buffer[:] = packed.ljust(len(buffer), b"\0")
        yield inflater.inflate(buffer)


def bzipped(read: Read, size: int) -> Iterator[bytes]:
    return drain(bz2.BZ2Decompressor(), read)


def lzma_packed(read: Read, size: int) -> Iterator[bytes]:
    options, window = struct.unpack("<4xBI", read(9))
    window = max(min(window, size), 4096)
    if window > MEMORY_LIMIT:
        raise MemoryError
    decompressor = lzma.LZMADecompressor(
        lzma.FORMAT_RAW,
        filters=[
            {
                "id": lzma.FILTER_LZMA1,
                "dict_size": window,
                "lc": options % 9,
                "lp": options // 9 % 5,
                "pb": options // 45,
            }
        ],
    )
    # The stream need not mark its end, and what would follow that is noise.
    for piece in drain(decompressor, read):
        yield piece[:size]
        if (size := size - len(piece)) <= 0:
            return


def xz_packed(read: Read, size: int) -> Iterator[bytes]:
    return drain(lzma.LZMADecompressor(lzma.FORMAT_XZ, MEMORY_LIMIT), read)


def drain(decompressor: Any, read: Read) -> Iterator[bytes]:
    while not decompressor.eof:
        packed = read(PIECE) if decompressor.needs_input else b""
        if decompressor.needs_input and not packed:
            return
        yield decompressor.decompress(packed, PIECE)


def ppmd_packed(read: Read, size: int) -> Iterator[bytes]:
    (options,) = struct.unpack("<H", read(2))
    order, memory, restore = (options & 15) + 1, ((options >> 4 & 255) + 1) << 20, options >> 12
    if order < 2 or restore > 1:
        raise ValueError
    # Its model takes up to 256 bytes for each that it has seen.
    if min(memory, size * 256) > MEMORY_LIMIT:
        raise MemoryError
    decoder, packed = pyppmd.Ppmd8Decoder(order, memory, restore), read(2 * PPMD_LIMIT)
    while size > 0 and (piece := decoder.decode(packed, min(size, PIECE))):
        packed, size = b"", size - len(piece)
        yield piece


METHODS = {
    0: stored,
    8: deflated,
    9: deflated_64,
    12: bzipped,
    14: lzma_packed,
    95: xz_packed,
    PPMD: ppmd_packed,
}
