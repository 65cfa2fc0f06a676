"""The values that fields can take."""

from typing import Self

from django.db import models


class Policy(models.TextChoices):
    OPEN = "open", "Open: clean comments appear at once"
    NEWCOMERS = "newcomers", "Hold newcomers: a browser's comments wait until one is approved"
    HOLD = "hold", "Hold all: every comment waits for a moderator"
    CLOSED = "closed", "Closed: no new comments"


class Status(models.TextChoices):
    HELD = "held", "Waiting"
    PUBLISHED = "published"
    APPROVED = "approved"
    REMOVED = "removed"
    SPAM = "spam"
    WITHDRAWN = "withdrawn"
    # An empty placeholder, under which the replies to a deleted comment stay.
    DELETED = "deleted"


VISIBLE = (Status.PUBLISHED, Status.APPROVED)
# Not taken down by a moderator or its author.
STANDING = (*VISIBLE, Status.HELD)


class Cause(models.TextChoices):
    """Why screening stopped a comment, gravest first."""

    HONEYPOT = "honeypot"
    KNOWN_SPAM = "known_spam"
    LEARNED = "learned"
    BLOCKED_WORD = "blocked_word"
    REPORTED = "reported"
    LINK = "link"
    CROWD = "crowd"
    POLICY = "policy"


class Reason(str):
    """Words for the moderator, which carry their cause for the code."""

    cause: str

    def __new__(cls, words: str, cause: str = "") -> Self:
        reason = super().__new__(cls, words)
        reason.cause = cause
        return reason


HONEYPOT = Reason("Filled in the hidden field", Cause.HONEYPOT)
SIGNS_OF_SPAM = (Cause.KNOWN_SPAM, Cause.LEARNED)


class BanStatus(models.TextChoices):
    BANNED = "banned"
    LIFTED = "lifted", "Not banned"


class Rule(models.TextChoices):
    POLICY = "policy", "Policy of"
    BAN_END = "ban_end", "End of ban"
    BLOCKED_WORD = "blocked_word", "Word"
