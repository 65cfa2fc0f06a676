"""A program written against a release keeps working. Never edit what a release's folder holds."""

import tomllib

import pytest
from django.template import Context, Template
from packaging.version import Version

from doors.registry import DOORS
from tests.release import RELEASES, recording
from tests.release.names import arguments_of, find


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


def test_the_packages_version_is_above_it(release):
    project = tomllib.loads((release.parents[2] / "pyproject.toml").read_text())["project"]
    assert Version(project["version"]) > Version((release / "version").read_text())


def test_each_public_name_still_takes_its_arguments(release):
    for name, arguments in recording(release / "python-names.json").items():
        now, then = arguments_of(find(name)) or [], arguments or []
        assert len(now) >= len(then), name
        assert all(new in (old, f"{old}=") for old, new in zip(then, now, strict=False)), name
        assert all(added.endswith("=") for added in now[len(then) :]), name


def test_an_owners_script_prints_what_it_did(new_site, release):
    site = new_site()
    site.run("migrate")
    printed = site.run("shell", "-v0", input=(release / "owner_script.py").read_text())
    assert printed == (release / "owner_script.out").read_text()


@pytest.mark.parametrize("frame", ["doors/page.html", "doors/download.html"])
def test_a_doors_template_still_fills_its_blocks(db, frame):
    blocks = ["title", "assets", "masthead", "intro", "byline", "credit", "how", "game", "closing"]
    filled = "".join(f"{{% block {name} %}}[{name}]{{% endblock %}}" for name in [*blocks, "end"])
    template = Template('{% extends "doors/furniture.html" %}' + filled)
    page = template.render(Context({"frame": frame, "door": DOORS["roundup"], "spec": {}}))
    assert [name for name in [*blocks, "end"] if f"[{name}]" not in page] == []
