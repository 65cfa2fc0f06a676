"""Finds a broken door before a visitor does. `serve` and `check --deploy` run this."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core import checks
from django.template import TemplateDoesNotExist, TemplateSyntaxError
from django.template.loader import get_template, render_to_string

from doors.assets import sources
from doors.pages.views import door_context
from doors.registry import DOORS, BuiltInDoor


def check_doors(**kwargs: Any) -> list[checks.CheckMessage]:
    faults = list(check_owners_templates())
    for door in DOORS.values():
        try:
            sources.script(door.script)
            for name in sources.stylesheets(door):
                sources.stylesheet(name)
            check_template(door)
        except sources.SourceError as error:
            faults.append(checks.Error(" ".join(str(error).split()), id="doors.E001"))
    return faults


def check_owners_templates() -> Iterator[checks.CheckMessage]:
    folder = settings.DATA_DIR / "templates"
    for path in sorted(folder.rglob("[!.]*.html")):
        try:
            get_template(str(path.relative_to(folder)))
        except (TemplateSyntaxError, OSError, UnicodeDecodeError) as error:
            fault = " ".join(f"{path} cannot be used: {error}".split())
            yield checks.Error(fault, id="doors.E002")


def check_template(door: BuiltInDoor) -> None:
    # The download's frame, because the page's needs the database.
    context = door_context(door) | {"frame": "doors/download.html"}
    try:
        render_to_string(door.template, context)
    except TemplateDoesNotExist as error:
        wanted_by = "" if str(error) == door.template else f", which {door.template} needs,"
        raise sources.SourceError(f"{error}{wanted_by} is not among the templates") from None
    except Exception as error:  # A tag or a filter can raise anything.
        raise sources.SourceError(f"{door.template} cannot be rendered: {error}") from None
