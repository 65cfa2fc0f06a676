"""What each screen shows, and that it fits."""

import pytest
from playwright.sync_api import expect

from tests.browser.fonts import in_each_font
from tests.browser.helpers import enlarge_text, scrolls_sideways, spilling
from tests.browser.roundup.test_phones import within
from tests.race_links import race_query

CLIPPED = """(boxes) => boxes.filter((box) => box.scrollHeight > box.clientHeight + 1)
  .map((box) => box.textContent)"""
BROKEN_WORDS = """(root) => {
  const [texts, broken] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[a-z]+/gi)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
}"""
COVERED = """(buttons) => {
  const before = scrollY;
  const covered = buttons.filter((button) => {
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const hits = [y + 3, y + height - 3].map((at) => document.elementFromPoint(x + width / 2, at));
    return !hits.every((hit) => button.contains(hit));
  });
  scrollTo(0, before);
  return covered.map((button) => button.textContent);
}"""
BOXES = ".hud, .hud div, .sign, .herd-name, .lanes, .end-card, .clear-banner, [data-event], .button"


def assert_whole(player):
    """No words are cut off or broken, and every control can be reached and is uncovered."""
    page, game = player.page, player.page.locator(".roundup")
    boxes = game.locator(BOXES).filter(visible=True)
    assert (spilling(boxes), boxes.evaluate_all(CLIPPED)) == ([], [])
    # A seed or a name may be longer than any line.
    assert [word for word in page.locator("main").evaluate(BROKEN_WORDS) if len(word) < 20] == []
    assert not scrolls_sideways(page)
    if player.style("body", "overflow-y") == ["hidden"]:
        assert within(game.bounding_box(), {"x": 0, "y": 0} | page.viewport_size)
    assert game.locator(".button:visible").evaluate_all(COVERED) == []


SCREENS = {
    "small": (320, 454),
    "sideways": (640, 280),
    "large text": (360, 740),
    "zoom 130%": (277, 569),
    "zoom 200%": (180, 370),
}


@in_each_font
@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_of_a_race_fits(visit, screen):
    width, height = SCREENS[screen]
    player = visit(race_query("with cats"), viewport={"width": width, "height": height})
    if screen == "large text":
        enlarge_text(player.page)
        assert player.style("[data-hud=goat]", "font-size") == ["34px"]
    player.page.get_by_role("link", name="Play now").tap()
    assert_whole(player)
    player.start().finish()
    player.start().wait(6)
    assert_whole(player)
    player.page.keyboard.press("Space")
    player.page.keyboard.press("Space")
    player.clear_herd(pause=0.1)
    assert_whole(player)
    player.finish()
    expect(player.card).to_contain_text("You played by keys, against touch.")
    expect(player.card.get_by_role("heading")).to_be_in_viewport(ratio=0.9)
    assert_whole(player)


@in_each_font
def test_the_longest_name_of_a_herd_is_shown_whole(visit):
    assert_whole(visit(f"?seed={'w' * 40}#game"))


@in_each_font
def test_animals_come_before_the_words(visit):
    page = visit("").page
    for animal in page.locator(".parade .emoji").all():
        expect(animal).to_be_in_viewport(ratio=0.9)
    assert page.locator(".parade").bounding_box()["y"] < page.locator(".intro").bounding_box()["y"]
    expect(page.locator(".parade")).to_have_text("🐕🐐🐔🐐🦃🐷🐱🦜")


def test_each_rule_is_led_by_its_animal_at_its_real_size_with_its_points(visit):
    player = visit("")
    leaders = ["🐐🐐+10", "🐔+5", "🦃+15", "🐱-2 s", "🐷+50", "🦜+25", "🐕free", "🏁+100"]
    expect(player.page.locator(".how .who")).to_have_text(leaders)
    assert player.style(".how .emoji", "font-size") == ["60.8px", "22.8px", *["38px"] * 7]
    assert player.style(".how .emoji", "filter")[3].startswith("grayscale(1)")
