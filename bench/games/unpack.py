"""Run inside the site: adds each ZIP as a door, and writes its files out for the plain server."""

import io
import sys
from pathlib import Path, PurePosixPath

from django.core.management import CommandError, call_command

from doors.models import Door
from doors.uploads import contents


def add_all(zips: dict[str, str], plain: str) -> None:
    for slug, path in zips.items():
        try:
            call_command("add_door", path, slug=slug, stdout=io.StringIO())
        except CommandError as error:
            sys.stdout.write(f"{Path(path).stem}: refused. {error}\n")
            continue
        version = Door.objects.get(slug=slug).versions.get()
        for file in version.files.all():
            copy = Path(plain, slug, file.path)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(b"".join(contents.read(file.content_id)))
        first_page = PurePosixPath(slug, version.first_page)
        Path(plain, f"{slug}.first-page").symlink_to(first_page)
