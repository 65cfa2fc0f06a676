"""What the owner arranges in the admin: doors, their files and the about page."""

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
    # Of the file in play, and empty for a built-in door.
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


class GameFile(models.Model):
    """A door keeps two: the one in play, and the one before it, for Undo."""

    door = models.ForeignKey(Door, models.CASCADE, related_name="files")
    # SHA-256 of the bytes as uploaded.
    digest = models.CharField(max_length=64)
    name = plain_line(200)
    size = models.PositiveIntegerField()
    uploaded = models.DateTimeField(default=timezone.now)
    # The other files that it names, one to a line.
    needs = models.TextField(blank=True)
    # Last, so that SQLite reads the other columns without walking through it.
    gzipped = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["door", "digest"], name="one_copy_a_door")]

    def __str__(self) -> str:
        return self.name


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
