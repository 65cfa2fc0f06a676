"""The owner's `.po` files, checked and compiled without gettext's tools."""

import gettext
import os
import re
from collections import defaultdict
from pathlib import Path

import django
import polib
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import to_locale

from logfile.data_dir import unless_disk_is_full

CODE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]+)*", re.IGNORECASE)
# polib would drop the last letter of a line that lacks its closing quote.
WHOLE_LINE = re.compile(r'\s*(#.*|(msg\S+\s+)?"([^"\\]|\\.)*"\s*)?')
# Translations are trusted as HTML, so a stray quote could end an attribute.
SYNTAX = re.compile(r'%\(\w+\)s|\{\w+\}|<[^<>]*>|["<]')
COUNT = "%(count)s"
# Django fails on the letter for a time in the format of a day, such as the e of "j de F".
DAY_FORMAT, TIME_LETTER = "F j, Y", re.compile(r"(?<!\\)[aAefgGhHiOPsTuZ]")
DJANGO_CATALOGUES = Path(django.__file__).parent / "conf/locale"


def compile_all(source: Path, cache: Path) -> Path:
    """Gives `cache`, for LOCALE_PATHS."""
    wanted: dict[Path, polib.POFile] = defaultdict(polib.POFile)
    for path, locale in found_in(source).items():
        catalogue, merged = read(path, locale), wanted[cache / locale / "LC_MESSAGES/django.mo"]
        merged.metadata = catalogue.metadata
        merged.extend(catalogue)
    for path in set(cache.rglob("*.mo")) - set(wanted):
        path.unlink(missing_ok=True)
    for path, catalogue in wanted.items():
        if not path.exists() or path.read_bytes() != catalogue.to_binary():
            with unless_disk_is_full():
                path.parent.mkdir(parents=True, exist_ok=True)
                # A running site may read it at any moment.
                catalogue.save_as_mofile(str(draft := path.with_suffix(f".{os.getpid()}")))
                draft.replace(path)
    return cache


def found_in(source: Path) -> dict[Path, str]:
    """Each file with its locale: `de.po`, or any in a folder `de`."""
    return {
        path: locale_of(path.relative_to(source).parts[0].removesuffix(".po"), path)
        for path in sorted(source.rglob("[!.]*.po"))
    }


def locale_of(code: str, where: object) -> str:
    if not CODE.fullmatch(code):
        raise ImproperlyConfigured(f"{where}: {code!r} is not a language code such as it or pt_BR.")
    return to_locale(code.replace("_", "-"))


def read(path: Path, locale: str) -> polib.POFile:
    def fault(line: int, words: str) -> ImproperlyConfigured:
        return ImproperlyConfigured(f"{path}, line {line}: {words}.")

    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise fault(error.object.count(b"\n", 0, error.start) + 1, "save it as UTF-8") from None
    for number, line in enumerate(text.split("\n"), 1):
        if not WHOLE_LINE.fullmatch(line):
            raise fault(number, 'the text must stand between two straight quotes, as in msgstr "…"')
    try:
        catalogue = polib.pofile(f"{text}\n", encoding="utf-8")
    except OSError as error:
        raise ImproperlyConfigured(f"{path}: {error}.") from None
    rule = catalogue.metadata.get("Plural-Forms") or plural_rule(locale)
    catalogue.metadata = header(rule)
    try:
        forms = count_forms(rule)
    except ValueError:
        line_number = text.partition("Plural-Forms")[0].count("\n") + 1
        raise fault(line_number, f"write the rule as in “{plural_rule(locale)}”") from None
    for entry in catalogue:
        if not (entry.fuzzy or entry.obsolete) and (words := fault_in(entry, forms)):
            raise fault(entry.linenum or 1, f"the translation of “{entry.msgid}” {words}")
    return catalogue


def header(rule: str) -> dict[str, str]:
    return {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": rule}


def plural_rule(locale: str) -> str:
    """As Django has it for that language, or else as in English."""
    known = gettext.translation("django", DJANGO_CATALOGUES, [locale], fallback=True).info()
    return known.get("plural-forms", "nplurals=2; plural=(n != 1);")


def count_forms(rule: str) -> int:
    parts = re.fullmatch(r"nplurals\s*=\s*(\d+)\s*;\s*plural=([^;]+);?", rule)
    if not parts:
        raise ValueError(rule)
    gettext.c2py(parts[2])
    return int(parts[1])


def fault_in(entry: polib.POEntry, forms: int) -> str | None:
    texts = [text for text in [entry.msgstr, *entry.msgstr_plural.values()] if text]
    if texts and entry.msgid_plural and set(entry.msgstr_plural) != set(range(forms)):
        return f"needs {forms} plural forms, msgstr[0] to msgstr[{forms - 1}]"
    if texts and entry.msgid_plural and len(texts) < forms:
        return "has an empty plural form"
    needed = set(SYNTAX.findall(entry.msgid_plural or entry.msgid))
    for text in texts:
        found = set(SYNTAX.findall(text))
        # A form for one or two may say its number in words.
        if missing := needed - found - {COUNT}:
            return f"lacks {min(missing)}"
        if extra := found - needed:
            return f"must not have {min(extra)}"
        if "%(" in entry.msgid and "%" in SYNTAX.sub("", text).replace("%%", ""):
            return "needs %% for a percent sign"
        if entry.msgid == DAY_FORMAT and TIME_LETTER.search(text):
            return r"is a date format, so write each plain letter as in \d\e"
    return None
