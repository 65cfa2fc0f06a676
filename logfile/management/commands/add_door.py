from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.core.management import BaseCommand, CommandError, CommandParser

from doors.models import Door, Shape
from doors.pages import previews
from doors.uploads import covers, old_comments, storing
from doors.uploads.forms import DoorForm
from logfile.upkeep import backups


class Command(BaseCommand):
    help = "Publish a game: a ZIP, a folder or one HTML file. A running site shows it at once."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", type=Path, metavar="PATH")
        add("--slug", help="the end of its address; default: from the title")
        add("--title", help="default: the first page's <title>")
        add("--first-page", metavar="PAGE", help="default: index.html, or the only page")
        add("--cover", type=Path, metavar="PICTURE", help="of up to 5 MB")
        for name in ("emoji", "summary", "introduction", "maker"):
            add(f"--{name}")
        add("--how", help="How it works, one point to a line")
        add("--note", help="what is new in this version")
        add("--built", metavar="YYYY-MM-DD", help="default: today")
        add("--shape", choices=Shape.values, help=f"default: {Shape.FILL}")
        add(
            "--old-comments",
            choices=old_comments.Choice.values,
            default=old_comments.Choice.KEEP,
            help="what becomes of comments that the slug already has; default: keep",
        )
        on: dict[str, Any] = {"action": "store_true", "default": None}
        off = on | {"action": "store_false"}
        add("--hidden", help="keep it from visitors, and print a preview", **on)
        add("--allow-outside", dest="allows_outside", help="let it load from other sites", **on)
        add("--threads", dest="needs_threads", help="it needs SharedArrayBuffer", **on)
        add("--no-download", dest="offers_download", help="do not offer it as a download", **off)
        add("--replace", help="make it a new version of the door at --slug", **on)

    def handle(self, *args: Any, file: Path, cover: Path | None, **options: Any) -> None:
        try:
            file.stat()
            files = {"file": file, "cover": cover and read_cover(cover)}
        except OSError as error:
            raise CommandError(f"Cannot read {error.filename}: {error.strerror}.") from None
        backups.upgrade()
        door = door_to_replace(options["slug"]) if options["replace"] else Door()
        is_hidden = options["hidden"] or door.hidden
        given = {name: value for name, value in options.items() if value is not None}
        form = DoorForm(given, files, instance=door, is_draft=False)
        for name, errors in form.errors.items():
            what = file if name == "file" else f"--{name.replace('_', '-')}"
            raise CommandError(f"{what}: {errors[0]}")
        form.save()
        if is_hidden:
            door.hidden = True
            storing.save(door)
        # A hidden door that never had a version published has this one in play, as a draft.
        if form.version and (storing.has_published(door) or not is_hidden):
            storing.publish(door, form.version)
        self.report(door)

    def report(self, door: Door) -> None:
        if not User.objects.exists():
            self.stdout.write(
                f"`serve` has not served from {settings.DATA_DIR} yet. If your site is elsewhere, "
                "run this again with its LOGFILE_DATA_DIR and DATABASE_URL."
            )
        address = f"{settings.LOGFILE_ORIGIN}{door.get_absolute_url()}"
        if door.hidden:
            self.stdout.write(
                f"{door} is hidden. Preview: {address}{previews.query_for(door.slug)}"
            )
        else:
            self.stdout.write(f"{door} is at {address}")


def read_cover(path: Path) -> "ContentFile[bytes]":
    with path.open("rb") as file:
        return ContentFile(file.read(covers.SIZE_LIMIT + 1), path.name)


def door_to_replace(slug: str | None) -> Door:
    if not slug:
        raise CommandError("--replace needs --slug, to say which door.")
    if door := Door.objects.exclude(digest="").filter(slug=slug.strip("/ ").lower()).first():
        return door
    raise CommandError(f"--slug: no uploaded door is at “{slug}”.")
