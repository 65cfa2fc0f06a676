"""Cleans what a visitor typed, and says why if it cannot be taken."""

from collections.abc import Mapping
from typing import Any

import regex
from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from doors.comments import text
from doors.comments.conf import setting
from doors.comments.database.ids import MAX_ID
from doors.comments.languages import grouped, site_badges
from doors.comments.refusals import Refusal
from doors.comments.spam import disguises

NO_SUCH_PARENT = gettext_lazy("The comment that you are answering is not on this page.")
# What sets an aside off from a name: a bracket, a comma, a dash. Not the hyphen of Mary-Ann.
ASIDE = regex.compile(r"[\p{Ps}\p{Pe},:;|/<>·•–—]|\s-|-\s")
TITLE = regex.compile(
    r"\b(?:official|verified|real|admin|administrator|mod|moderator|owner|staff|support|team)\b",
    regex.IGNORECASE,
)


class BodyField(forms.CharField):
    default_error_messages = {"required": gettext_lazy("Write something first.")}
    default_validators = [text.validate_plain]

    def to_python(self, value: Any) -> str:
        too_long = _("A comment can have %(limit)s characters. This one has %(length)s.")
        body = within_limit(text.clean_body(value or ""), text.BODY_LIMIT, too_long)
        return "" if text.is_blank(body) else body


class NameField(forms.CharField):
    default_validators = [text.validate_plain]

    def to_python(self, value: Any) -> str:
        too_long = _("A name can have %(limit)s characters. This one has %(length)s.")
        return within_limit(text.clean_name(value or ""), text.NAME_LIMIT, too_long)


def check_name(name: str, maker: str) -> None:
    """Refuses a name that passes for the site's, alone or with a title: "The site (official)"."""
    if not name:
        return
    parts = [name, *ASIDE.split(name), *ASIDE.split(TITLE.sub("", text.unmask(name)))]
    for taken in (*site_badges(), setting("LOGFILE_SITE_NAME"), setting("LOGFILE_MAKER"), maker):
        if any(disguises.reads_as(part, taken) for part in set(parts)):
            raise Refusal(
                422, _("That name reads as “%(name)s”. Please choose another.") % {"name": taken}
            )


def within_limit(typed: str, limit: int, too_long: str) -> str:
    if (length := len(typed)) > limit:
        raise ValidationError(too_long % {"limit": grouped(limit), "length": grouped(length)})
    return typed


# No Form around these: it would copy them for every post, and the templates draw their own inputs.
FIELDS = {
    "body": BodyField(),
    "name": NameField(required=False),
    "parent": forms.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_ID,
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], NO_SUCH_PARENT),
    ),
}


def accept(typed: Mapping[str, str]) -> dict[str, Any]:
    accepted, faults = {}, []
    for name, field in FIELDS.items():
        try:
            accepted[name] = field.clean(typed.get(name))
        except ValidationError as error:
            faults.append(error.messages[0])
    if faults:
        raise Refusal(422, " ".join(faults))
    return accepted
