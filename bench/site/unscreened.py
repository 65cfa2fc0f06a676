"""The `logfile` command with posts that are only stored and shown, which is their floor."""

import os

import django

from logfile import cli

os.environ["DJANGO_SETTINGS_MODULE"] = "logfile.settings"
django.setup()

from doors.comments import posting  # noqa: E402
from doors.comments.database.transactions import writing  # noqa: E402
from doors.comments.models import Comment, Thread  # noqa: E402


def only_store(new: posting.Post, thread: Thread | None = None) -> Comment:
    assert thread
    with writing():
        return Comment.objects.create(
            thread=thread, name=new.name, body=new.body, visitor=new.visitor
        )


posting.post = only_store
cli.main()
