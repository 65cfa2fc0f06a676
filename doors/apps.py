from django.apps import AppConfig
from django.core import checks
from django.db.models.signals import post_delete, post_migrate, post_save

from doors.after_migrate import create_rows, create_threads


class DoorsConfig(AppConfig):
    name = "doors"

    def ready(self) -> None:
        # Not at the top: these import the models.
        from doors import catalogue
        from doors.checks import check_doors
        from doors.comments import threads

        # A deployment check, since other commands must neither wait for it nor be stopped by it.
        checks.register(check_doors, "doors", deploy=True)
        post_migrate.connect(create_rows, sender=self)
        post_migrate.connect(create_threads, sender=self)
        post_save.connect(catalogue.note_saved_door, sender="doors.Door")
        post_delete.connect(catalogue.note_changed_door, sender="doors.Door")
        threads.requested.connect(catalogue.require_door_of)
        post_save.connect(catalogue.note_saved_about, sender="doors.About")
