"""A broken door stops `serve`, and no other command."""

import shutil

import pytest

from tests.doors.test_broken_doors import TEMPLATE, copy_with_fault
from tests.sites import Site, ready_data_dir

SETTINGS = """from logfile.settings import *
STATICFILES_DIRS = [{folder!r} + "/static"]
TEMPLATES[0]["DIRS"] = [{folder!r} + "/templates"]
"""


def site_with_fault(site, name, content):
    copy_with_fault(site.folder, name, content)
    (site.folder / "broken.py").write_text(SETTINGS.format(folder=str(site.folder)))
    site.env |= {"PYTHONPATH": str(site.folder), "DJANGO_SETTINGS_MODULE": "broken"}
    return site


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (TEMPLATE, None),
        ("static/sheep/main.js", b"export default 1;"),
        ("static/sheep/board.css", b'a { background: url("gone.png"); }'),
    ],
)
def test_the_start_stops_with_one_line(tmp_path, name, content):
    site = site_with_fault(Site(tmp_path), name, content)
    shutil.copytree(ready_data_dir(), site.data_dir)
    assert name.partition("/")[2] in site.fails("serve", "--bind", "127.0.0.1:0")


def test_only_the_deployment_check_minds_and_the_data_can_still_be_saved(tmp_path):
    site = site_with_fault(Site(tmp_path), "static/sheep/main.js", None)
    site.run("migrate")
    site.run("backup")
    site.run("restore", *site.data_dir.glob("backups/*"))
    assert site.bodies() == []
    assert "sheep/main.js" in site.attempt("check", "--deploy").stderr
