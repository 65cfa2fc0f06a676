import pytest
from playwright.sync_api import expect

from tests.browser.uploads.steps import game, play
from tests.games import GAMES

BALLAST = 2_100_000
# As a game would that went past its own storage, straight to the door page.
SEND = """async (_, messages) => {
  const { port1, port2 } = new MessageChannel();
  top.postMessage("sandbox:hello", "*", [port2]);
  for (const message of messages) port1.postMessage(message);
  await new Promise((resolve) => { port1.onmessage = resolve; setTimeout(resolve, 500); });
}"""


def counts(page, count, ballast=0):
    expect(game(page).locator("#count")).to_have_text(f"Count {count}, ballast {ballast}.")


@pytest.mark.journey
def test_a_save_and_a_cookie_outlive_a_restart_and_a_reload(new_page, site):
    page = new_page()
    counter = play(page, f"{site.url}/counter/")
    counter.locator("#fill").click()
    counter.locator("#restart").click()
    expect(counter.locator("#left")).to_have_text("Left at 2.")
    counter.locator("#add").click()
    counts(page, 3, BALLAST)
    play(page)
    counts(page, 3, BALLAST)
    expect(counter.locator("#left")).to_have_text("Left at 3.")
    expect(counter.locator("#jar")).to_have_text("count=3")


def test_the_page_holds_a_game_to_its_share_and_hears_no_one_else(new_page, site):
    page = new_page()
    play(page, f"{site.url}/second/").locator("#add").click()
    play(page, f"{site.url}/counter/").locator("#fill").click()
    flood = {"area": "local", "changes": [["ballast", "x" * 6_000_000], [1, 2], None]}
    game(page).locator("body").evaluate(SEND, [flood, {"area": "toString", "changes": []}, None])
    page.locator("body").evaluate(SEND, [{"area": "local", "changes": [["count", "9"]]}])
    play(page)
    counts(page, 1, BALLAST)
    assert page.evaluate("() => localStorage.length") == 0
    play(page, f"{site.url}/second/")
    counts(page, 1)


def test_another_tab_hears_of_a_change(new_page, site):
    first = new_page()
    second = first.context.new_page()
    for page in (first, second):
        play(page, f"{site.url}/counter/")
        counts(page, 0)
    game(second).locator("#add").click()
    counts(first, 1)


def test_a_browser_that_cannot_save_says_so_and_plays(new_page, site):
    page = new_page()
    page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('refused') }")
    play(page, f"{site.url}/counter/").locator("#add").click()
    counts(page, 1)
    expect(page.get_by_text("cannot keep your saves")).to_be_visible()


def test_a_new_version_finds_the_saves(new_page, site, tmp_path):
    site.run("add_door", GAMES / "counter.html", "--slug=sequel")
    page = new_page()
    play(page, f"{site.url}/sequel/").locator("#add").click()
    (tmp_path / "2.html").write_text((GAMES / "counter.html").read_text().replace("Counts,", "II"))
    site.run("add_door", tmp_path / "2.html", "--slug=sequel", "--replace")
    expect(play(page).locator("h1")).to_contain_text("II")
    counts(page, 1)
