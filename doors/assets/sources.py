"""A game's static files: its numbers, its styles and its modules joined as one."""

import json
import posixpath
import re
from pathlib import Path
from typing import Any, NoReturn

from django.contrib.staticfiles import finders
from django.core.exceptions import SuspiciousFileOperation

from doors.assets.joiner import linking
from doors.assets.joiner.module import SourceError as SourceError
from doors.registry import BuiltInDoor

OWNERS_STYLESHEET = "own.css"
CSS_IMPORT = re.compile(r'^@import "\./(styles/[\w-]+\.css)";$', re.MULTILINE)


def path_of(name: str) -> Path:
    try:
        found = finders.find(name)
    except SuspiciousFileOperation:
        found = None
    if found is None:
        raise SourceError(f"{name} is not among the static files")
    return Path(found)


def read(name: str) -> str:
    try:
        return path_of(name).read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise SourceError(f"{name} cannot be read: {error}") from None


def spec(door: BuiltInDoor) -> Any:
    name = f"{door.slug}/spec.json"
    try:
        return json.loads(read(name), parse_constant=refuse_constant)
    except ValueError as error:
        raise SourceError(f"{name} is not JSON: {error}") from None


def refuse_constant(constant: str) -> NoReturn:
    raise ValueError(f"a browser cannot read {constant}")


def stylesheets(door: BuiltInDoor) -> list[str]:
    # The owner's data directory may have a folder by the same name.
    folders = map(Path, finders.find(door.slug, find_all=True))
    return sorted({f"{door.slug}/{path.name}" for each in folders for path in each.glob("*.css")})


def owners_stylesheets() -> list[str]:
    return [OWNERS_STYLESHEET] if finders.find(OWNERS_STYLESHEET) else []


def stylesheet(name: str) -> str:
    """The sheet, with the parts that it imports from `styles/` in their places."""
    folder = posixpath.dirname(name)
    return CSS_IMPORT.sub(lambda part: read(posixpath.join(folder, part[1])), read(name))


def modules(entry: str) -> dict[str, str]:
    """The text of `entry` and of all it imports, by name, each after its own imports."""
    return {name: module.text for name, module in linking.in_order(entry, read).items()}


def script(entry: str) -> str:
    """One readable script: the modules in order, less `import` and `export`."""
    return linking.join(linking.in_order(entry, read))
