import resource
from contextlib import closing, contextmanager

from django.db import connection
from django.test.utils import CaptureQueriesContext

from doors.comments.database.transactions import WRITE_LOCK
from logfile.database import outages


@contextmanager
def little_room():
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET temp_file_limit = '100kB'")
            yield
            cursor.execute("RESET temp_file_limit")
        return
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_it_only_reads(db, client):
    with CaptureQueriesContext(connection) as queries:
        assert client.get("/healthz").content == b"ok\n"
    verbs = {query["sql"].split()[0] for query in queries}
    assert {"SELECT"} <= verbs <= {"SELECT", "SHOW", "SET", "SAVEPOINT", "RELEASE"}


def test_a_writer_that_is_ahead_is_no_fault(client, django_db_setup, django_db_blocker):
    lock = {"sqlite": "BEGIN IMMEDIATE", "postgresql": f"SELECT pg_advisory_lock({WRITE_LOCK})"}
    with django_db_blocker.unblock(), closing(connection.copy()) as writer:
        writer.cursor().execute(lock[connection.vendor])
        assert client.get("/healthz").status_code == 200


def test_it_knows_a_disk_with_too_little_room(db, client):
    with little_room():
        assert client.get("/healthz").status_code == 503
    assert client.get("/healthz").status_code == 200


def test_it_knows_that_posts_have_given_up(db, client, monkeypatch):
    monkeypatch.setattr(outages.of_writing, "reason", "the database is locked")
    assert client.get("/healthz").status_code == 503
