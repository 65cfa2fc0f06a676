"""This process's model, which a thread of its own keeps up with the moderators."""

import logging
import threading
import time
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version

from django.core.cache import BaseCache
from django.core.cache.backends.dummy import DummyCache
from django.db import connection

from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.spam import known_spam
from doors.comments.spam.learner import lessons
from doors.comments.spam.learner.model import Model

LOOK_EVERY_SECONDS = 20
# Another release may count other features.
RELEASE = version("logfile-doors")

logger = logging.getLogger(__name__)


class Learner:
    def __init__(self) -> None:
        self.model: Model | None = None
        self.taught: str | None = None
        self.training = threading.RLock()
        self.watching = threading.Lock()
        # Training takes seconds. A real cache spares other workers and the next start them.
        self.cache: BaseCache = DummyCache("", {})

    def current_model(self) -> Model:
        """Only a process's first caller can have to wait."""
        if self.model is None:
            with self.training:
                self.model = self.model or self.refresh()
        self.start_watching()
        return self.model

    def refresh(self) -> Model:
        # Outside our lock, since this can have to wait for the database's.
        known_spam.catch_up()
        with self.training:
            spam, real = lessons.spam(), lessons.real()
            taught = sha256(repr((RELEASE, spam, real)).encode()).hexdigest()
            if self.model is None or taught != self.taught:
                self.model, self.taught = self.kept_or_trained(taught, spam, real), taught
            return self.model

    def kept_or_trained(self, taught: str, spam: list[str], real: list[str]) -> Model:
        kept: dict[str, Model] = self.cache.get("model", {})
        if taught not in kept:
            kept = {taught: Model(spam, real)}
            with suppress(OSError):  # The disk may be full.
                self.cache.set("model", kept, timeout=None)
        return kept[taught]

    def start_watching(self) -> None:
        # Never released: whoever takes it starts the one thread.
        if self.watching.acquire(blocking=False):
            threading.Thread(target=self.watch, name="learner", daemon=True).start()

    def watch(self) -> None:
        if self.model:
            time.sleep(LOOK_EVERY_SECONDS)
        while True:
            try:
                self.refresh()
            except DATABASE_ERRORS as error:
                logger.warning("The learner cannot read its lessons: %s", error)
            finally:
                connection.close()
            time.sleep(LOOK_EVERY_SECONDS)


learner = Learner()
