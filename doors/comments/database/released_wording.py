"""Releases up to 1.0.0 stored some facts only as words. This reads those rows, once, into fields.

The phrases are history: they stay as they are when today's messages change.
"""

import re
from collections.abc import Mapping
from typing import Any

# Gravest first, as in `models.Cause`.
CAUSES = {
    "Filled in the hidden field": "honeypot",
    "Same text as earlier spam": "known_spam",
    "Looks like spam": "learned",
    "Has the blocked word": "blocked_word",
    "Reported by three visitors": "reported",
    "Has a link": "link",
    "One of many from the same address": "crowd",
    "This door holds all comments": "policy",
    # Today's words for it, so that an export of them is still one that a release can read.
    "This thread holds all comments": "policy",
    "From a newcomer": "policy",
}
UNDO_OR_REDO = re.compile(r"(Undid|Redid) “(.*)”")


def derived_fields(row: Mapping[str, Any]) -> dict[str, Any]:
    """What a comment's `reason` or a decision's `summary` says. Defaults are left out."""
    if found := UNDO_OR_REDO.match(row.get("summary", "")):
        return {"is_undo": found[1] == "Undid", "original_summary": found[2]}
    reasons = re.sub("“.*?”", "", row.get("reason", ""))
    return next(({"cause": cause} for words, cause in CAUSES.items() if words in reasons), {})


def undo_summary(summary: str) -> str:
    if found := UNDO_OR_REDO.match(summary):
        return f"{'Redid' if found[1] == 'Undid' else 'Undid'} “{found[2]}”"
    return f"Undid “{summary[:120]}”"
