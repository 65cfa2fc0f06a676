"""The package, installed as an owner would into an environment that has nothing else."""

import subprocess
import sys
from pathlib import Path

import pytest

from doors.registry import DOORS
from tests.clients import soup
from tests.sites import Site

ROOT = Path(__file__).parents[2]


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def repository(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, repository])
def test_it_serves_the_whole_site_from_anywhere(tmp_path, source):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    pins = ["--constraint", ROOT / "constraints.txt"]
    subprocess.run([venv / "bin/pip", "install", "--quiet", *pins, source(tmp_path)], check=True)
    home = tmp_path / "home"
    site = Site(home, venv / "bin/logfile", LOGFILE_DATA_DIR="", HOME=str(home))

    with site.serving():
        browser = site.browser().sign_in()
        browser.remove(browser.say("hello"))
        for url in ["/", "/admin/comments/comment/", *(f"/{slug}/" for slug in DOORS)]:
            page = browser.get(url)
            assert page.status_code == 200
            for asset in soup(page).select("script[src], link[href]"):
                assert browser.get(asset.get("src") or asset["href"]).status_code == 200
        for slug in DOORS:
            assert browser.get(f"/{slug}/download/").status_code == 200

    assert list(home.rglob("db.sqlite3"))
    assert not list(venv.rglob("db.sqlite3"))
