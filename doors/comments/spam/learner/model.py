"""Naive Bayes over words, word pairs and four-character pieces. It touches no database.

A model is only counts, so any lesson can be judged as if it had never been taught. That makes
leave-one-out cross-validation as cheap as training.
"""

import math
import time
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import TypeVar
from zlib import crc32

import regex

from doors.comments import text
from doors.comments.spam import disguises, web_addresses

# Features are hashed into a table of one size, so that no text can make a model larger.
SLOTS = 2**20
PIECE = 4
TOKEN = regex.compile(rf"[{text.UNSPACED}]|(?:(?![{text.UNSPACED}])\w)+|\S")
# Shorter words tell a moderator nothing, and nor do the remains of an address.
NAMEABLE = regex.compile(r"\b(?!(?:https?|www|com|net|org)\b)\w{3,20}")
DIGIT = regex.compile(r"\d")

SPAM_NEEDED = 20
# With fewer, one mistake is more than the 2% that the learner must stay under.
REAL_NEEDED = 50
# Half of that 2%, since tomorrow's comments are never quite like today's.
REAL_HELD = 0.01
TAIL = 0.1
# A tail of only this many scores is taken to be twice as long as it looks.
SHORT_TAIL = 5
# Of a feature's log odds. Everyday words all lean a little, and would add up to a verdict.
NOISE = 0.5
# Features overlap, so a text twice as long is not twice the evidence. But it is more than a
# short one, where a single word such as "please" would otherwise decide.
LENGTH_DISCOUNT = 0.2

T = TypeVar("T")


def without_addresses(typed: str) -> str:
    """A link is held anyway, and most are in spam, so any honest one would look like spam too."""
    rest = text.LINK.sub(" ", typed)
    return web_addresses.HOST.sub(
        lambda host: " " if web_addresses.is_address(host) else host[0], rest
    )


def features(typed: str) -> Sequence[int]:
    # The shape of a number says more than its value.
    plain = DIGIT.sub("0", disguises.skeleton(without_addresses(typed)))
    tokens = TOKEN.findall(plain)
    found = {f"w {token}" for token in tokens}
    found.update([f"p {first} {second}" for first, second in pairwise(tokens)])
    for word in plain.split():
        padded = f" {word} "
        found.update([padded[start : start + PIECE] for start in range(len(padded) - PIECE + 1)])
    return array("I", {crc32(feature.encode()) % SLOTS for feature in found})


class Model:
    def __init__(self, spam: Iterable[str], real: Iterable[str]) -> None:
        self.in_spam, spam_lessons = count(spam)
        self.in_real, real_lessons = count(real)
        self.spam, self.real = len(spam_lessons), len(real_lessons)
        self.knows_enough = self.spam >= SPAM_NEEDED and self.real >= REAL_NEEDED
        self.threshold, self.spam_held, self.real_held = math.inf, 0, 0
        if self.knows_enough:
            spam_scores = [self.score(each, less_spam=1) for each in politely(spam_lessons)]
            real_scores = [self.score(each, less_real=1) for each in politely(real_lessons)]
            self.threshold = threshold_over(real_scores)
            self.spam_held = sum(score > self.threshold for score in spam_scores)
            self.real_held = sum(score > self.threshold for score in real_scores)

    def suspects(self, typed: str) -> bool:
        return self.knows_enough and self.score(features(typed)) > self.threshold

    def weightiest_words(self, typed: str, most: int = 3) -> list[str]:
        words = dict.fromkeys(NAMEABLE.findall(text.fold(without_addresses(typed))))
        scores = {word: self.score(features(word)) for word in words}
        return [w for w in sorted(scores, key=lambda w: -scores[w])[:most] if scores[w] > 0]

    def score(self, slots: Sequence[int], less_spam: int = 0, less_real: int = 0) -> float:
        """Above 0 is more like spam. `less_*` leaves the text's own lesson out."""
        spam, real = self.spam - less_spam, self.real - less_real
        # Both kinds count alike, however many more lessons one has.
        per_spam, per_real = 2 * real / (spam + real), 2 * spam / (spam + real)
        in_spam, in_real, total = self.in_spam, self.in_real, 0.0
        for slot in slots:
            as_spam, as_real = in_spam[slot] - less_spam, in_real[slot] - less_real
            if as_spam or as_real:
                odds = math.log((as_spam * per_spam + 1) / (as_real * per_real + 1))
                if abs(odds) > NOISE:
                    total += odds - math.copysign(NOISE, odds)
        return total / math.pow(len(slots) or 1, LENGTH_DISCOUNT)


def count(texts: Iterable[str]) -> tuple[Sequence[int], list[Sequence[int]]]:
    """In how many of the texts each feature is, and each text's features."""
    counts, lessons = array("H", [0]) * SLOTS, []
    for typed in politely(texts):
        lessons.append(features(typed))
        for slot in lessons[-1]:
            counts[slot] += 1
    return counts, lessons


def threshold_over(real_scores: list[float]) -> float:
    """The score that only REAL_HELD of real comments pass.

    A few scores say little about so rare a one, so an exponential tail is fitted as well, and the
    more cautious answer wins.
    """
    scores = sorted(real_scores, reverse=True)
    counted = scores[max(0, int(REAL_HELD * (len(scores) + 1)) - 1)]
    *tail, edge = scores[: int(TAIL * len(scores)) + 1]
    caution = 1 + SHORT_TAIL / len(tail)
    fitted = edge + (fmean(tail) - edge) * math.log(TAIL / REAL_HELD) * caution
    return max(counted, fitted, 0.0)


def politely(items: Iterable[T]) -> Iterator[T]:
    """Gives up the interpreter between items, so that training delays no request."""
    for item in items:
        time.sleep(0)
        yield item
