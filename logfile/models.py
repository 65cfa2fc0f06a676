from django.db import models
from django.utils import timezone


class Job(models.Model):
    """The last run of one of the tasks in `upkeep.jobs`."""

    name = models.CharField(primary_key=True, max_length=20)
    # None from when a run starts until it ends, so that one which was cut short is run again.
    ended = models.DateTimeField(null=True)
    failure = models.TextField(blank=True)
    succeeded = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name

    @property
    def did_its_work(self) -> bool:
        """A backup that finds a damaged game has a failure to show, and is written all the same."""
        return not self.failure or self.succeeded == self.ended


class KeyPeriod(models.Model):
    """From when the site was served under one secret key."""

    # A text with that key's signature, which tells the key without holding it.
    signed = models.TextField()
    since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Key of {self.since:%Y-%m-%d}"
