import json
import re

import pytest

from doors.assets import sources
from doors.registry import DOORS

pytestmark = pytest.mark.django_db

SPEC = sources.spec(DOORS["sheep"])


@pytest.fixture(params=["/sheep/", "/sheep/download/"])
def html(request, client):
    return client.get(request.param).content.decode()


def test_the_fences_are_the_published_shapes():
    assert [(fence["face"], fence["path"]) for fence in SPEC["fences"]] == [
        (1, [[0, 0], [0, 1], [1, 1], [1, 0]]),
        (2, [[0, 0], [1, 0], [2, 0]]),
        (3, [[0, 0], [0, 1], [0, 2], [1, 2]]),
        (4, [[1, 0], [1, 1], [1, 2], [0, 2]]),
        (5, [[0, 0], [0, 1], [1, 1], [1, 2]]),
        (6, [[1, 0], [1, 1], [0, 1], [0, 2]]),
    ]


@pytest.mark.parametrize(
    ("number", "classic", "wolf"),
    [
        ("width", 7, 7),
        ("height", 7, 8),
        ("sheep", 13, 13),
        ("bushes", 7, 8),
        ("rounds", 11, 10),
        ("wolfOn", [], [6, 5, 4]),
        ("penPoints", [1], [1, 3, 5, 8, 12, 16]),
        ("furtherSheep", 1, 4),
    ],
)
def test_the_modes_have_the_published_numbers(number, classic, wolf):
    assert (SPEC["modes"]["classic"][number], SPEC["modes"]["wolf"][number]) == (classic, wolf)


def test_the_limits_are_the_published_ones():
    assert SPEC["limits"]["rounds"] == {"min": 7, "max": 32}
    assert SPEC["limits"]["side"]["max"] == 9


def test_the_script_is_handed_the_same_numbers(html):
    carried = re.search(r'<script id="spec" type="application/json">(.*?)</script>', html)
    assert json.loads(carried[1]) == SPEC


@pytest.mark.parametrize(
    "words",
    [
        "Moritz Dressler",
        "Neeldhara",
        "13 sheep, 7 bushes and 11 rounds",
        "at least 6, then 5, then 4",
        "1, 3, 5, 8, 12, 16, and each further sheep adds 4",
        "7 to 32",
        "One Classic game for everyone",
        "one real die: you enter each roll",
    ],
)
def test_it_gives_the_credits_and_the_rules(html, words):
    assert words in html
