"""Only the first request waits for a database that is stuck."""

import threading

import pytest
from django.http import HttpResponse

from logfile.database import outages, waits


@pytest.fixture
def database_answers(monkeypatch):
    """Set it to end the outage."""
    answers = threading.Event()
    monkeypatch.setattr(outages, "repeat_until_answered", lambda attempt: answers.wait(60))
    monkeypatch.setattr(outages, "GRACE_SECONDS", 0)
    for name in ("of_reading", "of_writing"):
        monkeypatch.setattr(outages, name, outages.Outage())
    yield answers
    answers.set()


@pytest.mark.parametrize(
    ("method", "gave_up", "refused"),
    [
        ("post", "gave_up_on_lock", ["post"]),
        ("get", "gave_up_on_lock", []),
        ("get", "gave_up_on_answer", ["page", "post", "admin"]),
    ],
)
def test_who_is_refused_until_the_database_answers(rf, database_answers, method, gave_up, refused):
    def who_is_refused():
        ask = outages.limit_waits(lambda request: HttpResponse(waits.current().refusal))
        requests = {"page": rf.get("/"), "post": rf.post("/"), "admin": rf.get("/admin/")}
        return [name for name, request in requests.items() if ask(request).content]

    give_up = outages.limit_waits(lambda request: setattr(waits.current(), gave_up, True))
    give_up(getattr(rf, method)("/"))
    assert who_is_refused() == refused
    database_answers.set()
    with outages.of_reading.watched, outages.of_writing.watched:
        assert who_is_refused() == []
