"""A race link, as the server words it: on the door, in its preview and in a comment."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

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
    visitor.say(f"<b>Beat this</b> (http://testserver{DOOR}{RACE}).")
    words = soup(reader.get(page)).select_one(".words")
    assert words.get_text() == f"<b>Beat this</b> (🐐 Race this round: {WORDS})."
    assert words.a["href"] == f"{DOOR}{RACE}#game"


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
