import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import doors.comments.models
import doors.comments.text


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Ban",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        default=doors.comments.models.new_id,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("visitor", models.CharField(blank=True, db_index=True, max_length=32)),
                (
                    "status",
                    models.CharField(
                        choices=[("banned", "Banned"), ("lifted", "Not banned")],
                        default="banned",
                        max_length=10,
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("until", models.DateTimeField(blank=True, null=True)),
                (
                    "note",
                    models.CharField(
                        blank=True, max_length=200, validators=[doors.comments.text.validate_plain]
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BlockedWord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "word",
                    models.CharField(
                        help_text="Matches whole words, whatever their case, width or invisible characters. A * at either end also matches longer words: casino* holds “casinos”.",
                        max_length=100,
                        unique=True,
                        validators=[
                            doors.comments.text.validate_plain,
                            doors.comments.text.validate_blocked_word,
                        ],
                        verbose_name="word or phrase",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Decision",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        default=doors.comments.models.new_id,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("who", models.CharField(max_length=150)),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="when"),
                ),
                ("summary", models.CharField(max_length=200, verbose_name="what")),
                ("undone", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Thread",
            fields=[
                ("slug", models.SlugField(primary_key=True, serialize=False)),
                (
                    "policy",
                    models.CharField(
                        choices=[
                            ("open", "Open: clean comments appear at once"),
                            ("hold", "Hold all: every comment waits for a moderator"),
                            ("closed", "Closed: no new comments"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                (
                    "count",
                    models.PositiveIntegerField(
                        default=0, editable=False, verbose_name="comments showing"
                    ),
                ),
                (
                    "version",
                    models.BigIntegerField(
                        default=doors.comments.models.new_version, editable=False
                    ),
                ),
            ],
            options={
                "verbose_name": "door policy",
                "verbose_name_plural": "door policies",
            },
        ),
        migrations.CreateModel(
            name="Comment",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        default=doors.comments.models.new_id,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=60)),
                ("body", models.TextField()),
                ("from_site", models.BooleanField(default=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("edited", models.DateTimeField(blank=True, null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("held", "Waiting"),
                            ("published", "Published"),
                            ("approved", "Approved"),
                            ("removed", "Removed"),
                            ("spam", "Spam"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="published",
                        max_length=10,
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=300)),
                ("visitor", models.CharField(blank=True, max_length=32)),
                ("fingerprint", models.CharField(blank=True, max_length=32)),
                ("mailed", models.BooleanField(default=False)),
                ("reply_count", models.PositiveIntegerField(default=0)),
                (
                    "parent",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="replies",
                        to="comments.comment",
                    ),
                ),
                (
                    "thread",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="comments.thread",
                        verbose_name="door",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        default=doors.comments.models.new_id,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "before",
                    models.CharField(
                        choices=[
                            ("held", "Waiting"),
                            ("published", "Published"),
                            ("approved", "Approved"),
                            ("removed", "Removed"),
                            ("spam", "Spam"),
                            ("withdrawn", "Withdrawn"),
                            ("banned", "Banned"),
                            ("lifted", "Not banned"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "after",
                    models.CharField(
                        choices=[
                            ("held", "Waiting"),
                            ("published", "Published"),
                            ("approved", "Approved"),
                            ("removed", "Removed"),
                            ("spam", "Spam"),
                            ("withdrawn", "Withdrawn"),
                            ("banned", "Banned"),
                            ("lifted", "Not banned"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "ban",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="comments.ban",
                    ),
                ),
                (
                    "comment",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="comments.comment",
                    ),
                ),
                (
                    "decision",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="comments.decision",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        default=doors.comments.models.new_id,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("visitor", models.CharField(blank=True, db_index=True, max_length=32)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "comment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="comments.comment",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="comment",
            index=models.Index(
                condition=models.Q(
                    ("parent", None),
                    models.Q(
                        ("status__in", ("published", "approved")),
                        ("reply_count__gt", 0),
                        _connector="OR",
                    ),
                ),
                fields=["thread", "id"],
                name="comments_listed",
            ),
        ),
        migrations.AddIndex(
            model_name="comment",
            index=models.Index(
                condition=models.Q(("parent__isnull", False)),
                fields=["parent", "id"],
                name="comments_replies",
            ),
        ),
        migrations.AddIndex(
            model_name="comment",
            index=models.Index(fields=["thread", "status", "id"], name="comments_counted"),
        ),
        migrations.AddIndex(
            model_name="comment",
            index=models.Index(fields=["status", "id"], name="comments_queue"),
        ),
        migrations.AddIndex(
            model_name="comment",
            index=models.Index(fields=["visitor", "created"], name="comments_visitor"),
        ),
        migrations.AddIndex(
            model_name="comment",
            index=models.Index(fields=["fingerprint"], name="comments_repeats"),
        ),
    ]
