import pytest

from tests.browser.chicks.factory import Factory
from tests.browser.helpers import DESKTOP, PHONE


@pytest.fixture
def desktop(new_page, site):
    return Factory(new_page(DESKTOP), f"{site}/chicks/")


@pytest.fixture
def phone(new_page, site):
    return Factory(new_page(PHONE, device_scale_factor=1), f"{site}/chicks/")
