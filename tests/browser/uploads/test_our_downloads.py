"""Our own games' single files, as an owner's uploads."""

from urllib.request import urlretrieve

import pytest
from playwright.sync_api import expect

from tests.browser.sheep.player import TINY
from tests.browser.uploads.steps import play


@pytest.fixture
def uploaded(site, tmp_path):
    def add(slug):
        path, _ = urlretrieve(f"{site.url}/{slug}/download/", tmp_path / "game.html")
        site.run("add_door", str(path), f"--slug=own-{slug}")
        return f"{site.url}/own-{slug}/"

    return add


def test_goat_roundup_keeps_its_best(new_page, uploaded):
    page = new_page()
    game = play(page, uploaded("roundup"))
    game.locator("[data-gate]").press("Enter")
    while not game.locator(".cleared").count():
        page.keyboard.press("Enter", delay=30)
    game.locator("[data-finish]").press("Enter")
    score = game.locator("[data-card=score]").inner_text()
    assert int(score) > 0
    expect(play(page).locator("[data-hud=best]")).to_have_text(score)


def test_13_sheep_keeps_its_game(new_page, uploaded):
    page, url = new_page(), uploaded("sheep")
    game = play(page, url + TINY)
    game.locator(".door-heading a").press("Enter")
    for key in [*["Enter"] * 3, *["ArrowUp"] * 3, "ArrowDown", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(game.locator("[data-headline]")).to_have_text("1 of 2 sheep saved.")
    expect(play(page, url).locator("[data-headline]")).to_have_text("1 of 2 sheep saved.")


def test_chick_sorter_keeps_its_day(new_page, uploaded):
    page, under_way = new_page(), ".chicks[data-phase]:not([data-phase=build])"
    game = play(page, uploaded("chicks"))
    game.locator("[data-press=start]").press("Enter")
    expect(game.locator(under_way)).to_be_visible()
    expect(play(page).locator(under_way)).to_be_visible()
