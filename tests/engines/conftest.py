from pathlib import Path

import pytest

from bench import harness
from tests.engines.drivers import ENGINES
from tests.engines.visitor import Visitor

RECORDING = {
    "DJANGO_SETTINGS_MODULE": "tests.engines.recording_site",
    "PYTHONPATH": str(Path(__file__).parents[2]),
}


# An engine's tests run in one process, since they share its clipboard and the pointer.
@pytest.fixture(
    scope="package",
    params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ENGINES],
)
def engine(request):
    return ENGINES[request.param]


@pytest.fixture(scope="package")
def site(engine, tmp_path_factory):
    """One for each engine, so that neither sees the other's comments."""
    with harness.serve(tmp_path_factory.mktemp("site"), **RECORDING) as url:
        yield url


@pytest.fixture
def unchecked_visitor(engine, tmp_path):
    with engine(tmp_path) as driver:
        driver.set_window_size(500, 900)
        yield Visitor(driver)


@pytest.fixture
def visitor(unchecked_visitor):
    """In a fresh profile. A console error fails the test."""
    yield unchecked_visitor
    assert unchecked_visitor.console_errors() == []
