"""What the owner arranges in the admin: doors, their versions and the about page."""

import gzip
import re
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils import timezone

from doors.comments.database.ids import new_version
from doors.comments.text import validate_plain
from doors.registry import DOORS

ROUTES = {"about", "admin", "healthz", "static", "favicon.ico", "robots.txt", "sitemap.xml"}
PATH_LIMIT = 500


def validate_slug(slug: str) -> None:
    if slug in ROUTES:
        raise ValidationError(f"“{slug}” is one of the site's own routes. Choose another slug.")
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", slug):
        raise ValidationError(
            f"“{slug}” cannot be a slug. Use a to z, digits and hyphens, such as “my-game”."
        )


def plain_line(limit: int, **options: Any) -> "models.CharField[str, str]":
    return models.CharField(max_length=limit, blank=True, validators=[validate_plain], **options)


def plain_text(name: str, **options: Any) -> "models.TextField[str, str]":
    return models.TextField(
        name, max_length=5000, blank=True, validators=[validate_plain], **options
    )


class Shape(models.TextChoices):
    FILL = "fill", "As large as the screen"
    WIDE = "wide", "Wide, 16 by 9"
    LANDSCAPE = "landscape", "Landscape, 4 by 3"
    SQUARE = "square", "Square"
    PORTRAIT = "portrait", "Portrait, 3 by 4"
    TALL = "tall", "Tall, 9 by 16"


class Door(models.Model):
    """An uploaded door. A built-in one has a row too, for its place and whether it is hidden."""

    slug = models.CharField(primary_key=True, max_length=50, validators=[validate_slug])
    position = models.PositiveIntegerField(default=0, editable=False)
    hidden = models.BooleanField(
        default=False, help_text="Visitors get a 404. You can preview it, and its comments stay."
    )
    # Of the version in play, and empty for a built-in door.
    digest = models.CharField(max_length=64, blank=True, editable=False)
    title = plain_line(100, help_text="If left empty, the title in the file.")
    emoji = plain_line(16, help_text="For the window in its door.")
    summary = plain_line(200, help_text="A line for the front page and for link previews.")
    introduction = plain_text("introduction")
    maker = plain_line(100, help_text="If left empty, the site's maker.")
    how = plain_text("how it works", help_text="One point to a line.")
    built = models.DateField("build date", default=timezone.localdate)
    shape = models.CharField(max_length=10, choices=Shape, default=Shape.FILL)
    allows_outside = models.BooleanField(
        "let it load from other sites",
        default=False,
        help_text="For outside fonts, scripts or servers, which then see your visitors.",
    )
    needs_threads = models.BooleanField(
        "it needs threads", default=False, help_text="For a build that uses SharedArrayBuffer."
    )
    offers_download = models.BooleanField(
        "offer it as a download", default=True, help_text="The file as you uploaded it."
    )
    # The digest of a `Content`, or empty.
    cover = models.CharField(max_length=64, blank=True, editable=False)

    script = "player/main.js"
    template = "doors/uploaded.html"

    class Meta:
        ordering = ["position", "slug"]

    def __str__(self) -> str:
        return DOORS[self.slug].title if self.is_built_in else self.title or self.slug

    def get_absolute_url(self) -> str:
        return reverse("door", args=[self.slug])

    @property
    def is_built_in(self) -> bool:
        return not self.digest and self.slug in DOORS

    @property
    def points(self) -> list[str]:
        """The lines of How it works. The page gives each a bullet, so a typed one is dropped."""
        lines = filter(str.strip, self.how.splitlines())
        return [re.sub(r"^\s*[-*•]\s+", "", line) for line in lines]

    @property
    def files(self) -> "models.Manager[Version]":
        """The older name of `versions`."""
        return self.versions


class Content(models.Model):
    """A file's bytes, stored once however many versions hold them. See `uploads.contents`."""

    # SHA-256.
    digest = models.CharField(primary_key=True, max_length=64)
    size = models.PositiveIntegerField()
    stored = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.digest


class Chunk(models.Model):
    """A piece of a content, small enough to hold in memory and to write between two posts."""

    SIZE = 1024 * 1024

    content = models.ForeignKey(Content, models.CASCADE, related_name="chunks", db_index=False)
    number = models.PositiveIntegerField()
    data = models.BinaryField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["content", "number"], name="one_chunk")]

    def __str__(self) -> str:
        return f"Chunk {self.number} of {self.content_id}"


class Version(models.Model):
    """One upload of a door's game."""

    door = models.ForeignKey(Door, models.CASCADE, related_name="versions")
    # These three are of the upload as it came, which is a `Content` too.
    digest = models.CharField(max_length=64)
    name = plain_line(200)
    size = models.PositiveIntegerField()
    uploaded = models.DateTimeField(default=timezone.now)
    # When it last went into play. None for a draft.
    published = models.DateTimeField(null=True, blank=True)
    note = plain_text("what is new")
    first_page = models.CharField(max_length=PATH_LIMIT, default="index.html")

    # For programs written against 1.0.0, as `gzipped` is. Nothing is guessed any more.
    needs = ""

    class Meta:
        # A PostgreSQL backup is made and restored by the names of today's tables.
        db_table = "doors_gamefile"
        ordering = ["-uploaded"]
        constraints = [models.UniqueConstraint(fields=["door", "digest"], name="one_copy_a_door")]

    def __str__(self) -> str:
        return self.name

    @property
    def gzipped(self) -> bytes:
        chunks = Chunk.objects.filter(content=self.digest).order_by("number")
        return gzip.compress(b"".join(chunks.values_list("data", flat=True)), 6, mtime=0)


GameFile = Version


class VersionFile(models.Model):
    version = models.ForeignKey(Version, models.CASCADE, related_name="files", db_index=False)
    # Within the game's folder, with forward slashes, in Unicode's composed form (NFC).
    path = models.CharField(max_length=PATH_LIMIT)
    content = models.ForeignKey(Content, models.PROTECT, related_name="files")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["version", "path"], name="one_file_a_path")]

    def __str__(self) -> str:
        return self.path


class PlayCount(models.Model):
    door = models.ForeignKey(Door, models.CASCADE, related_name="plays", db_index=False)
    day = models.DateField()
    count = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["door", "day"], name="one_count_a_day")]

    def __str__(self) -> str:
        return f"{self.door_id}, {self.day}: {self.count}"


class About(models.Model):
    """One row at most."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    words = plain_text("your own words", help_text="Plain text. Web addresses become links.")
    contact = plain_line(200, help_text="A mail address, a web address or any other line.")

    class Meta:
        verbose_name = verbose_name_plural = "about page"

    def __str__(self) -> str:
        return "About page"

    def get_absolute_url(self) -> str:
        return reverse("about")


class Revision(models.Model):
    """One row, whose number changes with any of the above. It tells each worker to read again."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    number = models.BigIntegerField(default=new_version)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.number)
