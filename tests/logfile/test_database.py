"""The SQLite backend's waits, on a file of their own."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from logfile import environment
from logfile.database.sqlite3 import base
from logfile.database.waits import WaitLimits, limited_to


@pytest.fixture
def ours(tmp_path, django_db_blocker):
    (tmp_path / "db.sqlite3").touch()
    config = environment.sqlite(tmp_path / "db.sqlite3")
    with (
        django_db_blocker.unblock(),
        closing(ConnectionHandler({"default": config})["default"]) as c,
    ):
        c.cursor().execute("CREATE TABLE goats (name)")
        yield c


@pytest.fixture
def rival(ours, tmp_path):
    with closing(sqlite3.connect(tmp_path / "db.sqlite3", isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield database


def each_look_takes_a_second(monkeypatch, meanwhile):
    seconds = iter(range(1000))

    def monotonic():
        meanwhile(second := next(seconds))
        return second

    monkeypatch.setattr(base, "time", SimpleNamespace(monotonic=monotonic))


@pytest.mark.parametrize("query", ["BEGIN IMMEDIATE", "INSERT INTO goats VALUES ('ours')"])
def test_a_writer_waits_on_while_others_commit(ours, rival, monkeypatch, query):
    def commit(second):
        if second <= 6:
            again = "BEGIN IMMEDIATE" if second < 6 else ""
            rival.executescript(f"INSERT INTO goats VALUES (1); {again}")

    each_look_takes_a_second(monkeypatch, commit)
    with limited_to(WaitLimits(lock_seconds=2)) as limits:
        ours.cursor().execute(query)
    assert not limits.gave_up_on_lock
    assert rival.execute("SELECT count(*) FROM goats WHERE name = 1").fetchone() == (7,)


def test_a_writer_gives_up_when_nobody_does(ours, rival, monkeypatch):
    looks = []
    each_look_takes_a_second(monkeypatch, looks.append)
    with limited_to(WaitLimits(lock_seconds=2)) as limits, pytest.raises(OperationalError):
        ours.cursor().execute("BEGIN IMMEDIATE")
    assert (limits.gave_up_on_lock, looks[-1]) == (True, 3)


def test_a_failed_begin_leaves_the_collector_no_open_cursor(ours, rival, monkeypatch):
    cursors, create = [], ours.create_cursor
    monkeypatch.setattr(ours, "create_cursor", lambda _: cursors.append(create()) or cursors[-1])
    with limited_to(WaitLimits(lock_seconds=0)), pytest.raises(OperationalError):
        ours.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)
    with pytest.raises(sqlite3.ProgrammingError, match="closed cursor"):
        cursors[0].fetchall()
