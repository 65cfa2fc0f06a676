"""An owner who installed a release upgrades by pip, and keeps their site."""

import pytest

from tests.install.conftest import ROOT, install, new_environment
from tests.release import RELEASES
from tests.sites import Site


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_pip_upgrades_a_release(tmp_path, wheel, release):
    venv = new_environment(tmp_path / "venv", f"git+{ROOT.as_uri()}@{release.name}")
    site = Site(tmp_path / "home", venv / "bin/logfile")
    with site.serving():
        site.browser().say("Before")

    install(venv, "--upgrade", wheel)

    assert site.run("--version").strip() == wheel.name.split("-")[1]
    with site.serving():
        site.browser().sign_in().say("After")
        assert site.browser().sees() == ["After", "Before"]
