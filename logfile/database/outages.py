"""Once one request has waited in vain, the next do not wait: a thread does that in their place."""

import threading
from collections.abc import Callable
from contextlib import suppress

from django.apps import apps
from django.db import connection
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse

from doors.comments.database.transactions import DATABASE_ERRORS, writing
from logfile.database.waits import ANSWER_SECONDS, NO_ANSWER, WaitLimits, limited_to

PAGE_LOCK_SECONDS = 0.5
POST_LOCK_SECONDS = 2
GRACE_SECONDS = 0.3
# A search of a million comments takes seconds.
ADMIN_ANSWER_SECONDS = 60
SAFE_METHODS = ("GET", "HEAD")

View = Callable[[HttpRequest], HttpResponseBase]


class Outage:
    """While it has a reason, this worker refuses at once what it would have to wait for."""

    def __init__(self) -> None:
        self.reason = ""
        self.watched, self.has_a_waiter = threading.Lock(), threading.Lock()
        self.ended = threading.Event()

    def begin(self, reason: str, wait_for_end: Callable[[], None]) -> None:
        if self.watched.acquire(blocking=False):
            self.ended.clear()
            self.reason = reason
            threading.Thread(target=self.watch, args=[wait_for_end], daemon=True).start()

    def watch(self, wait_for_end: Callable[[], None]) -> None:
        try:
            wait_for_end()
        finally:
            self.reason = ""
            self.ended.set()
            self.watched.release()
            connection.close()

    def reason_after_grace(self) -> str:
        """It may just be ending. Only one request waits to see, or a queue would form."""
        if self.reason and self.has_a_waiter.acquire(blocking=False):
            self.ended.wait(GRACE_SECONDS)
            self.has_a_waiter.release()
        return self.reason


of_reading, of_writing = Outage(), Outage()


def limit_waits(get_response: View) -> View:
    """Middleware, by which any query of a request fails soon if the database is not there."""
    admin_path = reverse("admin:index")

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path.startswith(admin_path):
            refusal = of_reading.reason_after_grace()
            limits = WaitLimits(POST_LOCK_SECONDS, ADMIN_ANSWER_SECONDS, refusal)
        elif request.method in SAFE_METHODS:
            limits = WaitLimits(PAGE_LOCK_SECONDS, ANSWER_SECONDS, of_reading.reason)
        else:
            refusal = of_reading.reason_after_grace() or of_writing.reason_after_grace()
            limits = WaitLimits(POST_LOCK_SECONDS, ANSWER_SECONDS, refusal)
        with limited_to(limits):
            response = get_response(request)
        if limits.gave_up_on_answer:
            of_reading.begin(NO_ANSWER, lambda: repeat_until_answered(read_every_table))
        elif limits.gave_up_on_lock and request.method not in SAFE_METHODS:
            of_writing.begin("the database is locked", lambda: repeat_until_answered(write_nothing))
        return response

    return middleware


def repeat_until_answered(attempt: Callable[[], None]) -> None:
    """An error is an answer too: requests can get that quickly for themselves."""
    while True:
        limits = WaitLimits(answer_seconds=ADMIN_ANSWER_SECONDS)
        with limited_to(limits), suppress(*DATABASE_ERRORS):
            attempt()
        if not (limits.gave_up_on_answer or limits.gave_up_on_lock):
            return
        connection.close()


def read_every_table() -> None:
    for model in apps.get_models():
        model._base_manager.exists()


def write_nothing() -> None:
    with writing():
        pass
