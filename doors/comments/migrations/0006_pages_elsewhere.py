import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("comments", "0005_causes_and_placeholders"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="thread",
            options={},
        ),
        migrations.AddField(
            model_name="thread",
            name="address",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="thread",
            name="merged_into",
            field=models.ForeignKey(
                blank=True,
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="comments.thread",
            ),
        ),
        migrations.AlterField(
            model_name="comment",
            name="thread",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, to="comments.thread"
            ),
        ),
        migrations.AlterField(
            model_name="thread",
            name="page_url",
            field=models.TextField(db_default="", db_index=True, default="", editable=False),
        ),
        migrations.AlterField(
            model_name="thread",
            name="title",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.CreateModel(
            name="PageAddress",
            fields=[
                ("key", models.TextField(primary_key=True, serialize=False)),
                ("path", models.TextField(db_index=True)),
                ("imported", models.BooleanField(default=False)),
                (
                    "thread",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="addresses",
                        to="comments.thread",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
