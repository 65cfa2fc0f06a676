"""What the sandbox adds to a game's page, and what it leaves alone."""

import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doors.uploads import pages

OURS = re.compile(rb'(<meta charset="[\w-]+">)?<script data-root=.*?</script>', re.DOTALL)


def prepared(*chunks):
    return b"".join(pages.prepare(chunks, "../"))


def without_ours(page):
    return OURS.sub(b"|", prepared(page), count=1)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", b""),
        (b"", b"Some text \xff\0"),
        (b"", b"<svg><title>A</title></svg>"),
        (b"\xef\xbb\xbf", b"<p>"),
        (b'\n<?xml version="1.0"?><!-- <p> -->\n<!DOCTYPE html>', b"<html>"),
    ],
)
def test_our_script_comes_first_but_after_a_doctype(before, after):
    assert without_ours(before + after) == before + b"|" + after


@pytest.mark.parametrize(
    ("page", "start"),
    [
        (b"<title>A</title><META CHARSET = 'sjis'>", b'<meta charset="shift_jis">'),
        ("Größe".encode()[:3], b'<meta charset="utf-8">'),
        ("Größe".encode("cp1252"), b"<script"),
    ],
)
def test_its_encoding_is_declared_before_our_script(page, start):
    assert prepared(page).startswith(start)


@pytest.mark.parametrize(
    ("tag", "mended"),
    [
        (b'<script type=module src="/a.js">', b'<script type=module crossorigin src="../a.js">'),
        (b"<LINK crossorigin HREF=/a.css>", b"<LINK crossorigin HREF=../a.css>"),
        (b"<img data-src=/b src='a.png'>", b"<img data-src=/b crossorigin src='a.png'>"),
        (b'<img src="//other.example/a.png">', None),
        (b'<img src="https://other.example/a.png">', None),
        (b"<img src=data:,>", None),
        (b"<script>packed = '<img src=/a.png>'</script>", None),
    ],
)
def test_only_tags_that_load_its_own_files_are_changed(tag, mended):
    assert without_ours(tag) == b"|" + (mended or tag)


@given(st.lists(st.integers(0, 80), max_size=5))
def test_it_makes_no_difference_where_a_chunk_ends(cuts):
    rest = b"<script>'<img src=/a>'</script><img alt='\xe9' src=/b.png> a < b <link href=/c.css>"
    ends = [0, *sorted(cuts), None]
    chunks = [rest[start:end] for start, end in pairwise(ends)]
    assert prepared(b"<meta charset=latin1>", *chunks) == prepared(b"<meta charset=latin1>" + rest)


def test_our_script_cannot_end_its_own_tag():
    assert not re.search("</script|<!--", pages.script(), re.IGNORECASE)
