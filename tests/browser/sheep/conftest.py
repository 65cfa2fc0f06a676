import pytest

from tests.browser.sheep.player import Player


@pytest.fixture
def visit(site, new_page):
    """Opens the door in a fresh profile, after running `prepare` in it."""

    def open_door(query="", *device, prepare="", **options):
        page = new_page(*device, **options)
        page.add_init_script(prepare)
        return Player(page, f"{site}/sheep/{query}")

    return open_door
