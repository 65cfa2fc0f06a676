import pytest

from tests.browser.helpers import PHONE
from tests.browser.roundup.player import Player

# Fewer pixels and no waddling, because a headless browser draws without a graphics card.
DEFAULTS = {"timezone_id": "UTC", "device_scale_factor": 1, "reduced_motion": "reduce"}


@pytest.fixture
def visit(new_page, site):
    """Opens the door on a known herd. `before` is a script to run ahead of the page's own."""

    def open_door(url="?seed=clover", device=PHONE, before="", **options):
        page = new_page(device, **DEFAULTS | options)
        if before:
            page.add_init_script(before)
        address = url if "://" in url else f"{site}/roundup/{url}"
        return Player(page, address, touch=device.get("has_touch", False))

    return open_door


@pytest.fixture
def player(visit):
    """On a phone, with a round just begun."""
    return visit().start()
