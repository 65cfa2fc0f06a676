"""Checks a value of JSON against the field of a model that is to hold it."""

from datetime import UTC, datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from doors.comments import text
from doors.comments.database.ids import MAX_ID

# Well within a plain integer on either database.
COUNTS = range(10**9)


def clean(field: Any, value: Any) -> Any:
    if (value is None and field.null) or (value == "" and field.blank and is_text(field)):
        return value
    if field.is_relation:
        return clean(field.target_field, value)
    if isinstance(field, models.BooleanField):
        return expect(value, bool, "true or false")
    if isinstance(field, models.IntegerField):
        allowed = range(1, MAX_ID) if isinstance(field, models.BigIntegerField) else COUNTS
        if expect(value, int, "a whole number") not in allowed:
            raise ValidationError("it is out of range.")
        return value
    if isinstance(field, models.DateTimeField):
        return moment(expect(value, str, "a time"))
    text.validate_plain(expect(value, str, "text"))
    return field.clean(value, None)


def is_text(field: Any) -> bool:
    return isinstance(field, (models.CharField, models.TextField))


def expect(value: Any, kind: type, in_words: str) -> Any:
    if type(value) is not kind:
        raise ValidationError(f"it must be {in_words}.")
    return value


def moment(value: str) -> datetime:
    try:
        parsed = datetime.fromisoformat(value)
        return parsed.astimezone(UTC) if parsed.tzinfo else parsed.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise ValidationError("it must be a time such as 2026-12-25T09:30:00+00:00.") from None
