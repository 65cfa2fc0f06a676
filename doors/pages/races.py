"""What a Goat Roundup race link says, for pages that must say it without JavaScript.

The format is that of static/roundup/race-code.js.
"""

import re
import string
from dataclasses import dataclass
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
CODE = re.compile(r"([tk]((?:[0-9a-zA-Z]{2}){0,45}))([0-9a-zA-Z]{3})")
MAX_SEED_LENGTH = 40


@dataclass(frozen=True)
class Race:
    url: str
    score: int
    cleared_at: float | None
    by_keys: bool

    def __str__(self) -> str:
        cleared = "" if self.cleared_at is None else f", herd cleared in {self.cleared_at:.1f} s"
        return f"{self.score} points{cleared}{', by keys' if self.by_keys else ''}"


def race_asked_for(request: HttpRequest) -> Race | None:
    return read_race(request.path, request.META.get("QUERY_STRING", ""))


def read_race(path: str, query: str) -> Race | None:
    """None unless the game would find a rival at that address."""
    if "race=" not in query or path != DOOR.get_absolute_url():
        return None
    parameters = parse_qs(query, keep_blank_values=True)
    seed, code = (parameters.get(name, [""])[0] for name in ("seed", "race"))
    found = CODE.fullmatch(code)
    if not found or not 0 < len(seed.strip()) <= MAX_SEED_LENGTH:
        return None
    body, pairs, check = found.groups()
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
    url = f"{path}?{urlencode({'seed': seed, 'race': code})}"
    return Race(url, score, cleared_at, by_keys=body[0] == "k")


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
