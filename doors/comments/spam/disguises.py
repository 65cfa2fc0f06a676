"""Takes off what hides a word from a plain comparison: accents, look-alike letters, spacing."""

import string
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache

import regex
from confusable_homoglyphs.utils import load

from doors.comments import text

# Not the marks that are letters in their own script, such as Devanagari vowels and kana voicing.
ACCENT = regex.compile(r"(?![\u3099\u309a])\p{sc=Inherited}")
LETTER = regex.compile(text.SPACED_LETTER)
SPELLED_OUT = regex.compile(r"(?<!\w)\w(?:[ ._*·•-]{1,3}\w(?![^\W_])){2,}")
DIGIT_IN_WORD = regex.compile(r"(?<=[a-z])[01345@$]{1,2}(?![0-9])")
DIGITS_AS_LETTERS = str.maketrans("01345@$", "oieasas")
ASCII_LOOK_ALIKES = str.maketrans("l10", "iio")


def skeleton(typed: str) -> str:
    """The text folded, with no accents, and with each look-alike as its Latin letter."""
    if typed.isascii():
        return " ".join(typed.lower().split())
    bare = ACCENT.sub("", unicodedata.normalize("NFD", text.fold(typed)))
    return unicodedata.normalize("NFC", bare.translate(latin_look_alikes()).lower())


def readings(typed: str) -> set[str]:
    """Case changes what a letter looks like: a Greek nu is N as a capital, and else v."""
    if typed.isascii():
        return {skeleton(typed)}
    return {skeleton(typed), skeleton(typed.translate(latin_look_alikes()))}


def without_digits_for_letters(reading: str) -> str:
    return DIGIT_IN_WORD.sub(lambda found: found[0].translate(DIGITS_AS_LETTERS), reading)


def spelled_out_words(reading: str) -> list[str]:
    """Each run of single letters, such as `c.a.s.h`, closed up."""
    return [letters_of(run) for run in SPELLED_OUT.findall(reading)]


def letters_of(reading: str) -> str:
    return "".join(filter(str.isalnum, reading))


def reads_as(typed: str, name: str) -> bool:
    return bool(outlines(typed) & outlines(name) - {""})


@lru_cache(maxsize=64)
def outlines(name: str) -> frozenset[str]:
    letters = (letters_of(reading) for reading in readings(name))
    return frozenset(each.translate(ASCII_LOOK_ALIKES).replace("rn", "m") for each in letters)


@cache
def latin_look_alikes() -> dict[int, str]:
    """Unicode's confusable letters, and the small capitals that it leaves out."""
    small_capitals = {}
    for letter in string.ascii_lowercase:
        with suppress(KeyError):
            small_capitals[ord(unicodedata.lookup(f"LATIN LETTER SMALL CAPITAL {letter}"))] = letter
    table = {}
    for glyph, (first, *_) in load("confusables.json").items():
        glyph = text.INVISIBLE.sub("", glyph)
        latin = ACCENT.sub("", first["c"]).translate(small_capitals)
        is_foreign = not glyph.isascii() and LETTER.fullmatch(glyph)
        if is_foreign and len(latin) == 1 and latin in string.ascii_letters:
            # Unicode files every upright stroke under l.
            table[ord(glyph)] = "I" if latin == "l" and glyph.isupper() else latin
    return table | small_capitals
