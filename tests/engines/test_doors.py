"""Each door in Firefox and WebKit: play, share, reload a save and post a comment."""

from selenium.webdriver import ActionChains, Keys

from tests.browser.sheep.player import TINY
from tests.race_links import race_query

HERD = "[data-kind=goat], [data-kind=chicken], [data-kind=turkey]"


def test_a_console_error_is_noticed_and_kept_across_pages(unchecked_visitor, site):
    unchecked_visitor.open(f"{site}/roundup/")
    missing = "document.body.append(Object.assign(new Image(), { src: 'missing.png' }))"
    unchecked_visitor.driver.execute_script(missing)
    unchecked_visitor.until(unchecked_visitor.console_errors)
    unchecked_visitor.open(f"{site}/sheep/")
    assert len(unchecked_visitor.console_errors()) == 1


def test_goat_roundup(visitor, site):
    visitor.open(f"{site}/roundup/{race_query('by keys')}")
    visitor.press(".door-heading a")
    visitor.press("[data-gate]")

    def click_an_animal():
        ActionChains(visitor.driver, duration=0).click(visitor.find(HERD)).perform()
        return " penned." in visitor.text("[data-event]")

    def pen_by_keys():
        visitor.type(*[Keys.ENTER] * 4)
        return visitor.text(".cleared, [data-phase=over]")

    visitor.until(click_an_animal)
    visitor.until(pen_by_keys)
    visitor.driver.execute_script("document.querySelector('[data-finish]').click()")
    visitor.sees("[data-card=verdict]", "You win")
    score = visitor.text("[data-card=score]")

    visitor.press("[data-share]")
    visitor.sees("[data-share]", "Copied")
    link = visitor.paste().split()[-1]
    visitor.find("#comments textarea").clear()
    visitor.press("[data-post]")
    visitor.post(f"{score} points")

    visitor.open(link)
    assert visitor.text("[data-hud=best]") == score
    assert f"Your rival scored {score} points" in visitor.text(".sign")


def test_13_sheep(visitor, site):
    visitor.open(f"{site}/sheep/{TINY}")
    visitor.press(".door-heading a")
    visitor.type(*[Keys.ENTER] * 3, *[Keys.UP] * 3, Keys.DOWN, Keys.RIGHT, Keys.ENTER)
    visitor.sees("[data-headline]", "1 of 2 sheep saved.")

    visitor.open(f"{site}/sheep/")
    visitor.sees("[data-headline]", "1 of 2 sheep saved.")

    visitor.sees("[data-outcome]", "You 1, best possible 1.")
    visitor.press("[data-action=review][aria-disabled=false]")
    visitor.type(Keys.RIGHT)
    visitor.sees("[data-round-title]", "Round 2 cost nothing.")
    visitor.press(".review [data-close]")

    visitor.press("[data-action=share]")
    visitor.sees(".floating", "The link is copied.")
    visitor.press("[data-action=dismiss]")
    assert visitor.paste().endswith("rolls=12&mode=classic")
    visitor.post("My game of 13 Sheep")


def test_chick_sorter(visitor, site, tmp_path):
    def phase():
        return visitor.find(".chicks").get_attribute("data-phase")

    visitor.open(f"{site}/chicks/")
    assert phase() == "build"
    visitor.press("[data-press=start]")
    visitor.until(lambda: phase() != "build")

    visitor.press("[data-press=menu]")
    visitor.press("[data-menu=export]")
    visitor.until(lambda: list(tmp_path.rglob("chick-sorter-*.json")))

    visitor.open(f"{site}/chicks/")
    visitor.until(lambda: phase() != "build")

    visitor.press("#comments textarea")
    visitor.type("Good chicks")
    visitor.post("Good chicks")
