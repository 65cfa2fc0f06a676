"""Each of a door's files becomes a published version, which holds it as index.html."""

import gzip
import zlib
from contextlib import suppress
from typing import Any

import django.utils.timezone
from django.db import migrations, models

import doors.comments.text

CHUNK_SIZE = 1024 * 1024


def move_files_into_contents(apps: Any, schema_editor: Any) -> None:
    versions, contents = (
        apps.get_model("doors", name).objects.using(schema_editor.connection.alias)
        for name in ("Version", "Content")
    )
    # One at a time, since each can be 20 MB.
    for pk in list(versions.values_list("pk", flat=True)):
        version = versions.get(pk=pk)
        page, is_whole = bytes(version.gzipped), False
        # A damaged one moves as it is, and goes on being reported.
        with suppress(EOFError, gzip.BadGzipFile, zlib.error):
            page, is_whole = gzip.decompress(page), True
        content, is_new = contents.get_or_create({"size": version.size}, digest=version.digest)
        if is_new or is_whole:
            content.chunks.all().delete()
            for number, start in enumerate(range(0, len(page), CHUNK_SIZE)):
                content.chunks.create(number=number, data=page[start : start + CHUNK_SIZE])
        version.files.create(path="index.html", content=content)
    versions.update(published=models.F("uploaded"))
    # PostgreSQL alters no table while checks of its rows are pending.
    schema_editor.connection.check_constraints()


def automatic_id() -> tuple[str, Any]:
    return "id", models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


def owner(name: str, related_name: str) -> tuple[str, Any]:
    return name, models.ForeignKey(
        f"doors.{name}", models.CASCADE, related_name=related_name, db_index=False
    )


def unique(name: str, *fields: str) -> dict[str, Any]:
    constraint = models.UniqueConstraint(fields=fields, name=name)
    return {"default_permissions": (), "constraints": [constraint]}


class Migration(migrations.Migration):
    dependencies = [("doors", "0001_initial")]

    operations = [
        migrations.AddField(
            "door", "cover", models.CharField(blank=True, editable=False, max_length=64)
        ),
        migrations.AddField(
            "door",
            "needs_threads",
            models.BooleanField(
                "it needs threads",
                default=False,
                help_text="For a build that uses SharedArrayBuffer.",
            ),
        ),
        migrations.AddField(
            "door",
            "offers_download",
            models.BooleanField(
                "offer it as a download", default=True, help_text="The file as you uploaded it."
            ),
        ),
        migrations.AlterModelTable("gamefile", "doors_gamefile"),
        migrations.RenameModel("GameFile", "Version"),
        migrations.AlterModelOptions("version", {"ordering": ["-uploaded"]}),
        migrations.AlterField(
            "version",
            "door",
            models.ForeignKey("doors.door", models.CASCADE, related_name="versions"),
        ),
        migrations.AddField("version", "published", models.DateTimeField(blank=True, null=True)),
        migrations.CreateModel(
            "Content",
            [
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("size", models.PositiveIntegerField()),
                ("stored", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            {"default_permissions": ()},
        ),
        migrations.CreateModel(
            "Chunk",
            [
                automatic_id(),
                owner("content", "chunks"),
                ("number", models.PositiveIntegerField()),
                ("data", models.BinaryField()),
            ],
            unique("one_chunk", "content", "number"),
        ),
        migrations.CreateModel(
            "VersionFile",
            [
                automatic_id(),
                owner("version", "files"),
                ("path", models.CharField(max_length=500)),
                (
                    "content",
                    models.ForeignKey("doors.content", models.PROTECT, related_name="files"),
                ),
            ],
            unique("one_file_a_path", "version", "path"),
        ),
        migrations.CreateModel(
            "PlayCount",
            [
                automatic_id(),
                owner("door", "plays"),
                ("day", models.DateField()),
                ("count", models.PositiveIntegerField(default=0)),
            ],
            unique("one_count_a_day", "door", "day"),
        ),
        migrations.RunPython(move_files_into_contents),
        migrations.RemoveField("version", "gzipped"),
        migrations.RemoveField("version", "needs"),
        migrations.AddField(
            "version", "first_page", models.CharField(default="index.html", max_length=500)
        ),
        migrations.AddField(
            "version",
            "note",
            models.TextField(
                "what is new",
                blank=True,
                max_length=5000,
                validators=[doors.comments.text.validate_plain],
            ),
        ),
    ]
