"""Knows which secret key the site had when, since a visitor's hash is good under one key only."""

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from doors.comments.models import Ban, Comment
from logfile.models import KeyPeriod


def signer() -> signing.Signer:
    """That of sessions, so that one can stand for the key of a database which has no record."""
    return signing.Signer(salt=SessionStore().key_salt)


def is_of_this_key(signed: str) -> bool:
    try:
        signer().unsign(signed)
    except signing.BadSignature:
        return False
    return True


def newest_session() -> str | None:
    return Session.objects.order_by("expire_date").values_list("session_data", flat=True).last()


def was_served_under_this_key() -> bool | None:
    """None if the database has nothing to tell by."""
    periods = KeyPeriod.objects.order_by("pk").values_list("signed", flat=True)
    signed = periods.last() or newest_session()
    return is_of_this_key(signed) if signed else None


def note_key() -> None:
    if not KeyPeriod.objects.exists() and (session := newest_session()):
        founded = MigrationRecorder.Migration.objects.earliest("applied").applied
        KeyPeriod.objects.create(signed=session, since=founded)
    if not was_served_under_this_key():
        KeyPeriod.objects.create(signed=signer().sign(""))


def made_under_this_key(bans: QuerySet[Ban]) -> list[bool | None]:
    """For each ban; None if it is older than the record, as one that was imported can be."""
    newest_first = KeyPeriod.objects.order_by("-pk")
    periods = [(period.since, is_of_this_key(period.signed)) for period in newest_first]
    if not periods:
        return []  # The site is not run by `serve`, which keeps the record.
    # A ban takes its hash from a comment, which may be much older.
    written = Comment.objects.filter(visitor=OuterRef("visitor")).order_by("-created")
    hashed = Coalesce(Subquery(written.values("created")[:1]), "created")
    moments = bans.exclude(visitor="").annotate(at=hashed).values_list("at", flat=True)
    return [next((is_ours for since, is_ours in periods if since <= at), None) for at in moments]
