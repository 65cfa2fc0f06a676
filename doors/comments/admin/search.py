import re
from collections.abc import Iterable
from typing import Any
from unicodedata import normalize

from django.db.models import F, Lookup, Q, QuerySet

from doors.comments.models import ANONYMOUS, THE_SITE

APOSTROPHES = "'‘’ʼ"
# A phone's keyboard curls the quotes.
PHRASE_OR_WORD = re.compile(r'["“”]([^"“”]+)["“”]|(\S+)')
# Names that comments are shown under, but do not store.
UNSTORED_NAMES = {THE_SITE: Q(from_site=True), ANONYMOUS: Q(from_site=False, name="")}
FEW = 2000


def matching(rows: QuerySet[Any], fields: Iterable[str], typed: str) -> QuerySet[Any]:
    """The rows that have each word, or "quoted phrase", in one of the fields."""
    if not (terms := PHRASE_OR_WORD.findall(typed)):
        return rows
    found = rows
    for phrase, word in terms:
        tests = [test for field in fields for test in contains(field, phrase or word)]
        found = found.filter(Q(*tests, _connector=Q.OR))
    # Counting a few rows and listing them would each read the whole table. This reads it once.
    ids = list(found.order_by().values_list("pk", flat=True)[:FEW])
    return rows.filter(pk__in=ids) if len(ids) < FEW else found


def contains(field: str, words: str) -> list[Any]:
    names = UNSTORED_NAMES if field == "name" else {}
    shown = [test for name, test in names.items() if words.lower() in name.lower()]
    if words.isascii() and "'" not in words:
        return [Q(**{f"{field}__icontains": words}), *shown]
    cases = (words, words.lower())
    spellings = {s for each in cases for s in (normalize("NFC", each), normalize("NFD", each))}
    patterns = {tuple(map(cases_of, spelling)) for spelling in spellings}
    return [ContainsInAnyCase(F(field), pattern) for pattern in patterns]


class ContainsInAnyCase(Lookup):  # type: ignore[type-arg]
    """Takes the cases of each sign. `icontains` knows only ASCII's, on SQLite or in a C locale."""

    prepare_rhs = False

    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        field, parameters = self.process_lhs(compiler, connection)
        first, *rest = self.rhs
        ending = "".join(f"[{cases}]" if len(cases) > 1 else glob_escape(cases) for cases in rest)
        # A pattern for each case of the first letter: SQLite is ten times slower at `*[`.
        patterns = [f"*{glob_escape(sign)}{ending}*" for sign in first]
        tests = " OR ".join([f"{field} GLOB %s"] * len(patterns))
        return f"({tests})", [value for pattern in patterns for value in (*parameters, pattern)]

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        field, parameters = self.process_lhs(compiler, connection)
        pattern = "".join(f"[{re.escape(cases)}]" for cases in self.rhs)
        return f"{field} ~ %s", [*parameters, pattern]


def cases_of(sign: str) -> str:
    if sign in APOSTROPHES:
        return APOSTROPHES
    cases = {sign, sign.upper(), sign.upper().lower()}
    return "".join(sorted(case for case in cases if len(case) == 1))


def glob_escape(sign: str) -> str:
    return f"[{sign}]" if sign in "*?[" else sign
