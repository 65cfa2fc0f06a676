"""Building and running a factory, by finger and by mouse."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chicks.factory import STARTING_LAND, Factory, cell
from tests.browser.helpers import DESKTOP


@pytest.mark.journey
def test_sort_a_day_choose_a_card_sell_and_power_a_scanner_reload_and_go_on(phone):
    phone.press("NEXT DAY")
    phone.press("4×")
    while not phone.page.locator(".sorter .main").count():
        phone.wait(250)
    phone.push(phone.page.locator(".sorter .main"))
    expect(phone.page.locator(".sorter .main")).to_have_count(0)
    phone.finish_day(sort=True)
    ledger = phone.saved()["ledger"]
    assert min(ledger["chicks"]["count"], ledger["mixer"]["count"]) >= 3
    assert "wrong" not in ledger
    expect(phone.sheet).to_contain_text(f"+¥{ledger['chicks']['yen']}")
    phone.choose_card()
    assert sum(phone.saved()["cards"].values()) == 1

    phone.pick("sell")
    phone.tap(9, 12)
    phone.press("Sell it +¥60")
    phone.pick("auto")
    phone.tap(9, 12)
    phone.double_tap(phone.button("Build here"))
    assert phone.machine("auto")["kind"] == "female"
    expect(phone.panel).to_contain_text("No power")
    phone.press("Lay wire")
    phone.drag((9, 16), (9, 13))
    cash = phone.hud("cash").inner_text()

    phone.reload()
    expect(phone.hud("day")).to_have_text("2/30")
    expect(phone.hud("cash")).to_have_text(cash)
    expect(phone.coach).not_to_contain_text("other tab")
    phone.tap(9, 12)
    expect(phone.panel).to_contain_text("13 V, needs 8")


@pytest.mark.journey
def test_a_live_cargo_morning_takes_a_press_for_each_chore_and_one_to_finish(phone):
    phone.choose_rules("relaxed")
    worn, auto = {"wear": 390}, {"type": "auto", "wear": 390}
    female = {"kind": "female", "quality": 1, "heading": 1, "at": 1000, "moved": 0}
    belts = phone.saved()["belts"]
    next(belt for belt in belts if belt["cell"] == cell(15, 16))["items"] = [female]
    wires = [{"cell": cell(9, y), "type": "wire", "used": True} for y in (14, 15)]
    phone.edit(
        day=5,
        history=[{"income": 99, "rent": 60, "cash": 500}] * 4,
        machines=phone.machines_with(farm=worn, manual=auto),
        belts=belts,
        wires=phone.saved()["wires"] + wires,
    )
    chores = phone.page.locator(".chores button")
    expect(chores).to_have_text(["Swap scanners", "Clear belts", "Repair all ¥180"])
    for left in 2, 1, 0:
        phone.double_tap(chores.first)
        expect(chores).to_have_count(left)
    phone.press("Undo")
    expect(phone.hud("cash")).to_have_text("¥500")
    phone.press("Redo")
    expect(phone.hud("cash")).to_have_text("¥320")
    expect(phone.button("Redo")).to_be_disabled()
    phone.press("NEXT DAY")
    phone.press("Finish")
    phone.page.evaluate("() => { for (let frame = 0; frame < 20; frame++) step(16) }")
    phone.wait(2000)
    expect(phone.sheet).to_contain_text("Day 5 is settled")
    assert "wrong" not in phone.saved()["ledger"]


@pytest.mark.journey
def test_coal_powers_a_sausage_machine(desktop):
    desktop.make_rich()
    desktop.pick("inbound")
    desktop.place(20, 15)
    desktop.page.get_by_label("Coal, ¥2").fill("80")
    desktop.page.get_by_label("Mochi, ¥4").fill("30")
    desktop.wait()
    expect(desktop.coach).to_contain_text("80 items")
    desktop.pick("sausage")
    desktop.place(11, 18)
    expect(desktop.panel).to_contain_text("Coal or Biomass Generator")
    desktop.pick("coal")
    desktop.place(17, 15)
    desktop.keys("i")
    desktop.drag((9, 16), (20, 16))
    desktop.keys("c")
    desktop.drag((20, 15), (18, 15))
    desktop.drag((9, 20), (9, 18), (10, 18))
    desktop.drag((12, 18), (15, 18))
    desktop.keys("n", "4")
    desktop.finish_day(sort=True)
    ledger = desktop.saved()["ledger"]
    assert ledger["imports"] == {"count": 80, "yen": -160}
    assert ledger["sausages"]["count"] >= 1


def test_land_dynamite_and_moving_a_facility(phone):
    phone.make_rich()
    phone.pick("lot")
    phone.tap(15, 23)
    expect(phone.coach).to_contain_text("Shipping Truck stands on it")
    phone.press("Done")
    phone.fitted(*STARTING_LAND, 2)
    phone.tap(15, 20)
    phone.press("Move")
    phone.fitted(*STARTING_LAND, 3)
    phone.place(5, -1)
    phone.pick("lot")
    phone.place(15, 23)
    phone.fitted(0, 0, 20, 30, 2)
    [rock] = phone.saved()["rocks"]
    phone.pick("blast")
    phone.tap(rock % 256 - 128, rock // 256 - 128)
    phone.press("Blast")
    assert (phone.saved()["rocks"], phone.saved()["cash"]) == ([], 20_000 - 850 - 150)


def test_a_neglected_farm_explodes_and_the_factory_goes_bankrupt(phone):
    phone.choose_rules("relaxed")
    machines = phone.machines_with(farm={"wear": 400, "brokeOn": 1})
    phone.edit(machines=machines, cash=10, day=2, history=[{"income": 0, "rent": 60, "cash": 10}])
    expect(phone.coach).to_contain_text("explode")
    phone.run_day()
    expect(phone.sheet).to_contain_text(re.compile("Bankrupt on day 2.*Egg Farm exploded", re.S))
    phone.press("New game")
    expect(phone.hud("cash")).to_have_text("¥500")


def test_the_download_plays_with_no_network(new_page, downloaded):
    page, url, requests = new_page(DESKTOP), downloaded("chicks"), []
    page.on("request", lambda request: requests.append(request.url))
    factory = Factory(page, url)
    factory.run_day()
    factory.choose_card()
    expect(factory.hud("day")).to_have_text("2/30")
    assert requests == [url]


def test_a_worker_crosses_a_footbridge_to_mend_a_farm(desktop):
    desktop.choose_rules("relaxed")
    desktop.edit(cash=20_000, machines=desktop.machines_with(farm={"wear": 300}))
    desktop.pick("room")
    desktop.place(12, 16)
    desktop.press("Lay wire")
    desktop.drag((9, 16), (12, 16))
    desktop.press("Done")
    desktop.tap(9, 8)
    expect(desktop.panel).to_contain_text("No worker can reach it")
    desktop.keys("f", "r")
    desktop.place(13, 13)
    desktop.run_day()
    assert desktop.machine("room")["today"] == 1
    assert desktop.machine("farm")["wear"] < 20


def test_a_biomass_generator_burns_what_a_farm_hatches(phone):
    phone.make_rich()
    phone.pick("biomass")
    phone.place(12, 10)
    expect(phone.panel).to_contain_text("Nothing feeds it")
    phone.press("Lay conveyor")
    phone.drag((9, 10), (12, 10))
    phone.press("NEXT DAY")
    phone.press("4×")
    phone.tap(12, 10)
    outputs = set()
    for _ in range(15):
        phone.wait(250)
        outputs |= set(re.findall(r"Output\s*(\d+)", phone.panel.inner_text()))
    assert outputs == {"0", "5"}
