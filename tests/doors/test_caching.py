import gzip

import brotli
import pytest
from django.core.cache import cache as fragments
from django.http import HttpResponse

from doors.pages import page_cache
from tests.clients import COMMENTS, DOOR


@pytest.mark.parametrize("url", [DOOR, COMMENTS, f"{COMMENTS}feed/"])
@pytest.mark.parametrize("encoding", ["", "gzip"])
def test_a_cache_must_ask_and_is_told_when_the_page_changes(new_visitor, visitor, url, encoding):
    visitor.say("first")
    first = new_visitor(HTTP_ACCEPT_ENCODING=encoding).get(url)
    assert first["Cache-Control"] == "public, no-cache"
    assert first["Vary"] == "Cookie, Accept-Encoding"

    other_worker = new_visitor(HTTP_ACCEPT_ENCODING=encoding, HTTP_IF_NONE_MATCH=first["ETag"])
    assert [other_worker.get(url).status_code for _ in range(2)] == [304, 304]
    visitor.say("second")
    assert other_worker.get(url).status_code == 200


def test_a_new_release_has_a_new_etag(new_visitor, settings):
    before = new_visitor().get(DOOR)["ETag"]
    settings.LOGFILE_MAKER = "Anything that changes the page"
    assert new_visitor().get(DOOR)["ETag"] != before


def test_an_authors_view_is_never_kept_for_others(visitor):
    assert visitor.sees() == []
    visitor.say("held https://example.org")
    assert visitor.get(DOOR)["Cache-Control"] == "private, no-cache"
    assert visitor.sees() == ["held https://example.org"]
    visitor.cookies.clear()
    assert visitor.sees() == []


def test_each_encoding_and_host_gets_its_own_page(reader):
    for _ in range(2):
        plain = reader.get(DOOR).content
        assert gzip.decompress(reader.get(DOOR, HTTP_ACCEPT_ENCODING="gzip").content) == plain
        smallest = reader.get(DOOR, HTTP_ACCEPT_ENCODING="gzip, br")
        assert (smallest["Content-Encoding"], brotli.decompress(smallest.content)) == ("br", plain)
        assert int(smallest["Content-Length"]) == len(smallest.content)
        assert b"http://localhost/" in reader.get(DOOR, HTTP_HOST="localhost").content
        assert b"http://localhost/" not in plain


def test_a_games_query_string_shares_the_cached_page(reader, django_assert_num_queries):
    reader.get(f"{DOOR}?seed=6")
    with django_assert_num_queries(1):
        reader.get(f"{DOOR}?seed=7&utm_source=x")


def test_the_cache_stays_within_its_budget(rf):
    cache = page_cache.PageCache(
        lambda request: page_cache.PublicPage("x" * 100_000, reads_query=True)
    )
    for number in range(200):
        cache(rf.get("/", {"before": number}))
        held = sum(len(page.content) for page in cache.pages.values())
        assert 0 < held <= page_cache.BUDGET_BYTES + 100_000


def test_only_a_public_page_is_kept(rf):
    cache = page_cache.PageCache(lambda request: HttpResponse("anything else"))
    cache(rf.get("/"))
    assert cache.pages == {}


def test_a_page_that_varies_by_a_header_outside_the_key_is_not_kept(rf):
    def view(request):
        response = page_cache.PublicPage(request.headers["Accept-Language"])
        response["Vary"] = "Cookie, Accept-Language"
        return response

    cache = page_cache.PageCache(view)
    for language in (b"en", b"de"):
        assert cache(rf.get("/", HTTP_ACCEPT_LANGUAGE=language.decode())).content == language


HEADERS = {
    "SCRIPT_URL": "/forged/",
    "HTTP_X_FORWARDED_HOST": "forged.example",
    "HTTP_X_FORWARDED_PORT": "4711",
    "HTTP_X_FORWARDED_PREFIX": "/forged",
    "HTTP_FORWARDED": "host=forged.example;proto=https",
    "HTTP_HX_REQUEST": "true",
    "HTTP_HX_TARGET": "comments",
    "HTTP_ACCEPT": "application/json",
    "HTTP_ACCEPT_LANGUAGE": "de",
    "HTTP_COOKIE": "sessionid=forged; csrftoken=forged; django_language=de",
    "HTTP_ORIGIN": "https://forged.example",
    "HTTP_REFERER": "https://forged.example/",
    "HTTP_RANGE": "bytes=0-9",
    "HTTP_IF_NONE_MATCH": "*",
    "HTTP_SEC_FETCH_DEST": "iframe",
    "HTTP_USER_AGENT": "forged",
}


@pytest.mark.parametrize("url", ["/", "/sitemap.xml", DOOR, COMMENTS, f"{COMMENTS}feed/"])
def test_no_header_of_the_first_visitor_shapes_the_page_of_the_next(new_visitor, visitor, url):
    def page_after(path, **headers):
        fragments.clear()
        worker = new_visitor()
        worker.get(path, **headers)
        response = worker.get(url)
        return response.content, dict(response.headers)

    visitor.say("hello")
    clean = page_after(url)
    assert page_after(url, **HEADERS) == clean
    assert page_after(url, HTTP_HOST="localhost:4711") == clean
    assert page_after(url, secure=True) == clean
    # How a server passes on the header `SCRIPT_NAME: /roundup` of a request for /roundup/.
    assert page_after("/", SCRIPT_NAME=url.rstrip("/")) == clean
