from unicodedata import normalize
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doors.comments.page_addresses import as_link, normal, on_listed_origin

HOSTS = {
    "blog.example": "blog.example",
    "bücher.example": "xn--bcher-kva.example",
    "faß.example": "xn--fa-hia.example",
    "例え.example": "xn--r8jz45g.example",
}
folders = st.lists(st.text("aZ09-_.~ +:@éß日й🐐", min_size=1, max_size=6), max_size=3)


@st.composite
def spellings(draw, host, path):
    def any_of(*choices):
        return draw(st.sampled_from(choices))

    path = normalize(any_of("NFC", "NFD"), path)
    every_byte = "".join(chr(n) if n == ord("/") else f"%{n:02x}" for n in path.encode())
    return "".join(
        [
            any_of("http://", "https://", "HTTPS://", "//"),
            any_of("", "www.", "WWW."),
            any_of(host, normalize("NFD", host), HOSTS[host], HOSTS[host].upper(), f"{host}."),
            any_of("", ":80", ":443"),
            any_of(path, quote(path), every_byte),
            any_of("", "/", "/index.html", "//"),
            any_of("", "?", "?utm_source=a/b", "?p=12"),
            any_of("", "#", "#comments?a/b"),
        ]
    )


@given(st.sampled_from(sorted(HOSTS)), folders, st.data())
def test_a_page_has_one_form_however_it_is_written(host, parts, data):
    path = "".join(f"/{part}" for part in parts)
    url = data.draw(spellings(host, path))
    assert normal(url).page.key == host + (quote(path) or "/")
    assert normal(as_link(url)) == normal(url) == normal(f"//{normal(url).key}")


@given(st.text() | st.text("/:?#%@[]xn-w.0").map("//".__add__))
def test_any_text_has_a_form_that_can_be_stored(text):
    assert normal(text).path.startswith("/")
    assert normal(text).key.encode()
    assert "\0" not in normal(f"{text}%00").key + normal(f"//%00{text}").key


def test_other_pages_stay_apart():
    paths = ["/", "/a", "/A", "/a.html", "/a/b", "/ab", "/myindex.html", "/%FC", "/%FD", "/ü"]
    hosts = ["a.example", "b.a.example", "a.example:8000", "fass.example", "faß.example"]
    keys = {normal(f"https://{host}{path}").key for host in hosts for path in paths}
    assert len(keys) == len(hosts) * len(paths)


@pytest.mark.parametrize(
    ("stored", "link"),
    [
        ("http://www.second.example/a/", "https://second.example/a/"),
        ("http://localhost:1313/a/", "http://localhost:1313/a/"),
        ("https://old.example/?p=4", "https://first.example/?p=4"),
        ("/a/", "https://first.example/a/"),
    ],
)
def test_a_link_leads_to_a_listed_origin(settings, stored, link):
    assert on_listed_origin(stored) == ""
    origins = ["http://localhost:1313", "https://first.example", "https://second.example"]
    settings.LOGFILE_EMBED_ORIGINS = origins
    assert on_listed_origin(stored) == link
