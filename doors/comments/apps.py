from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.models.signals import post_migrate

MODERATOR_PERMISSIONS = [
    *("view_comment", "change_comment"),
    *("view_decision", "change_decision"),
    *("view_ban", "change_ban"),
    *("view_thread", "change_thread"),
    *("view_blockedword", "add_blockedword", "change_blockedword", "delete_blockedword"),
]


class CommentsConfig(AppConfig):
    name = "doors.comments"

    def ready(self) -> None:
        post_migrate.connect(furnish, sender=self)


def furnish(**kwargs: Any) -> None:
    """Give each door its thread, and the site its Moderators group."""
    from django.contrib.auth.models import Group, Permission

    from doors.comments.models import Thread
    from doors.registry import DOORS

    if not {"comments_thread", "auth_group"} <= set(connection.introspection.table_names()):
        return
    for slug in DOORS:
        Thread.objects.get_or_create(slug=slug)
    group, created = Group.objects.get_or_create(name="Moderators")
    if created:
        ours = Permission.objects.filter(content_type__app_label="comments")
        group.permissions.set(ours.filter(codename__in=MODERATOR_PERMISSIONS))
