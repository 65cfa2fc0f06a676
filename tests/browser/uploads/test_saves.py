import pytest
from playwright.sync_api import expect

from tests.browser.uploads.test_sandbox import game
from tests.games import GAMES


def counts(page, count, ballast=0):
    expect(game(page).locator("#count")).to_have_text(f"Count {count}, ballast {ballast}.")


@pytest.mark.journey
def test_a_save_outlives_a_restart_and_a_reload(new_page, site):
    page = new_page()
    page.goto(f"{site.url}/counter/")
    game(page).locator("#add").click()
    game(page).locator("#restart").click()
    expect(game(page).locator("#left")).to_have_text("Left at 2.")
    game(page).locator("#add").click()
    counts(page, 3)
    page.reload()
    counts(page, 3)
    expect(game(page).locator("#left")).to_have_text("Left at 3.")


def test_a_full_game_costs_no_other_door_its_saves(new_page, site):
    page = new_page()
    page.goto(f"{site.url}/second/")
    game(page).locator("#add").click()
    page.goto(f"{site.url}/counter/")
    counts(page, 0)
    game(page).locator("#fill").click()
    counts(page, 1, 1_040_000)
    # Past its own storage, straight to the page.
    flood = "top.postMessage({ changes: [['ballast', 'x'.repeat(9e6)], [1, 2], null] }, '*')"
    game(page).locator("body").evaluate(f"() => {flood}")
    page.reload()
    counts(page, 1, 1_040_000)
    assert page.evaluate("() => localStorage.length") == 0
    page.goto(f"{site.url}/second/")
    counts(page, 1)


def test_the_page_takes_saves_from_its_own_frame_alone(new_page, site):
    page = new_page()
    page.goto(f"{site.url}/counter/")
    counts(page, 0)
    page.evaluate("() => postMessage({ changes: [['count', '9']] }, '*')")
    page.reload()
    counts(page, 0)


def test_another_tab_hears_of_a_change(new_page, site):
    first = new_page()
    second = first.context.new_page()
    for page in (first, second):
        page.goto(f"{site.url}/counter/")
        counts(page, 0)
    game(second).locator("#add").click()
    counts(first, 1)


def test_a_browser_that_cannot_save_says_so_and_plays(new_page, site):
    page = new_page()
    page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('refused') }")
    page.goto(f"{site.url}/counter/")
    game(page).locator("#add").click()
    counts(page, 1)
    expect(page.get_by_text("cannot keep your saves")).to_be_visible()


def test_a_new_file_arrives_at_once_and_finds_the_saves(new_page, site, tmp_path):
    site.run("add_door", GAMES / "counter.html", "--slug=sequel")
    page = new_page()
    page.goto(f"{site.url}/sequel/")
    game(page).locator("#add").click()
    (tmp_path / "2.html").write_text((GAMES / "counter.html").read_text().replace("Counts,", "II"))
    site.run("add_door", tmp_path / "2.html", "--slug=sequel", "--replace")
    page.reload()
    expect(game(page).locator("h1")).to_contain_text("II")
    counts(page, 1)
