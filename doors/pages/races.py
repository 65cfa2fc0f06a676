"""What a Goat Roundup race link says, for pages that must say it without JavaScript.

The format is that of static/roundup/race-code.js.
"""

import re
import string
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any
from urllib.parse import parse_qs, urlencode

from django.http import HttpRequest

from doors.assets import sources
from doors.registry import DOORS

DOOR = DOORS["roundup"]
DIGITS = string.digits + string.ascii_letters
HERD_KINDS = ["goat", "chicken", "turkey"]
KINDS = [*HERD_KINDS, "pig", "macaw"]
CODE = re.compile(r"((?:[tk]|[TK]([0-9a-zA-Z]))((?:[0-9a-zA-Z]{2}){0,45}))([0-9a-zA-Z]{3})")
COMMENT_ID = re.compile(r"[0-9]{1,18}")
# What a mail program may have made of `&`, once or more.
ESCAPED_AMPERSAND = re.compile(r"&(amp(;|%3b))+", re.IGNORECASE)
MAX_SEED_LENGTH = 40


@dataclass(frozen=True)
class Race:
    seed: str
    code: str
    score: int
    cleared_at: float | None
    # The oldest links do not count them.
    cats: int | None
    by_keys: bool
    # Of the comment that the link says it came from.
    comment_id: int | None

    def __str__(self) -> str:
        parts = [f"{self.score} points"]
        if self.cleared_at is not None:
            parts.append(f"herd cleared in {self.cleared_at:.1f} s")
            if self.cats is not None:
                parts.append(f"{self.cats or 'no'} cat{'' if self.cats == 1 else 's'} bothered")
        if self.by_keys:
            parts.append("by keys")
        if day := day_of(self.seed):
            parts.append(f"on the herd of {day:%B} {day.day}, {day.year}")
        return ", ".join(parts)

    @property
    def url(self) -> str:
        return f"{DOOR.get_absolute_url()}?{urlencode({'seed': self.seed, 'race': self.code})}"


def race_asked_for(request: HttpRequest) -> Race | None:
    return read_race(request.path, request.META.get("QUERY_STRING", ""))


def read_race(path: str, query: str) -> Race | None:
    """None unless the game would find a rival at that address."""
    if "race=" not in query or path != DOOR.get_absolute_url():
        return None
    parameters = parse_qs(ESCAPED_AMPERSAND.sub("&", query), keep_blank_values=True)
    seed, code, comment = (parameters.get(name, [""])[0] for name in ("seed", "race", "comment"))
    found = CODE.fullmatch(code)
    if not found or not 0 < len(seed.strip()) <= MAX_SEED_LENGTH:
        return None
    body, cats, pairs, check = found.groups()
    moments = [divmod(number_of(pair), len(KINDS)) for pair in re.findall("..", pairs)]
    spec = roundup_spec()
    times = [*(tenths for tenths, _ in moments), spec["roundSeconds"] * 10]
    if number_of(check) != checksum(f"{body}/{seed}") or times != sorted(times):
        return None
    score = sum(spec["cast"][KINDS[kind]]["points"] for _, kind in moments)
    herd = sum(spec["cast"][kind]["count"] for kind in HERD_KINDS)
    penned_at = [tenths / 10 for tenths, kind in moments if KINDS[kind] in HERD_KINDS]
    cleared_at = penned_at[herd - 1] if len(penned_at) >= herd else None
    score += 0 if cleared_at is None else spec["clearBonus"]
    comment_id = int(comment) if COMMENT_ID.fullmatch(comment) else None
    cats_bothered = number_of(cats) if cats else None
    return Race(seed, code, score, cleared_at, cats_bothered, body[0] in "kK", comment_id)


def day_of(seed: str) -> date | None:
    """The day whose herd this seed deals."""
    try:
        day = date.fromisoformat(seed)
    except ValueError:
        return None
    return day if day.isoformat() == seed else None


@cache
def roundup_spec() -> Any:
    return sources.spec(DOOR)


def number_of(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return number


def checksum(text: str) -> int:
    """FNV-1a, as the kit seeds its generator, cut to three digits."""
    state = 0x811C9DC5
    for byte in text.encode():
        state = (state ^ byte) * 0x01000193 % 2**32
    return state % len(DIGITS) ** 3
