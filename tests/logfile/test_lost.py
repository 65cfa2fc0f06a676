import os

import pytest
from django.core.management import call_command
from django.db import connection

from logfile.database import lost


@pytest.fixture
def backups(tmp_path, settings):
    settings.DATA_DIR = tmp_path
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


def test_a_migrated_site_is_remembered_and_its_emptied_database_refused(db, backups, monkeypatch):
    call_command("migrate", verbosity=0)
    monkeypatch.setattr(connection.introspection, "table_names", lambda *_: ["django_migrations"])
    with pytest.raises(lost.LostDatabase, match=rf"is empty.* delete \S+had-{connection.vendor}"):
        call_command("migrate", verbosity=0)


def test_the_backups_of_an_earlier_release_tell_too_and_the_newest_is_named(backups):
    names = ["backup-1", "before-migration-2", "backup-3", "before-restore-4", "damaged-5"]
    for age, name in enumerate(names):
        (backups / f"{name}.sqlite3").touch()
        os.utime(backups / f"{name}.sqlite3", (age, age))
    with pytest.raises(lost.LostDatabase, match=r"restore \S+backup-3.sqlite3`.* instead, move "):
        lost.refuse_if_there_was_a_site("sqlite", "It is missing")


def test_a_site_can_move_to_the_other_kind_of_database(backups):
    lost.marker("sqlite").touch()
    (backups / "backup-1.sqlite3").touch()
    assert lost.refuse_if_there_was_a_site("postgresql", "It is empty") is None
