"""What a release stored and shared in a browser still opens as that release showed it.

The recordings are frozen. If one fails, mend the game, or the way that released.py reads the page.
"""

import pytest
from playwright.sync_api import expect

from tests.browser import released
from tests.browser.chicks.factory import Factory
from tests.browser.sheep.player import MOVES, RESULT, Player
from tests.browser.uploads.steps import play
from tests.games import HOSTS
from tests.release import FIRST, RELEASES, SECOND, recording


def each_recording_of(kind):
    paths = [path for release in RELEASES for path in sorted(release.glob("browser/*.json"))]
    chosen = [path for path in paths if {kind, "shown"} <= set(recording(path))]
    return pytest.mark.parametrize("path", chosen, ids=lambda path: f"{path.parts[-3]}-{path.stem}")


def in_browser(name, release=FIRST):
    return recording(release / f"browser/{name}.json")


@pytest.fixture
def page_with(new_page, site):
    """Opens a profile whose whole localStorage is the one given."""

    def open_page(stored):
        items = [{"name": name, "value": value} for name, value in stored.items()]
        state = {"origins": [{"origin": site, "localStorage": items}]}
        return new_page(storage_state=state, device_scale_factor=1, reduced_motion="reduce")

    return open_page


@each_recording_of("localStorage")
def test_a_stored_game_opens_as_it_was_left(page_with, site, path):
    slug, saved = path.stem.partition("-")[0], recording(path)
    page = page_with(saved["localStorage"])
    assert released.open_save(page, f"{site}/{slug}/", slug) == saved["shown"]


@each_recording_of("link")
def test_a_shared_link_deals_the_same_game(page_with, site, path):
    slug, shared = path.stem.partition("-")[0], recording(path)
    assert released.open_link(page_with({}), site + shared["link"], slug) == shared["shown"]


@pytest.mark.parametrize("name", ["sheep-unopened", "sheep-unopened-retry"])
def test_a_game_of_sheep_that_a_release_saved_and_could_not_open_is_opened(page_with, site, name):
    saved = in_browser(name, SECOND)
    player = Player(page_with(saved["localStorage"]), f"{site}/sheep/")
    assert player.flock().startswith(saved["board"])
    expect(player.figure("rounds-left")).to_have_text(saved["rounds-left"])


def test_a_draft_and_its_name_are_back_in_the_box(page_with, site):
    page = page_with(in_browser("draft", SECOND)["localStorage"])
    page.goto(f"{site}/roundup/")
    expect(page.locator("#comments textarea")).to_have_value("Half a thought")
    expect(page.locator("#comments [name=name]")).to_have_value("Zoë")


@pytest.mark.parametrize("host", HOSTS)
def test_an_uploaded_game_finds_its_save(new_page, new_site, host):
    site = new_site(**HOSTS[host])
    site.run("import", SECOND / "export.jsonl")
    with site.serving():
        page = new_page(
            storage_state={
                "origins": [
                    {"origin": site.url, "localStorage": [], **in_browser("door-saves", SECOND)}
                ]
            }
        )
        expect(play(page, f"{site.url}/tally/").locator("#count")).to_have_text("Tally 3")


def test_a_stored_game_of_sheep_plays_on_to_the_same_end(page_with, site):
    player = Player(page_with(in_browser("sheep-mid-play")["localStorage"]), f"{site}/sheep/")
    player.click("Redo")
    for turns, _, middle in MOVES[5:]:
        player.click("Roll", *["Rotate"] * turns)
        player.tap(*middle)
        player.click("Place")
    player.reads(RESULT)
    assert player.flock() == in_browser("sheep-finished")["shown"]["board"]


def test_an_exported_factory_is_imported_and_plays_on_to_the_same_evening(page_with, site):
    factory = Factory(page_with({}), f"{site}/chicks/")
    factory.press("Menu")
    with factory.page.expect_file_chooser() as chooser:
        factory.press("Import save")
    chooser.value.set_files(FIRST / "browser/chicks-export.save")
    expect(factory.page.locator("dialog")).to_be_hidden()
    assert released.chicks_game(factory) == in_browser("chicks-mid-day")["shown"]
    factory.press("Resume")
    factory.press("4×")
    factory.finish_day()
    assert released.chicks_game(factory) == in_browser("chicks-evening")["shown"]
