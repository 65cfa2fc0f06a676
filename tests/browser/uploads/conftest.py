import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP
from tests.browser.uploads import habits
from tests.games import HOSTS, site_with_games

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("uploads")
    with site_with_games(folder, habits.as_doors(folder)) as site:
        yield site


@pytest.fixture(scope="package")
def site_with_games_host(tmp_path_factory):
    with site_with_games(tmp_path_factory.mktemp("uploads"), **HOSTS["games-host"]) as site:
        yield site


@pytest.fixture(params=["site", "site_with_games_host"])
def either_site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def unchecked_page(browser):
    """For games that are meant to be refused, or to throw."""
    with browser.new_context(**DESKTOP, has_touch=True) as context:
        yield context.new_page()
