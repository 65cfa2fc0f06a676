"""Holds Chick Sorter's numbers to the v29.00 notes, and its pages to those numbers."""

import json
import re
from functools import reduce

import pytest

from doors.assets import sources
from doors.registry import DOORS

pytestmark = pytest.mark.django_db

SPEC = sources.spec(DOORS["chicks"])

NOTES = {
    "day.seconds": 60,
    "wires.wire.cost": 10,
    "wires.wire.loss": 0.5,
    "wires.insulated.cost": 22,
    "wires.insulated.loss": 0.15,
    "machines.starter.size": [2, 2],
    "machines.starter.output": 25,
    "machines.biomass.size": [3, 3],
    "machines.biomass.cost": 520,
    "machines.biomass.fuel": {"kinds": ["male", "female", "poop"], "volts": 5, "seconds": 2},
    "machines.coal.size": [2, 3],
    "machines.coal.cost": 680,
    "machines.coal.fuel": {"kinds": ["coal"], "volts": 15, "seconds": 3},
    "machines.inbound.cost": 350,
    "imports.prices": {"coal": 2, "mochi": 4},
    "imports.perDay": 80,
    "quality": {"gain": 0.45, "exponent": 0.85, "min": 1, "max": 2.5},
    "mochi": {"seconds": 8, "maxSeconds": 30, "factor": 0.55},
    "farm.minSeconds": 0.25,
    "bridge.cost": 90,
    "bridge.length": 3,
    "debrisSideways": 0.82,
    "land.lot": 10,
    "land.firstPrice": 850,
    "land.priceStep": 0.75,
    "land.roundTo": 50,
    "land.rockPercentPerLot": 0.75,
    "land.maxRockPercent": 12,
    "machines.manual.size": [2, 2],
    "machines.auto.size": [2, 2],
    "machines.auto.seconds": 1.5,
    "cards.tuneOne.factor": 0.95,
    "cards.tuneAll.factor": 0.95,
    "sales.mixerFallback": 5,
    "machines.sausage.cost": 380,
    "machines.sausage.size": [3, 3],
    "machines.sausage.inlets": [[-1, 1]],
    "machines.sausage.outlets": [[3, 1]],
    "meatPerSausage": 2,
    "sales.sausage": 26,
    "cards.mixer.name": "MIXER Improvement",
    "cards.mixer.factor": 1.1,
    "cards.sausage.name": "SAUSAGE MACHINE Improvement",
    "cards.sausage.factor": 1.1,
    "cards.shredder.name": "SHREDDER Improvement",
    "shredder.payout": 1.6,
    "shredder.exponent": 1.25,
    "shredder.hitPercent": 28,
    "shredder.hitPerCard": 1.8,
    "shredder.maxHitPercent": 82,
    "dynamite.cells": 3,
}


def numbers_in(spec):
    return {path: reduce(lambda at, key: at.get(key, {}), path.split("."), spec) for path in NOTES}


def test_it_keeps_the_numbers_in_the_notes():
    assert numbers_in(SPEC) == NOTES


@pytest.mark.parametrize("rules", ["standard", "firstStandard"])
def test_standard_changes_none_of_them(rules):
    assert not any(numbers_in(SPEC[rules]).values())


def test_only_these_machines_need_power():
    needs = {m["name"]: (m["volts"], m["load"]) for m in SPEC["machines"].values() if "volts" in m}
    assert needs == {
        "Mixer": (10, 4),
        "Shredder": (8, 3),
        "Shipping Truck": (6, 2),
        "Auto Scanner": (8, 2),
        "Sausage Machine": (12, 5),
        "Maintenance Room": (6, 1),
        "Inbound Truck": (5, 1),
    }


def test_it_keeps_the_ratios_in_the_notes():
    assert SPEC["belts"]["boost"]["speed"] == 2 * SPEC["belts"]["belt"]["speed"]
    assert SPEC["farm"]["seconds"] / SPEC["machines"]["auto"]["seconds"] == pytest.approx(2.1)
    assert [prize["times"] for prize in SPEC["shredder"]["prizes"]] == [1, 2, 4, 10]


@pytest.mark.parametrize("url", ["/chicks/", "/chicks/download/"])
def test_the_page_carries_the_numbers_the_credit_and_the_warning(client, url):
    html = client.get(url).text
    carried = re.search(r'<script id="spec" type="application/json">(.*?)</script>', html)
    assert json.loads(carried[1]) == SPEC
    assert "Adapted from the Chick Sorter v29.00 notes." in html
    assert "the Mixer, which turns them into sausage meat" in html
    assert "2 meat make a ¥26 sausage" in html


def test_every_card_and_item_has_a_picture(client):
    pictures = set(re.findall(r'<symbol id="art-([\w-]+)"', client.get("/chicks/").text))
    assert len(SPEC["cards"]) >= 12
    cards = [*SPEC["cards"].values(), *SPEC["standard"]["cards"].values()]
    assert {card["art"] for card in cards if "name" in card} | set(SPEC["items"]) <= pictures


@pytest.mark.parametrize("url", ["/", "/roundup/", "/sheep/"])
def test_nothing_of_it_loads_elsewhere(client, url):
    response = client.get(url)
    assert response.status_code == 200
    assert "static/chicks" not in response.text


def test_the_rules_use_no_page_clock_or_chance():
    for name, text in sources.modules("chicks/session.js").items():
        assert not re.search(r"\b(document|window|performance|Date|Math\.random)\b", text), name
