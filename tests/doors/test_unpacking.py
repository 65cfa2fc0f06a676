"""What is taken for a game, as each zipper writes it, and what is refused."""

import bz2
import io
import lzma
import os
import stat
import struct
import tracemalloc
import zipfile
import zlib

import inflate64
import pyppmd
import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from doors.uploads import unpacking
from tests.doors.uploads import FILES, PAGE, opened, picture, zipped


def files_in(game):
    return {path: b"".join(game.spool.read(file)) for path, file in game.files.items()}


def renamed(pattern):
    return {pattern.format(path): content for path, content in FILES.items()}


def entry(name, **attributes):
    info = zipfile.ZipInfo(name)
    for attribute, value in attributes.items():
        setattr(info, attribute, value)
    return info


def claiming(packed, **claims):
    """A ZIP that holds these bytes as index.html, and says what it likes of them."""
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as files:
        files.writestr("index.html", packed)
        for name, value in claims.items():
            setattr(files.filelist[0], name, value)
    return archive.getvalue()


def deflate_64(content):
    deflater = inflate64.Deflater()
    return deflater.deflate(content) + deflater.flush()


def zip_lzma(content):
    compressor = zipfile.LZMACompressor()
    return compressor.compress(content) + compressor.flush()


def ppmd(content):
    encoder = pyppmd.Ppmd8Encoder(6, 1 << 20)
    return struct.pack("<H", 5) + encoder.encode(content) + encoder.flush()


PACKERS = {
    0: bytes,
    8: lambda content: zlib.compress(content, wbits=-15),
    9: deflate_64,
    12: bz2.compress,
    14: zip_lzma,
    95: lzma.compress,
    98: ppmd,
}


def packed_by(method, content, **claims):
    truth = {"compress_type": method, "file_size": len(content), "CRC": zlib.crc32(content)}
    return claiming(PACKERS[method](content), **truth | claims)


def streamed():
    """With data descriptors and ZIP64, as a zipper writes to a pipe."""
    reading, writing = os.pipe()
    with os.fdopen(writing, "wb") as pipe, zipfile.ZipFile(pipe, "w", 8) as files:
        for name, content in FILES.items():
            with files.open(name, "w", force_zip64=True) as file:
                file.write(content)
    with os.fdopen(reading, "rb") as pipe:
        return pipe.read()


JUNK = {"__MACOSX/Snake/._index.html": b"x", ".DS_Store": b"x", "Snake/.git/config": b"x"}
AS_ZIPPED = {
    "plain": zipped(),
    "wrapped, with junk": zipped({"Snake/": b""} | renamed("Snake/web/{}") | JUNK),
    "backslashes": zipped({f"a/{path}".replace("/", "\\"): data for path, data in FILES.items()}),
    "from ./": zipped(renamed("./{}")),
    "from /": zipped(renamed("/{}")),
    "from a drive": zipped(renamed("C:/games/{}")),
    "with an entry for the root": zipped({"/": b""} | FILES),
    "a folder with no slash": zipped({entry("js", external_attr=0x10): b""} | FILES),
    "a name twice": zipped({"./index.html": b"<p>Older"} | FILES),
    "streamed": streamed(),
    "junk before and after": b"#!/bin/sh\n" + zipped() + b"\r\n\0junk",
    "zipped twice": zipped({"build/Snake.ZIP": zipped()}),
}


@pytest.mark.parametrize("how", AS_ZIPPED)
def test_how_it_was_zipped_makes_no_difference(how):
    game = opened(AS_ZIPPED[how])
    assert (files_in(game), game.first_page, game.title) == (FILES, "index.html", "Snake")
    assert b"".join(game.spool.read(game.upload)) == AS_ZIPPED[how]


@pytest.mark.parametrize("method", PACKERS)
def test_each_method_is_read(method):
    page = PAGE + b"".join(b"%d " % (n % 997) for n in range(80_000))
    assert files_in(opened(packed_by(method, page))) == {"index.html": page}


@pytest.mark.parametrize(
    ("raw", "name"),
    [
        ("größe.png".encode(), "größe.png"),
        ("gro\u0308ße.png".encode(), "größe.png"),
        ("größe.png".encode("cp437"), "größe.png"),
        ("âge été.png".encode("cp437"), "âge été.png"),
        # The second byte of ソ is a backslash.
        ("ソース.js".encode("cp932"), "ソース.js"),
    ],
)
def test_a_name_with_no_utf_8_flag_keeps_its_letters(raw, name):
    blank = b"#" * len(raw)
    archive = zipped({"index.html": PAGE, blank.decode(): b""}).replace(blank, raw)
    assert list(opened(archive).files) == ["index.html", name]


def test_a_name_given_again_in_unicode_is_taken():
    field = b"\x01" + struct.pack("<I", zlib.crc32(b"____.html")) + "игра.html".encode()
    page = entry("____.html", extra=struct.pack("<HH", 0x7075, len(field)) + field)
    assert opened(zipped({page: PAGE})).first_page == "игра.html"


@pytest.mark.parametrize(
    ("pages", "wanted", "first"),
    [
        (["a.html", "b/c/index.html", "b/INDEX.HTML"], "", "b/INDEX.HTML"),
        (["ゲーム.htm"], "", "ゲーム.htm"),
        (["index.html", "b/play.html"], "b/play.html", "b/play.html"),
        (["play.html", "b/play.html"], "Snake\\B\\Play.html", "b/play.html"),
    ],
)
def test_the_first_page(pages, wanted, first):
    archive = zipped(dict.fromkeys([*pages, "notes.txt"], PAGE))
    assert opened(archive, first_page=wanted).first_page == first


