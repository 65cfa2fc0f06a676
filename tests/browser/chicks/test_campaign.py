"""Standard and Relaxed, the plan, and the two endings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chicks.factory import SHARE_SHEET
from tests.browser.helpers import axe_violations

SCRAP = {"goods": "scrap", "count": 40, "bonus": 900, "fine": 70, "delivered": 0, "filledOn": 0}


def test_contracts_and_rent_can_be_seen_coming_and_the_evening_says_what_was_missed(phone):
    expect(phone.button("▾")).to_contain_text("Standard")
    phone.choose_rules("relaxed")
    assert (phone.saved()["mode"], phone.saved()["contracts"]) == ("relaxed", [])
    expect(phone.button("Plan")).to_contain_text("Rent tomorrow ¥67")
    phone.choose_rules("standard")
    contracts = [SCRAP | {"from": 1, "due": 4, "delivered": 12}, SCRAP | {"from": 6, "due": 9}]
    phone.edit(contracts=contracts)
    expect(phone.button("Plan")).to_contain_text("Shred 40 items 12/40, due day 4")
    phone.press("Plan")
    now, later = phone.dialog.locator(".contracts li").all()
    expect(now).to_contain_text("Bonus ¥900, fine ¥70. Needs 7 a day.")
    expect(later).to_contain_text("Days 6 to 9")
    expect(later).to_be_in_viewport(ratio=1)
    phone.push(phone.dialog.get_by_text("Rent, day by day"))
    rows = phone.dialog.locator("[data-page=plan] tbody tr")
    expect(rows).to_have_count(30)
    expect(rows.first).to_contain_text(phone.hud("rent").inner_text())
    expect(rows.nth(3)).to_contain_text("¥70")
    assert axe_violations(phone.page) == []
    phone.reach_last_tick(4, 5000, contracts=[SCRAP | {"from": 1, "due": 4, "delivered": 12}])
    expect(phone.button("Plan")).to_contain_text("due tonight")
    phone.settle()
    expect(phone.sheet).to_contain_text("You missed “Shred 40 items”, with 12 done, and paid ¥70.")
    expect(phone.sheet).to_contain_text(re.compile(r"Rent is ¥[\d,]+ tomorrow"))


def assert_shows_the_whole_game(factory, days):
    colours = """(canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
    }"""
    assert factory.sheet.get_by_role("img", name="Your factory").evaluate(colours) > 100
    assert factory.sheet.locator(".income").get_attribute("d").count("M") == days
    expect(factory.sheet.locator(".earnings tr").first).to_have_text("Sausages shipped+¥99,000")
    expect(factory.button("Send a friend")).to_be_in_viewport()


TOTALS = {"sausages": {"count": 900, "yen": 99_000}, "chicks": {"count": 9, "yen": 180}}


@pytest.mark.journey
def test_a_win_shows_the_factory_and_its_money_and_outlasts_a_reload_and_a_new_game(desktop):
    desktop.choose_rules("standard")
    desktop.reach_last_tick(30, 90_000, totals=TOTALS)
    desktop.settle()
    cash = f"¥{desktop.saved()['cash']:,}"
    desktop.reload()
    expect(desktop.sheet).to_contain_text(f"with {cash} to spare")
    assert_shows_the_whole_game(desktop, 30)
    desktop.press("Play on")
    desktop.choose_card()
    expect(desktop.hud("day")).to_have_text("31")
    desktop.visit("?seed=clover&rules=relaxed")
    desktop.press("Yes, give up")
    desktop.press("Menu")
    expect(desktop.dialog.locator("[data-results]")).to_contain_text(f"Won with {cash}")


@pytest.mark.journey
def test_a_bankrupt_shares_the_seed_by_one_double_tap_and_tries_it_again(phone, site):
    still_open = """navigator.share = (sheet) => sheets.length
      ? Promise.reject(new DOMException("open", "InvalidStateError"))
      : new Promise(() => sheets.push(sheet));"""
    phone.page.add_init_script(SHARE_SHEET + still_open)
    phone.choose_rules("relaxed")
    phone.reach_last_tick(9, 0, totals=TOTALS, seed="clover")
    phone.settle()
    expect(phone.sheet).to_contain_text(f"You were ¥{-phone.saved()['cash']:,} short")
    assert_shows_the_whole_game(phone, 9)
    phone.double_tap(phone.button("Send a friend"))
    text = "I went bankrupt on day 9 of Chick Sorter on Relaxed. Try the same seed:"
    url = f"{site}/chicks/?seed=clover&rules=relaxed"
    assert phone.page.evaluate("() => sheets") == [{"text": text, "url": url}]
    expect(phone.sheet.get_by_role("textbox")).to_be_hidden()
    phone.press("Try this seed again")
    assert [phone.saved()[name] for name in ("seed", "mode", "day")] == ["clover", "relaxed", 1]
    phone.press("Menu")
    expect(phone.dialog.locator("[data-results]")).to_contain_text("Bankrupt on day 9")
