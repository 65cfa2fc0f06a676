"""Finds a blocked word in a text, in a time that does not grow with the list."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any

import regex
from django.db.models import Func, QuerySet, Value

from doors.comments import text
from doors.comments.database.prepared import prepared
from doors.comments.models import BlockedWord
from doors.comments.spam import disguises

# A control character, so no word holds it.
SEPARATOR = "\x1f"
KEY_LENGTH = 3
# A shorter word is inside too many others, and spelling out hides where words end.
LONG_WORD = 5
LETTER_OR_DIGIT = regex.compile(rf"(?P<letter>{text.SPACED_LETTER})|(?P<digit>\d)")


class Index:
    """Strings by their first characters, so that each place in a text is tried against few."""

    def __init__(self) -> None:
        self.words: dict[str, tuple[str, ...]] = {}
        self.lengths: dict[str, tuple[int, ...]] = {}
        self.key_lengths: set[int] = set()

    def add(self, letters: str, word: str) -> None:
        key = letters[:KEY_LENGTH]
        self.words[letters] = (*self.words.get(letters, ()), word)
        self.lengths[key] = tuple({*self.lengths.get(key, ()), len(letters)})
        self.key_lengths.add(len(key))

    def matches(self, reading: str) -> Iterator[tuple[str, int, int]]:
        for size in self.key_lengths - {0}:
            for start in range(len(reading) - size + 1):
                for length in self.lengths.get(reading[start : start + size], ()):
                    letters = reading[start : start + length]
                    for word in self.words.get(letters, ()):
                        yield word, start, start + len(letters)


class Blocklist:
    def __init__(self, words: Iterable[str]) -> None:
        self.as_written, self.phrases_closed_up = Index(), Index()
        for word in words:
            core = disguises.skeleton(word).strip("*")
            self.as_written.add(core, word)
            if " " in core:
                self.as_written.add(core.replace(" ", "-"), word)
                self.phrases_closed_up.add(core.replace(" ", ""), word)

    def first_in(self, typed: str) -> str | None:
        readings = disguises.readings(typed)
        for reading in sorted(readings | set(map(disguises.without_digits_for_letters, readings))):
            for word, start, end in self.as_written.matches(reading):
                if stands_alone(word, reading, start, end):
                    return word
            for run in disguises.spelled_out_words(reading):
                found = chain(self.as_written.matches(run), self.phrases_closed_up.matches(run))
                for word, start, end in found:
                    if end - start >= LONG_WORD or stands_alone(word, run, start, end):
                        return word
        return None


def stands_alone(word: str, reading: str, start: int, end: int) -> bool:
    written = disguises.skeleton(word)
    return (written.startswith("*") or is_edge(reading, start)) and (
        written.endswith("*") or is_edge(reading, end)
    )


def is_edge(reading: str, place: int) -> bool:
    """Whether a word can end here: letters run on into letters, and digits into digits."""
    if place in (0, len(reading)):
        return True
    before, after = (LETTER_OR_DIGIT.match(each) for each in reading[place - 1 : place + 1])
    return not (before and after and before.lastgroup == after.lastgroup)


class Joined(Func):
    """One string is several times quicker to fetch and compare than a row for each word."""

    function = "STRING_AGG"

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, function="GROUP_CONCAT", **context)


@prepared
def all_words() -> QuerySet[BlockedWord, tuple[Any]]:
    return BlockedWord.objects.order_by().values_list(Joined("word", Value(SEPARATOR)))


def current() -> Blocklist:
    """Read for every post, so that a new word counts at once on every worker."""
    [(joined,)] = all_words()
    return build(joined or "")


@lru_cache(maxsize=1)
def build(joined: str) -> Blocklist:
    return Blocklist(filter(None, joined.split(SEPARATOR)))
