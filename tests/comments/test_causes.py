"""Why a comment waits, and that a decision is an undo, are fields. No wording is read back."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from doors.comments import moderation
from doors.comments.models import BlockedWord, Change, Comment, Decision
from tests.clients import make_comments

RELEASED_REASONS = {
    "": "",
    "Imported": "",
    "Filled in the hidden field": "honeypot",
    "Has a link": "link",
    "Has a link; Looks like spam: “pills”, “now”": "learned",
    "Has a link; Same text as earlier spam; Looks like spam": "known_spam",
    "Has the blocked word “Looks like spam”; From a newcomer": "blocked_word",
    "Reported by three visitors": "reported",
    "One of many from the same address": "crowd",
    "This door holds all comments": "policy",
}
RELEASED_SUMMARIES = {
    "Blocked “Undid”": (False, ""),
    "Undid “Blocked “pills””": (True, "Blocked “pills”"),
    "Undid “Removed 2 comments”, but for 1 changed since": (True, "Removed 2 comments"),
    "Redid “Removed 2 comments”": (False, "Removed 2 comments"),
}


def test_the_migration_derives_the_fields_from_a_releases_words(db):
    for reason in RELEASED_REASONS:
        make_comments(2, reason=reason)
    Decision.objects.bulk_create(Decision(summary=summary) for summary in RELEASED_SUMMARIES)
    migration = import_module("doors.comments.migrations.0005_causes_and_placeholders")
    migration.derive_fields(apps, SimpleNamespace(connection=connection))
    assert set(Comment.objects.values_list("reason", "cause")) == set(RELEASED_REASONS.items())
    derived = {d.summary: (d.is_undo, d.original_summary) for d in Decision.objects.all()}
    assert derived == RELEASED_SUMMARIES


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"body": "hello"}, ""),
        ({"body": "example.com"}, "link"),
        ({"body": "Looks like spam at example.com"}, "blocked_word"),
    ],
)
def test_a_post_keeps_its_gravest_cause(visitor, fields, cause):
    BlockedWord.objects.create(word="Looks like spam")
    assert visitor.say(**fields).cause == cause
    assert not Comment.objects.likely_spam()


def test_an_edit_replaces_the_cause(visitor):
    visitor.act("edit", visitor.say("example.com"), body="hello")
    assert Comment.objects.get().cause == ""


def test_an_undo_is_known_whatever_it_is_called(db):
    make_comments(1, status="approved")
    undo = moderation.undo("mod", moderation.decide("mod", Comment.objects.all(), "removed"))
    Decision.objects.update(summary="Annulé")
    assert not Change.objects.approvals()
    assert str(moderation.undo("mod", undo)) == "Redid “Removed 1 comment”"
