"""Imports point one way, and each kind of code keeps to its place."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
APP = ROOT / "doors/comments"


def test_imports_point_down():
    linter = Path(sys.executable).with_name("lint-imports")
    result = subprocess.run([linter, "--no-cache"], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_the_apps_scripts_and_templates_use_nothing_of_the_sites():
    scripts = "".join(path.read_text() for path in APP.rglob("*.js"))
    assert re.findall(r'from "\.\./.*', scripts) == []
    templates = "".join(path.read_text() for path in APP.rglob("*.html"))
    used = re.findall(r"""{% (?:extends|include|static) ["'](\w+)""", templates)
    assert set(used) == {"comments", "admin", "django_htmx"}


def test_only_the_database_package_writes_sql():
    writes_sql = re.compile(
        r"\.cursor\(|\.raw\(|RawSQL|\.extra\(|\b(SELECT|INSERT INTO|DELETE FROM) "
    )
    modules = [path for path in ROOT.glob("doors/**/*.py") if writes_sql.search(path.read_text())]
    # The archive reads and writes files that are databases, but none of them is the site's.
    assert {path.parent for path in modules if "archive" not in path.parts} == {APP / "database"}
