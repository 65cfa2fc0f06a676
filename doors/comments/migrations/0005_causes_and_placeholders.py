from collections import defaultdict
from typing import Any

import django.db.models.manager
from django.db import migrations, models

from doors.comments.database.released_wording import derived_fields

BATCH = 500


def derive_fields(apps: Any, schema_editor: Any) -> None:
    for model, prose in [("Comment", "reason"), ("Decision", "summary")]:
        rows = apps.get_model("comments", model)._base_manager.using(schema_editor.connection.alias)
        ids_by_fields = defaultdict(list)
        for row in rows.exclude(**{prose: ""}).values("pk", prose).iterator():
            if fields := derived_fields(row):
                ids_by_fields[tuple(fields.items())].append(row["pk"])
        for values, ids in ids_by_fields.items():
            for start in range(0, len(ids), BATCH):
                rows.filter(pk__in=ids[start : start + BATCH]).update(**dict(values))


class Migration(migrations.Migration):
    dependencies = [
        ("comments", "0004_tombstone"),
    ]

    operations = [
        migrations.AlterModelManagers(
            name="comment",
            managers=[
                ("with_placeholders", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AddField(
            model_name="comment",
            name="cause",
            field=models.CharField(
                blank=True,
                choices=[
                    ("honeypot", "Honeypot"),
                    ("known_spam", "Known Spam"),
                    ("learned", "Learned"),
                    ("blocked_word", "Blocked Word"),
                    ("reported", "Reported"),
                    ("link", "Link"),
                    ("crowd", "Crowd"),
                    ("policy", "Policy"),
                ],
                db_default="",
                default="",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="comment",
            name="appeared",
            field=models.BigIntegerField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="thread",
            name="maker",
            field=models.TextField(db_default="", default="", editable=False),
        ),
        migrations.AddField(
            model_name="decision",
            name="is_undo",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="decision",
            name="original_summary",
            field=models.CharField(blank=True, db_default="", default="", max_length=200),
        ),
        migrations.AlterField(
            model_name="change",
            name="after",
            field=models.CharField(
                choices=[
                    ("held", "Waiting"),
                    ("published", "Published"),
                    ("approved", "Approved"),
                    ("removed", "Removed"),
                    ("spam", "Spam"),
                    ("withdrawn", "Withdrawn"),
                    ("deleted", "Deleted"),
                    ("banned", "Banned"),
                    ("lifted", "Not banned"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="change",
            name="before",
            field=models.CharField(
                choices=[
                    ("held", "Waiting"),
                    ("published", "Published"),
                    ("approved", "Approved"),
                    ("removed", "Removed"),
                    ("spam", "Spam"),
                    ("withdrawn", "Withdrawn"),
                    ("deleted", "Deleted"),
                    ("banned", "Banned"),
                    ("lifted", "Not banned"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="comment",
            name="body",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="comment",
            name="status",
            field=models.CharField(
                choices=[
                    ("held", "Waiting"),
                    ("published", "Published"),
                    ("approved", "Approved"),
                    ("removed", "Removed"),
                    ("spam", "Spam"),
                    ("withdrawn", "Withdrawn"),
                    ("deleted", "Deleted"),
                ],
                default="published",
                max_length=10,
            ),
        ),
        migrations.RunPython(derive_fields, migrations.RunPython.noop),
    ]
