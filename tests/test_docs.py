"""Holds the docs to the code."""

import re
from pathlib import Path

import pytest
from django.core.management import get_commands

from doors.archive import KINDS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*/*.md"))]


def documented(pattern, page="owners/settings.md"):
    return set(re.findall(rf"^\| `{pattern}", (ROOT / "docs" / page).read_text(), re.M))


def test_every_setting_is_listed():
    code = "".join(path.read_text() for path in ROOT.glob("logfile/**/*.py"))
    read = re.findall(r'(?:read|read_list|environ\.get)\(\s*"([A-Z_]+)"', code)
    assert documented("([A-Z_]+)`") == set(read)


def test_every_command_is_listed():
    ours = {name for name, app in get_commands().items() if app in ("logfile", "doors.comments")}
    assert documented(r"logfile (\w+)") == ours


def test_every_make_target_is_listed():
    (targets,) = re.findall(r"^\.PHONY: (.*)", (ROOT / "Makefile").read_text(), re.M)
    assert documented(r"make ([\w-]+)", "engineers/testing.md") == set(targets.split())


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_the_export_format_is_listed(kind):
    fields = ", ".join(f"`{name}`" for name in kind.fields)
    assert f"| `{kind.name}` | {fields} |" in (ROOT / "docs/owners/exports.md").read_text()


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(
        r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', page.read_text()
    ):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def test_every_file_that_the_architecture_names_is_there():
    tour = (ROOT / "docs/engineers/architecture.md").read_text().partition("## Routes")[0]
    named = re.findall(r"`([\w/]+(?:/|\.py|\.html))`", tour)
    paths = [
        path
        for top in ["doors", "logfile", "static", "templates"]
        for path in [ROOT / top, *(ROOT / top).rglob("*")]
    ]
    for name in named:
        assert name.startswith("/") or any(path.match(name) for path in paths), name


def test_every_module_of_the_kit_is_listed():
    guide = (ROOT / "docs/engineers/adding-a-door.md").read_text()
    assert [path.name for path in ROOT.glob("static/kit/*") if f"`{path.name}`" not in guide] == []
