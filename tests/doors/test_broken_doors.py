"""A door that cannot be served is one line at start-up, which names the file."""

import shutil
from pathlib import Path

import pytest

from doors.checks import check_doors

ROOT = Path(__file__).parents[2]
TEMPLATE = "templates/doors/sheep/door.html"
EXTENDS = b'{% extends "doors/furniture.html" %}'
FAULTS = [
    (TEMPLATE, None),
    (TEMPLATE, b"{% if %}"),
    (TEMPLATE, b"caf\xe9"),
    (TEMPLATE, EXTENDS + b'{% block game %}{% url "nowhere" %}{% endblock %}'),
    ("templates/doors/sheep/settings.html", None),
    ("static/sheep/spec.json", None),
    ("static/sheep/spec.json", b'{"points": 3,}'),
    ("static/sheep/spec.json", b'{"points": NaN}'),
    ("static/sheep/main.js", None),
    ("static/sheep/main.js", b"const = ;"),
    ("static/sheep/rules/game.js", None),
    ("static/sheep/rules/game.js", b"// caf\xe9"),
    ("static/sheep/board.css", b"/* caf\xe9 */"),
]


def copy_with_fault(folder, name, content):
    for part in ("static", "templates"):
        shutil.copytree(ROOT / part, folder / part)
    if content is None:
        (folder / name).unlink()
    else:
        (folder / name).write_bytes(content)


def test_our_doors_pass():
    assert check_doors() == []


@pytest.mark.parametrize(("name", "content"), FAULTS)
def test_the_check_names_the_file(tmp_path, settings, name, content):
    copy_with_fault(tmp_path, name, content)
    settings.STATICFILES_DIRS = [tmp_path / "static"]
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"DIRS": [tmp_path / "templates"]}]
    (fault,) = check_doors()
    assert name.partition("/")[2] in fault.msg
