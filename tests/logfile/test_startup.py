"""Getting the database ready, with each try made by hand. tests/servers has the real retries."""

import pytest
from django.db import OperationalError

from logfile.serving import startup
from logfile.upkeep import backups


@pytest.mark.django_db(transaction=True)
def test_a_migration_that_keeps_failing_is_backed_up_for_and_logged_once(
    settings, tmp_path, monkeypatch, learner, caplog
):
    def migrate():
        raise OperationalError("table already exists")

    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(startup, "learner", learner)
    monkeypatch.setattr(backups, "is_outdated", lambda: True)
    monkeypatch.setattr(backups, "migrate", migrate)
    setup = startup.DatabaseSetup()
    for _ in range(2):
        setup.attempt()
    assert list(tmp_path.glob("backups/*")) == [setup.backup]
    assert caplog.text.count("table already exists") == 1
