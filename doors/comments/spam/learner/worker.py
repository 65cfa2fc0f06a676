"""This process's model, which a thread of its own keeps up with the moderators."""

import logging
import threading
import time

from django.db import connection

from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.spam import known_spam
from doors.comments.spam.learner import lessons
from doors.comments.spam.learner.model import Model

LOOK_EVERY_SECONDS = 20

logger = logging.getLogger(__name__)


class Learner:
    def __init__(self) -> None:
        self.model: Model | None = None
        self.taught: int | None = None
        self.training = threading.RLock()
        self.watching = threading.Lock()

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
            taught = hash((tuple(spam), tuple(real)))
            if self.model is None or taught != self.taught:
                self.model, self.taught = Model(spam, real), taught
            return self.model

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
