"""Publishes static files: hashed, compressed, each game as one script, and only when changed."""

import hashlib
import logging
import re
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import CommandError, call_command
from django.template import Engine
from whitenoise.storage import CompressedManifestStaticFilesStorage

import doors
from doors.assets import sources
from doors.assets.joiner.minifier import minify
from doors.checks import check_doors
from logfile.data_dir import text_if_any, unless_disk_is_full
from logfile.database import locks

# What libraries ship and no page of ours loads. Compressing it would triple the first start.
UNUSED = ["select2", "xregexp.js", "jquery.js", "gis", "ext", "htmax-*", "htmx-4*", "htmx-2.js"]
HASHED = re.compile(r"\.[0-9a-f]{12}(\.|$)")
ENTRY = re.compile(r"[^/]+/main\.js")
SHEET = re.compile(r"[^/]+/[^/]+\.css")
PACKAGES = [settings.PACKAGE_DIR, Path(doors.__file__).parent]
LIBRARIES = ["brotli", "django", "rjsmin", "tree-sitter", "tree-sitter-javascript", "whitenoise"]

logger = logging.getLogger(__name__)


def publish() -> None:
    """Stops at a broken door. Does nothing if the last collection still stands."""
    note = settings.DATA_DIR / "static-cache.digest"
    with unless_disk_is_full(), locks.file_lock(settings.DATA_DIR / "start.lock", wait=True):
        made_from = digest_of_sources()
        if text_if_any(note) != f"{made_from} {digest(files_in(settings.STATIC_ROOT))}":
            # In a process of its own, or every worker would inherit the 35 MB that it takes.
            with ProcessPoolExecutor(1, get_context("fork")) as child:
                child.submit(collect).result()
                child.submit(require_whole_doors).result()
            note.write_text(f"{made_from} {digest(files_in(settings.STATIC_ROOT))}")
        return
    logger.warning("The disk is full, so static files are served unpacked until the next start.")
    serve_uncollected()
    require_whole_doors()


def require_whole_doors() -> None:
    for fault in check_doors():
        raise CommandError(fault.msg)


def digest_of_sources() -> str:
    """Of all that shapes the collection or can break a door. By content, since file times lie."""
    files = [
        (name, Path(storage.path(name)))
        for finder in finders.get_finders()
        for name, storage in finder.list(["*~", ".*", *UNUSED])
    ]
    for folder in Engine.get_default().dirs:
        files += files_in(folder)
    for package in PACKAGES:
        files += files_in(package, "*.py")
    return digest(files, settings.STATIC_URL, *map(version, LIBRARIES))


def files_in(folder: str | Path, pattern: str = "[!.]*") -> list[tuple[str, Path]]:
    paths = filter(Path.is_file, Path(folder).rglob(pattern))
    return [(str(path.relative_to(folder)), path) for path in paths]


def digest(files: list[tuple[str, Path]], *words: str) -> str:
    # By name alone, so that the owner's file stays ahead of the one that it replaces.
    in_order = sorted(files, key=lambda file: file[0])
    contents = [(name, hashlib.sha256(path.read_bytes()).digest()) for name, path in in_order]
    return hashlib.sha256(ascii([contents, words]).encode()).hexdigest()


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
