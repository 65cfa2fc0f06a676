"""Games made and stored without the admin."""

import io
import zipfile

from django.core.files.base import ContentFile
from PIL import Image

from doors.models import Chunk, Door, Version
from doors.uploads import contents, storing, unpacking

PAGE = b"<!doctype html><title>Snake</title><script src=js/game.js></script>"
FILES = {"index.html": PAGE, "js/game.js": b"go()" * 50, "empty": b""}


def zipped(files=FILES, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as opened:
        for name, content in files.items():
            opened.writestr(
                zipfile.ZipInfo(name) if isinstance(name, str) else name, content, method
            )
    return archive.getvalue()


def picture(size=(40, 30), kind="PNG", mode="RGB", **options):
    Image.new(mode, size).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def opened(content, name="game.zip", first_page=""):
    return unpacking.open_game(ContentFile(content, name), first_page)


def draft(slug, content=PAGE, name="game.html", **options):
    door = Door.objects.filter(slug=slug).first() or Door(slug=slug, title=slug.title())
    return storing.add_version(door, opened(content, name), **options)


def publish(slug, *arguments, **options):
    version = draft(slug, *arguments, **options)
    storing.publish(version.door, version)
    return version


def stored(digest):
    return b"".join(contents.read(digest))


def upload_in_play(slug):
    return stored(Door.objects.get(slug=slug).digest)


def files_of(version):
    return {file.path: stored(file.content_id) for file in version.files.all()}


def damage_games(**which):
    Chunk.objects.filter(content__in=Version.objects.filter(**which).values("digest")).update(
        data=b"GOAT"
    )
