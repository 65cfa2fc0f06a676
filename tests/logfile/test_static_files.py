import json
import os

import pytest
from django.core.checks import Error
from django.core.management import CommandError, call_command

from logfile.serving import static_files

FILES = {
    "ducks/main.js": 'import { quack } from "../pond/calls.js";\nquack("from main");\n',
    "pond/calls.js": 'export const quack = (why) => console.log(why, "from calls");\n',
    "ducks/alone.js": "// Loaded by a tag of its own.\nvar alone = 1;\n",
}


@pytest.fixture
def root(tmp_path, settings):
    for name, text in FILES.items():
        (tmp_path / "static" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "static" / name).write_text(text)
    settings.DATA_DIR = tmp_path
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"DIRS": [tmp_path / "templates"]}]
    settings.STATICFILES_DIRS = [tmp_path / "static"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STORAGES = {"staticfiles": {"BACKEND": "logfile.serving.static_files.SiteStorage"}}
    settings.STATIC_ROOT = tmp_path / "root"
    settings.STATIC_ROOT.mkdir()
    return settings.STATIC_ROOT


def collect(*arguments):
    call_command("collectstatic", "--no-input", *arguments, verbosity=0)


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_a_main_script_stands_for_its_modules_and_other_scripts_are_left_alone(root):
    collect()
    hashed = json.loads((root / "staticfiles.json").read_text())["paths"]
    assert sorted(hashed) == ["ducks/alone.js", "ducks/main.js"]
    assert list(root.glob("pond/*")) == []
    assert (root / hashed["ducks/alone.js"]).read_text() == FILES["ducks/alone.js"]
    joined = (root / hashed["ducks/main.js"]).read_text()
    assert joined.index("from calls") < joined.index("from main")


def test_a_dry_run_writes_nothing(root):
    collect("--dry-run")
    assert list(root.iterdir()) == []
    collect()
    collected = contents(root)
    collect("--dry-run")
    assert contents(root) == collected


@pytest.fixture
def collects(root, monkeypatch):
    """Starts as `serve` does, and tells whether that collected the files."""
    monkeypatch.setattr(static_files, "check_doors", list)

    def publish():
        manifest = root / "staticfiles.json"
        if manifest.exists():
            os.utime(manifest, (0, 0))
        static_files.publish()
        return manifest.stat().st_mtime > 0

    return publish


def test_a_start_collects_only_after_a_change(collects, root, tmp_path, settings, monkeypatch):
    def edit_with_the_same_size_and_time():
        path = tmp_path / "static/pond/calls.js"
        before = path.stat()
        path.write_text(path.read_text().replace("calls", "ducks"))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    (tmp_path / "templates").mkdir()
    assert (collects(), collects()) == (True, False)
    for change in [
        edit_with_the_same_size_and_time,
        (tmp_path / "static/own.css").touch,
        (tmp_path / "static/own.css").unlink,
        (tmp_path / "templates/own.html").touch,
        next(root.glob("ducks/alone.*.js")).unlink,
        lambda: setattr(settings, "STATIC_URL", "/games/static/"),
        lambda: monkeypatch.setattr(static_files, "version", lambda library: "99"),
        lambda: monkeypatch.setattr(static_files, "PACKAGES", static_files.PACKAGES[1:]),
    ]:
        change()
        assert (collects(), collects()) == (True, False)
    hashed = json.loads((root / "staticfiles.json").read_text())["paths"]
    assert "from ducks" in (root / hashed["ducks/main.js"]).read_text()
    assert (root / hashed["ducks/alone.js"]).exists()


def test_a_broken_door_stops_every_start(collects, monkeypatch):
    monkeypatch.setattr(static_files, "check_doors", lambda: [Error("it is broken")])
    for _ in range(2):
        with pytest.raises(CommandError, match="it is broken"):
            collects()


def test_what_the_first_release_collected_is_cleared_and_the_owners_files_stay(collects, tmp_path):
    old = ["staticfiles.json", "site.0123456789ab.css", "kit/main.0123456789ab.js.gz"]
    (tmp_path / "static/kit").mkdir()
    for name in old:
        (tmp_path / "static" / name).touch()
    collects()
    assert sorted(path.name for path in (tmp_path / "static").iterdir()) == ["ducks", "pond"]
