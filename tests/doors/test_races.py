"""A race link, as the server words it: on the door, in its preview and in a comment."""

import pytest
from django.db import OperationalError
from hypothesis import given
from hypothesis import strategies as st

from doors.comments.models import Comment
from doors.pages.races import read_race
from tests.clients import COMMENTS, DOOR, soup, texts
from tests.race_links import RACES, race_query

RACE = race_query("cleared")
WORDS = RACES["cleared"]["words"]


def preview(response):
    return {tag["property"]: tag["content"] for tag in soup(response).select("[property]")}


@pytest.mark.parametrize("name", RACES)
def test_it_reads_what_the_game_wrote(name):
    race = read_race(DOOR, race_query(name)[1:])
    assert (str(race), race.url) == (RACES[name]["words"], DOOR + race_query(name))


@given(st.integers(1, len(RACE) - 1), st.text(max_size=3))
def test_a_cut_or_edited_link_is_no_race(at, typed):
    edited = RACE[1:at] + typed + RACE[at + 1 :]
    assert edited == RACE[1:] or read_race(DOOR, edited) is None
    assert read_race(DOOR, RACE[1:at]) is None


def test_the_page_and_its_preview_name_the_score_for_that_link_alone(reader):
    for _ in range(2):
        assert texts(reader.get(DOOR), ".challenge") == []
        assert texts(reader.get(f"/sheep/{RACE}"), ".challenge") == []
        for name, race in RACES.items():
            page = reader.get(DOOR + race_query(name))
            assert race["words"] in texts(page, ".challenge")[0]
            assert preview(page)["og:title"] == f"Race me at Goat Roundup: {race['words']}"
            assert preview(page)["og:url"] == f"http://testserver{DOOR}{race_query(name)}"


@pytest.mark.parametrize(
    "query", ["?race=", "?seed=%ff%00&race=t000", f"{RACE}x", "?race=x" + "&a=1" * 2000]
)
def test_any_other_query_gets_the_plain_page(reader, query):
    assert reader.get(DOOR + query).content == reader.get(f"{DOOR}?seed=7").content


@pytest.mark.parametrize("page", [DOOR, COMMENTS])
def test_in_a_comment_it_is_published_as_an_invitation(visitor, reader, page):
    comment = visitor.say(f"<b>Beat this</b> (http://testserver{DOOR}{RACE}).")
    words = soup(reader.get(page)).select_one(".words")
    assert words.get_text() == f"<b>Beat this</b> (🐐 Race this round: {WORDS})."
    assert words.a["href"] == f"{DOOR}{RACE}&comment={comment.pk}#game"


@pytest.mark.parametrize(
    "link",
    [
        f"https://example.org{DOOR}{RACE}",
        f"http://testserver@example.org{DOOR}{RACE}",
        f"http://[testserver{DOOR}{RACE}",
        f"http://testserver/sheep/{RACE}",
        f"http://testserver{DOOR}{RACE[:-1]}",
    ],
)
def test_any_other_link_shows_its_address(visitor, link):
    visitor.say(link)
    assert visitor.sees() == [link]


@pytest.mark.parametrize("ampersand", ["&amp;", "&amp;amp;", "&amp%3B"])
def test_a_link_that_a_mail_program_escaped_is_whole(visitor, ampersand):
    escaped = RACE.replace("&", ampersand)
    visitor.say(f"http://testserver{DOOR}{escaped}")
    assert visitor.sees() == [f"🐐 Race this round: {WORDS}"]
    assert WORDS in texts(visitor.get(DOOR + escaped), ".challenge")[0]


def challenger(client, comment_id, race=RACE):
    page = client.get(f"{DOOR}{race}&comment={comment_id}")
    assert page.status_code == 200
    return [(tag["data-challenger"], tag.text) for tag in soup(page).select("[data-challenger]")]


@pytest.mark.parametrize(("name", "shown"), [("<i>Zoë</i>", "<i>Zoë</i>"), ("", "Anonymous")])
def test_the_rival_is_named_as_their_comment_is_for_as_long_as_it_shows(
    visitor, reader, moderator, name, shown
):
    comment = visitor.say(f"http://testserver{DOOR}{RACE}", name=name)
    assert challenger(reader, comment.pk) == [(str(comment.pk), shown)]
    moderator.decide("remove", comment)
    assert challenger(reader, comment.pk) == []


def test_a_comment_lends_its_name_to_no_other_race(visitor, reader):
    comment = visitor.say(f"http://testserver{DOOR}{RACE}", name="Mary")
    assert challenger(reader, comment.pk, race_query("by keys")) == []
    for comment_id in [comment.pk + 1, "", "-1", "9" * 30, "٣", "1.5"]:
        assert challenger(reader, comment_id) == []


def test_the_race_is_served_when_the_name_cannot_be_read(reader, monkeypatch):
    def fail(_comments):
        raise OperationalError

    monkeypatch.setattr(type(Comment.objects.all()), "first", fail)
    assert challenger(reader, 1) == []
