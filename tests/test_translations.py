"""Holds the catalogues to the source, and finds a visitor's words that are not marked."""

import ast
import re
import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.core.management import call_command
from django.utils import translation

from doors.registry import DOORS
from logfile import catalogues

ROOT = Path(__file__).parents[1]
FOLDERS = ["doors/comments/locale", "locale"]
LANGUAGES = ["ar", "de", "es", "fr", "ja"]
MARKED = r"{% (blocktranslate|comment)\b.*?{% end\1 %}|{%.*?%}|{{.*?}}|{#.*?#}"
SENTENCE = r"[A-Z][a-z]+ \w"


def shipped(folder, language, root=ROOT):
    return catalogues.read(root / folder / language / "LC_MESSAGES/django.po", language)


def messages(catalogue):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in catalogue}


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source")
    for top in ["doors", "logfile", "templates"]:
        shutil.copytree(ROOT / top, copy / top, ignore=shutil.ignore_patterns("*.p[oy]?", "*.?o"))
    (copy / "locale").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(copy)
        call_command("makemessages", locale=["de"], verbosity=0)
    return copy


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_catalogue_is_whole_and_up_to_date(extracted, folder, language):
    """If not, run `make translations`. Reading it checks its placeholders and plural forms."""
    catalogue = shipped(folder, language)
    assert messages(catalogue) == messages(shipped(folder, "de", extracted))
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []
    assert "written by a language model" in catalogue.header


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS)
def test_django_says_what_the_catalogue_says(folder, language):
    """So it is compiled, and no other app's catalogue has its own words for a message."""
    with translation.override(language):
        for entry in shipped(folder, language):
            prefix = f"{entry.msgctxt}\x04" if entry.msgctxt else ""
            key = prefix + entry.msgid
            if entry.msgid_plural:
                said = {translation.ngettext(key, "", n) for n in [0, 1, 2, 3, 11, 100, 10**6]}
                assert said == set(entry.msgstr_plural.values())
            else:
                assert translation.gettext(key) == entry.msgstr


def unmarked_in_template(source):
    """Words that are meant to stay English say so with lang="en"."""
    source = re.sub(r'{{ "en"\|if_foreign }}', ' lang="en"', source)
    page = BeautifulSoup(re.sub(MARKED, "", source, flags=re.DOTALL), "html.parser")
    for element in page.select("[lang=en], script, style"):
        element.extract()
    # A block or an included file may hold attributes alone.
    prose = [re.sub(r'[\w-]+="[^"]*"|UTC', "", text) for text in page.strings]
    words = [text for text in prose if re.search("[A-Za-z]{2}", text)]
    for element in page.find_all():
        for name, value in element.attrs.items():
            is_read = name in ["alt", "aria-label", "placeholder", "title"] and value.strip()
            if is_read or (name.startswith("data-") and re.search(r"[a-z]( \w|\.$)", value)):
                words.append(value)
    return words + re.findall(rf'(?:=|default:)"({SENTENCE}[^"]*)"[^<>]*[%}}]}}', source)


@pytest.mark.parametrize(
    "source",
    [
        "<p>{% if x %}Hello{% endif %}</p>",
        '<input placeholder="Name">',
        '<p data-sent="Sent."></p>',
        '{% include "form.html" with label="Your reply" %}',
    ],
)
def test_unmarked_words_are_found(source):
    assert unmarked_in_template(source)


def test_every_word_in_a_visitors_template_is_marked():
    paths = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("doors/comments/templates/**/*.html")]
    found = {
        str(path.relative_to(ROOT)): unmarked_in_template(path.read_text())
        for path in paths
        if not {"admin", *DOORS} & set(path.relative_to(ROOT).parts)
    }
    assert {path: words for path, words in found.items() if words} == {}


def test_every_refusal_is_marked():
    reasons = [
        node.args[1]
        for path in ROOT.glob("doors/**/*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Refusal"
    ]
    assert len(reasons) > 20
    assert [ast.unparse(r) for r in reasons if isinstance(r, ast.Constant | ast.JoinedStr)] == []


def unmarked_in_script(source):
    """Literal words that are written to the page."""
    writes = [
        r"\b(?:textContent|innerText|innerHTML|title|ariaLabel|placeholder|alt)(?: \+?=|:)",
        r"\.(?:append|prepend|before|after|replaceChildren|replaceWith)\((?:ARGUMENT,)*",
        r"\b(?:setText|insertAdjacentText)\(ARGUMENT,",
        r"\b(?:alert|confirm|createTextNode|setCustomValidity)\(",
        r'\.setAttribute\("(?:alt|aria-label|placeholder|title)",',
    ]
    write = "|".join(writes).replace("ARGUMENT", r"(?:[^(),;]|\([^()]*\))+")
    choice = r"(?:[^(),;]*(?:\?|\|\||:))?"
    texts = re.findall(rf"(?:{write}){choice}\s*(\"[^\"]*\"|`[^`]*`)", source)
    return [text for text in texts if re.search("[A-Za-z]{2}", re.sub(r"\${.*?}", "", text))]


@pytest.mark.parametrize(
    "source",
    [
        'note.textContent = "Sent";',
        "note.textContent = `${count} left`;",
        'note.title = reason ?? "Sent";',
        'Object.assign(note, { textContent: "Sent" });',
        'setText(find(".note", form), "Sent");',
        'setText(\n  note,\n  isSent ? "Sent" : reason,\n);',
        'note.append("Sent");',
        'note.replaceChildren(icon, " Sent");',
        'note.setAttribute("aria-label", "Sent");',
    ],
)
def test_a_scripts_own_words_are_found(source):
    assert unmarked_in_script(source)


def test_scripts_take_their_words_from_the_page():
    paths = [*ROOT.glob("doors/comments/static/comments/*.js"), *ROOT.glob("static/player/*.js")]
    code = "".join(path.read_text() for path in paths if not path.name.startswith("admin"))
    # What names a setting is for the owner.
    assert [text for text in unmarked_in_script(code) if "LOGFILE_" not in text] == []
