import time

from tests.browser.comments.steps import sign_in


def game(page):
    return page.frame_locator(".screen > iframe")


def play(page, url=None):
    """Opens that door, or reloads this one, and presses Play."""
    if page.locator(".screen > iframe").count():
        page.route("**", answer_after_a_round_trip, times=1)
    page.goto(url) if url else page.reload()
    page.locator("[data-play]").click()
    return game(page)


def answer_after_a_round_trip(route):
    """A game's last save is stored while the next page is fetched, which loopback does at once."""
    time.sleep(0.4)
    route.fallback()


def preview_of(page, site, slug):
    """Signs in at the door's form, and gives the address of its version's preview."""
    page.goto(f"{site.url}/admin/doors/door/{slug}/change/")
    return sign_in(page).get_by_role("link", name="Preview and note").evaluate("(a) => a.href")
