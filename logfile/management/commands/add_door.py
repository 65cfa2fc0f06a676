from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.files import File
from django.core.management import BaseCommand, CommandError, CommandParser
from django.forms import model_to_dict

from doors.models import Door, Shape
from doors.pages import previews
from doors.uploads import storing
from doors.uploads.forms import DoorForm
from logfile.upkeep import backups


class Command(BaseCommand):
    help = "Publish a game that is one HTML file. A running site shows it at once."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--slug", help="the end of its address; default: from the title")
        parser.add_argument("--title", help="default: the file's <title>")
        for name in ("emoji", "summary", "introduction", "maker"):
            parser.add_argument(f"--{name}")
        parser.add_argument("--how", help="How it works, one point to a line")
        parser.add_argument("--built", metavar="YYYY-MM-DD", help="default: today")
        parser.add_argument("--shape", choices=Shape.values, help=f"default: {Shape.FILL}")
        flag: dict[str, Any] = {"action": "store_true", "default": None}
        parser.add_argument("--hidden", help="keep it from visitors, and print a preview", **flag)
        parser.add_argument(
            "--allow-outside", dest="allows_outside", help="let it load from other sites", **flag
        )
        parser.add_argument("--replace", help="give the door at --slug this file instead", **flag)

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            opened = file.open("rb")
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        with opened:
            backups.upgrade()
            door = door_to_replace(options["slug"]) if replace else Door()
            given = {name: value for name, value in options.items() if value is not None}
            form = DoorForm(model_to_dict(door) | given, {"file": File(opened)}, instance=door)
            for name, errors in form.errors.items():
                raise CommandError(f"{file if name == 'file' else f'--{name}'}: {errors[0]}")
        form.save()
        if form.version and not options["hidden"]:
            storing.publish(door, form.version)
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


def door_to_replace(slug: str | None) -> Door:
    if not slug:
        raise CommandError("--replace needs --slug, to say which door.")
    if door := Door.objects.exclude(digest="").filter(slug=slug.strip("/ ").lower()).first():
        return door
    raise CommandError(f"--slug: no uploaded door is at “{slug}”.")
