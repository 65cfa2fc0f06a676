"""Holds the sound files of a refused form on this machine, so that they need not be sent again."""

import re
import shutil
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

LIFETIME_SECONDS = 60 * 60
TICKET = re.compile(r"([0-9a-f]{32})/(.+)")


def folder() -> Path:
    return Path(settings.DATA_DIR, "kept-uploads")


def keep(request: HttpRequest, fields: Collection[str]) -> dict[str, dict[str, str]]:
    """By field, a file's name and the ticket that the form sends back as `kept-<field>`."""
    folder().mkdir(exist_ok=True)
    kept = {}
    for field in request.FILES.keys() & fields:
        file, path = request.FILES.getlist(field)[-1], folder() / uuid4().hex
        file.seek(0)
        with path.open("wb") as copy:
            shutil.copyfileobj(file, copy)
        kept[field] = {"name": str(file.name), "ticket": f"{path.name}/{file.name}"}
    return kept


def restore(request: HttpRequest) -> set[str]:
    """Puts kept files among the request's own. Gives the fields whose file is gone."""
    lost = set()
    for field in ("file", "cover"):
        if not (ticket := TICKET.fullmatch(request.POST.get(f"kept-{field}", ""))):
            continue
        path = folder() / ticket[1]
        try:
            if field not in request.FILES:
                size = path.stat().st_size
                request.FILES[field] = UploadedFile(path.open("rb"), ticket[2], size=size)
        except FileNotFoundError:
            lost.add(field)
        # An open file can still be read once it is deleted.
        path.unlink(missing_ok=True)
    delete_abandoned()
    return lost


def delete_abandoned() -> None:
    for path in folder().glob("*"):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - LIFETIME_SECONDS:
                path.unlink()
