def game(page):
    return page.frame_locator(".screen > iframe")


def play(page, url=None):
    """Opens that door, or reloads this one, and presses Play."""
    page.goto(url) if url else page.reload()
    page.locator("[data-play]").click()
    return game(page)
