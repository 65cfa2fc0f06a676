"""What moderators decide: blocked words, bans, and the log that undo reads."""

from datetime import datetime
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from doors.comments import text
from doors.comments.database.ids import new_id
from doors.comments.models.choices import BanStatus, Rule, Status

UNDID = "Undid"


class BlockedWord(models.Model):
    word = models.CharField(
        "word or phrase",
        max_length=100,
        unique=True,
        validators=[text.validate_plain, text.validate_blocked_word],
        help_text="Matches whole words, whatever their case, width or invisible characters. "
        "A * at either end also matches longer words: casino* holds “casinos”.",
    )

    def __str__(self) -> str:
        return self.word


class BanQuerySet(models.QuerySet["Ban"]):
    def in_force(self, at: datetime | None = None) -> Self:
        has_not_ended = Q(until=None) | Q(until__gt=at or timezone.now())
        return self.filter(has_not_ended, status=BanStatus.BANNED)


class Ban(models.Model):
    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    visitor = models.CharField(max_length=32, blank=True, db_index=True)
    status = models.CharField(max_length=10, choices=BanStatus, default=BanStatus.BANNED)
    created = models.DateTimeField(default=timezone.now)
    until = models.DateTimeField(null=True, blank=True)
    note = models.CharField(max_length=200, blank=True, validators=[text.validate_plain])

    objects = BanQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Visitor {self.visitor[:6] or '(forgotten)'}"


class Decision(models.Model):
    """One click of a moderator, with a Change or a RuleChange for each thing that it touched."""

    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    # A name, not an account: the log outlives accounts and travels in an export.
    who = models.CharField(max_length=150)
    created = models.DateTimeField("when", default=timezone.now)
    summary = models.CharField("what", max_length=200)
    undone = models.BooleanField(default=False)
    # Undoing an undo is a redo, which counts as a decision again.
    is_undo = models.BooleanField(default=False, db_default=False)
    # Of the first decision in a chain of undos and redos. Empty in that decision itself.
    original_summary = models.CharField(max_length=200, blank=True, default="", db_default="")

    def __str__(self) -> str:
        return self.summary


# An undo and the decision that it took back cancel out.
IN_EFFECT = Q(decision__undone=False, decision__is_undo=False)


class ChangeQuerySet(models.QuerySet["Change"]):
    def approvals(self) -> Self:
        return self.filter(IN_EFFECT, after=Status.APPROVED)


class Change(models.Model):
    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    decision = models.ForeignKey(Decision, models.CASCADE, related_name="changes")
    comment = models.ForeignKey(
        "Comment", models.CASCADE, null=True, blank=True, related_name="changes"
    )
    ban = models.ForeignKey(Ban, models.CASCADE, null=True, blank=True, related_name="changes")
    before = models.CharField(max_length=10, choices=Status.choices + BanStatus.choices)
    after = models.CharField(max_length=10, choices=Status.choices + BanStatus.choices)

    objects = ChangeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.get_before_display()} → {self.get_after_display()}"


class RuleChange(models.Model):
    """A change to something in `moderation_rules`."""

    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    decision = models.ForeignKey(Decision, models.CASCADE, related_name="rule_changes")
    rule = models.CharField(max_length=20, choices=Rule)
    key = models.CharField(max_length=100, db_index=True)
    before = models.CharField(max_length=40, blank=True)
    after = models.CharField(max_length=40, blank=True)

    def __str__(self) -> str:
        values = f"{self.before or 'none'} → {self.after or 'none'}"
        return f"{self.get_rule_display()} {self.key}: {values}"