@pytest.mark.parametrize(
    ("pages", "wanted"),
    [(["a.html", "b.html"], ""), (["a/index.html", "b/index.html"], ""), (["a.html"], "c.html")],
)
def test_the_owner_is_asked_where_it_is_unclear(pages, wanted):
    with pytest.raises(unpacking.ChoosePage) as question:
        opened(zipped(dict.fromkeys(pages, PAGE)), first_page=wanted)
    assert question.value.pages == pages


@pytest.mark.parametrize(
    ("page", "title"),
    [
        ("<title>\n Möwe &amp;\tCo </title>".encode(), "Möwe & Co"),
        ("<title>Möwe</title>".encode("utf-16"), "Möwe"),
        ("<meta charset=latin1><title>Möwe’s</title>".encode("cp1252"), "Möwe’s"),
        ("<meta content='text/html; charset=Shift_JIS'><title>①ゲ</title>".encode("cp932"), "①ゲ"),
        ("<meta charset=utf-16><title>Möwe</title>".encode(), "Möwe"),
        (b"Loading <![x]><canvas>", "My game"),
        (b"<svg onload=go()><title>Icon</title></svg>", "My game"),
    ],
)
def test_a_page_alone_is_a_folder_of_one_with_its_title(page, title):
    game = opened(page, "My game.html")
    assert (files_in(game), game.title) == ({"index.html": page}, title)


def test_a_folder_is_zipped_the_same_each_time(tmp_path):
    for path, content in (renamed("Snake/{}") | JUNK).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    game = unpacking.open_game(tmp_path / "Snake")
    assert (game.name, files_in(game)) == ("Snake.zip", FILES)
    assert files_in(opened(b"".join(game.spool.read(game.upload)))) == FILES
    os.utime(tmp_path / "Snake/index.html", (0, 0))
    assert unpacking.open_game(tmp_path).digest == game.digest

    (tmp_path / "Snake/js/up").symlink_to(tmp_path)
    with pytest.raises(ValidationError, match="“js/up” is a link"):
        unpacking.open_game(tmp_path / "Snake")


LINK = entry("key", external_attr=(stat.S_IFLNK | 0o777) << 16)
REFUSED = [
    (zipped(FILES | {"a/../../x": b""}), "game.zip", "leads outside"),
    (zipped(FILES | {"..\\x": b""}), "game.zip", "leads outside"),
    (zipped(FILES | {"/x": b""}), "game.zip", "leads outside"),
    (zipped(FILES | {LINK: b"x"}), "game.zip", "is a link"),
    (zipped(FILES | {"x" * 501: b""}), "game.zip", "over 500 characters"),
    (claiming(PAGE, flag_bits=1), "game.zip", "has a password"),
    (claiming(PAGE, CRC=1), "game.zip", "is damaged in the ZIP"),
    (claiming(PAGE, compress_type=6), "game.zip", "method that cannot be read"),
    (claiming(PAGE, file_size=200 * 2**20 + 1), "game.zip", "over 200 MB"),
    (claiming(b"\5\x0f", compress_type=98, file_size=2**20), "game.zip", "too much memory"),
    (claiming(b"", compress_type=98, file_size=2**23), "game.zip", "too slow"),
    (zipped()[:-30], "game.zip", "cut short"),
    (zipped({"a.zip": zipped(), "b": b""}, 0)[:-30], "game.zip", "cut short"),
    (zipped({"project.godot": b"x"}), "game.zip", "no HTML page"),
    (zipped({}), "game.zip", "no HTML page"),
    (zipped({"index.html": b"\n"}), "game.zip", "is empty"),
    (b"", "game.html", "is empty"),
    (b"Rar!\x1a\x07\x01\x00", "game.zip", "a RAR archive"),
    (b"7z\xbc\xaf'\x1c", "game.7z", "a 7z archive"),
    (picture(), "game.html", "a picture"),
    (b"<svg><a/></svg>", "logo.svg", "a picture"),
    (b"document.write('<div>')", "game.js", "neither a ZIP nor an HTML page"),
    (b"Just words", "game.html", "neither a ZIP nor an HTML page"),
]


@pytest.mark.parametrize(("content", "name", "cause"), REFUSED, ids=[row[2] for row in REFUSED])
def test_a_refusal_names_its_cause(content, name, cause):
    with pytest.raises(ValidationError, match=cause):
        opened(content, name)


def test_the_number_of_files_is_limited(monkeypatch):
    monkeypatch.setattr(unpacking, "FILE_LIMIT", len(FILES))
    assert files_in(opened(zipped(FILES | {".DS_Store": b""}))) == FILES
    with pytest.raises(ValidationError, match="over 5,000 files"):
        opened(zipped(FILES | {"more": b""}))
    monkeypatch.setattr(unpacking.zips, "LISTING_LIMIT", 100)
    with pytest.raises(ValidationError, match="over 5,000 files"):
        opened(zipped())


@pytest.mark.parametrize("method", [8, 12, 14, 98])
def test_a_bomb_that_lies_about_its_size_is_not_unpacked(method):
    bomb = packed_by(method, bytes(4_000_000), file_size=100, CRC=1)
    tracemalloc.start()
    try:
        with pytest.raises(ValidationError, match=r"more than the ZIP says|damaged"):
            opened(bomb)
        assert tracemalloc.get_traced_memory()[1] < 3_000_000
    finally:
        tracemalloc.stop()


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(list(PACKERS)), st.integers(4, 250), st.binary(min_size=1, max_size=4))
def test_damage_anywhere_is_refused_or_harmless(method, place, noise):
    whole = packed_by(method, PAGE)
    try:
        game = opened(whole[:place] + noise + whole[place + len(noise) :])
    except ValidationError:
        return
    assert list(files_in(game).values()) == [PAGE]
