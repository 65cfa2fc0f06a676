"""How static files are collected: hashed, compressed, and each game as one script."""

import hashlib
import re
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

import doors
from doors.assets import sources
from doors.assets.joiner.minifier import minify

# What libraries ship and no page of ours loads. Compressing it would triple the first start.
UNUSED = ["select2", "xregexp.js", "jquery.js", "gis", "ext", "htmax-*", "htmx-4*", "htmx-2.js"]
HASHED = re.compile(r"\.[0-9a-f]{12}(\.|$)")
ENTRY = re.compile(r"[^/]+/main\.js")
SHEET = re.compile(r"[^/]+/[^/]+\.css")
LIBRARIES = ["brotli", "django", "rjsmin", "tree-sitter", "tree-sitter-javascript", "whitenoise"]


def digest_of_sources() -> str:
    """Of all that shapes the collection or can break a door. By content, since file times lie."""
    static = [
        (name, Path(storage.path(name)))
        for finder in finders.get_finders()
        for name, storage in finder.list(["*~", ".*", *UNUSED])
    ]
    templates = [file for folder in settings.TEMPLATES[0]["DIRS"] for file in files_in(folder)]
    packages = [settings.PACKAGE_DIR, *doors.__path__]
    code = [file for folder in packages for file in files_in(folder, "*.py")]
    # The sort is stable, so the owner's file stays ahead of the one that it replaces.
    files = sorted([*static, *templates, *code], key=lambda file: file[0])
    return digest([settings.STATIC_URL, *map(version, LIBRARIES)], files)


def digest_of_collection() -> str:
    return digest([], sorted(files_in(settings.STATIC_ROOT)))


def files_in(folder: str | Path, pattern: str = "*") -> list[tuple[str, Path]]:
    paths = filter(Path.is_file, Path(folder).rglob(pattern))
    return [(str(path.relative_to(folder)), path) for path in paths]


def digest(words: list[str], files: list[tuple[str, Path]]) -> str:
    contents = [(name, hashlib.sha256(path.read_bytes()).digest()) for name, path in files]
    return hashlib.sha256(ascii([words, contents]).encode()).hexdigest()


def collect() -> None:
    """The manifest is written last. Without one, any of the files may have been cut short."""
    clear_old_collection(settings.DATA_DIR / "static")
    manifest = settings.STATIC_ROOT / SiteStorage.manifest_name
    options = {"interactive": False, "verbosity": 0, "ignore_patterns": UNUSED}
    try:
        call_command("collectstatic", clear=not manifest.exists(), **options)
    except OSError:
        manifest.unlink(missing_ok=True)
        raise


def serve_uncollected() -> None:
    """From their sources, unjoined and uncompressed, which needs no room on the disk."""
    plain = "django.contrib.staticfiles.storage.StaticFilesStorage"
    settings.STORAGES["staticfiles"]["BACKEND"] = plain
    settings.STATIC_ROOT, settings.WHITENOISE_USE_FINDERS = None, True


def clear_old_collection(folder: Path) -> None:
    """The first release collected into the folder that is now the owner's. Theirs have no hash."""
    manifest = folder / "staticfiles.json"
    if not manifest.exists():
        return
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_file() and HASHED.search(path.name):
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    manifest.unlink()


class SiteStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        """Publish each `<folder>/main.js` with its imports joined in, in place of those modules.

        One hash then covers a whole game, so a new release cannot load a stale module, and a
        phone makes one request instead of a chain of them. A door's stylesheets are joined too.
        """
        if options.get("dry_run"):
            return
        entries = [name for name in paths if ENTRY.fullmatch(name)]
        for name in {name for entry in entries for name in sources.modules(entry)}:
            paths.pop(name, None)
            self.delete(name)
        joined = {entry: minify(sources.script(entry)) for entry in entries}
        joined |= {name: sources.stylesheet(name) for name in paths if SHEET.fullmatch(name)}
        for name, text in joined.items():
            with self.open(name, "wb") as file:
                file.write(text.encode())
            paths[name] = (self, name)
        for name, hashed_name, outcome in super().post_process(paths, **options):
            if isinstance(outcome, Exception):
                raise sources.SourceError(f"{name} cannot be published: {outcome}")
            yield name, hashed_name, outcome

    def compress_files(self, paths: set[str]) -> Iterator[tuple[str, str]]:
        # A hashed name never changes its content, so a restart need not compress it again.
        yield from super().compress_files({name for name in paths if not self.exists(f"{name}.gz")})
