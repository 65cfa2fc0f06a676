from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from doors.comments import text
from doors.comments.models import Comment
from tests.clients import COMMENTS, FORM, refusal, soup

ATOM = "{http://www.w3.org/2005/Atom}"
AWKWARD = [
    *("<script>", "</p>", "</textarea>", "<!-- comments -->", "]]>", "&amp;", '"', "'", "{{ 7 }}"),
    *("https://a.example/", "http://", "javascript:", "\r\n", "\u202e", "\u2028", "%s", "\\", " "),
]
WHOLE = [
    *(f"https://example.org/wiki/{page}" for page in ["Michelson–Morley", "ジョン・レノン"]),
    *(f"https://example.org/{page}" for page in ["l’eau", "می\u200cخواهم", "a.html中文"]),
    *("https://例子.中国/", "https://www.abc中文.com", "https://www.münchen.de"),
]
any_text = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=6), max_size=6).map("".join)


@pytest.mark.parametrize(
    ("typed", "links"),
    [
        ("ld.so www.example.org a@example.org ftp://x javascript:alert(1) http://", []),
        ("See https://example.org/a.", ["https://example.org/a"]),
        ("(HTTP://example.org/a_(b))", ["HTTP://example.org/a_(b)"]),
        ('https://example.org/?a=1&b="onclick="x', ["https://example.org/?a=1&b="]),
        ("见https://example.org/，好", ["https://example.org/"]),
        ("见 https://example.org/a：很好", ["https://example.org/a"]),
        *((f"https://example.org/a{end}b", ["https://example.org/a"]) for end in "》،`।…』"),
        ("[https://example.org](https://example.org)", ["https://example.org"] * 2),
        ("https://example.org/Zoë?a[]=1", ["https://example.org/Zoë?a[]=1"]),
        *((f"{url}{end} so", [url]) for url in WHOLE for end in ["", "’", "–", "・"]),
        *(
            (f"看{host}{words}", [host])
            for host in ["https://example.com", "https://例子.com", "http://192.0.2.1:8000"]
            for words in ["这个", "这个/那个", "这个.好", "에서", "’s"]
        ),
        ("https://a.org和https://b.org", ["https://a.org", "https://b.org"]),
        ("https://example.org/a—so", ["https://example.org/a"]),
    ],
)
def test_only_explicit_addresses_become_links(typed, links):
    page = BeautifulSoup(text.linkify(typed), "html.parser")
    assert [link.attrs for link in page.find_all()] == [
        {"href": link, "rel": ["nofollow", "ugc"]} for link in links
    ]
    assert page.get_text() == typed


@settings(max_examples=50)
@given(
    body=any_text,
    name=any_text,
    rest=st.dictionaries(st.sampled_from(["parent", "browser"]), any_text, max_size=1),
)
def test_any_text_is_shown_as_text_or_clearly_refused(new_visitor, owner, body, name, rest):
    with transaction.atomic():
        status, reason = refusal(new_visitor().send(body=body, name=name, **rest))
        if status == 303:
            comment = Comment.objects.get()
            assert comment.body.split() == body.split()
            queue = soup(owner.decide("approve", comment))
            assert_shown_as_text(comment, queue.select_one(".card"))
            assert_shown_as_text(comment, soup(new_visitor().get(COMMENTS)).select_one(".comment"))
            assert_in_feed_as_text(comment, new_visitor().get(f"{COMMENTS}feed/"))
        else:
            assert (status, reason[-1:]) == (422, ".")
            assert not Comment.objects.exists()
        transaction.set_rollback(True)


@given(raw=st.lists(st.sampled_from([b"body=", b"&name=", b"&parent=", b"%"]) | st.binary()))
def test_any_bytes_are_stored_or_clearly_refused(new_visitor, raw):
    status, reason = refusal(new_visitor().generic("POST", COMMENTS, b"".join(raw), FORM))
    assert (status, bool(reason)) in [(303, False), (422, True)]


def assert_shown_as_text(comment, element):
    name, words = element.select_one("bdi"), element.select_one(".words")
    assert (name.get_text(), words.get_text()) == (comment.author, comment.body)
    assert {tag.name for tag in [*name.find_all(), *words.find_all()]} <= {"a"}


def assert_in_feed_as_text(comment, response):
    entry = ElementTree.fromstring(response.content).find(f"{ATOM}entry")
    assert entry.findtext(f"{ATOM}title") == f"From visitor {comment.author}"
    summary = BeautifulSoup(entry.findtext(f"{ATOM}summary"), "html.parser")
    assert {tag.name for tag in summary.find_all()} <= {"div", "p", "br", "a"}
    assert "".join(summary.get_text().split()) == "".join(comment.body.split())
