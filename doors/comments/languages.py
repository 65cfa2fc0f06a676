"""The languages that the box speaks, and how it writes in the active one."""

import re
from collections.abc import Sequence
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import translation
from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

SHIPPED = Path(__file__).parent / "locale"
# The language that the links of the page being made must ask for, if any.
in_links = ContextVar("in_links", default="")


def offered(locale_paths: Sequence[Path] | None = None) -> list[str]:
    """English, the app's own catalogues, and those in LOCALE_PATHS or in these folders."""
    return compiled_in(SHIPPED, *(settings.LOCALE_PATHS if locale_paths is None else locale_paths))


@cache
def compiled_in(*folders: str | Path) -> list[str]:
    compiled = [path for each in folders for path in Path(each).glob("*/LC_MESSAGES/django.mo")]
    return sorted({"en", *(translation.to_language(path.parts[-3]) for path in compiled)})


def match(typed: str, locale_paths: Sequence[Path] | None = None) -> str | None:
    """The nearest language on offer: `de` for `DE`, `de-AT` or `de_DE.UTF-8`."""
    code = re.split("[.@]", typed.strip().lower().replace("_", "-"))[0]
    wider = (known for known in offered(locale_paths) if f"{code}-".startswith(f"{known}-"))
    return max(wider, key=len, default=None)


def kept_in(url: str) -> str:
    if not (language := in_links.get()):
        return url
    parts = urlsplit(url)
    return parts._replace(query=f"lang={language}&{parts.query}".rstrip("&")).geturl()


@cache
def site_badges() -> list[str]:
    """What marks the site's own comments in each language, since any reader may choose any."""
    badges = []
    for language in offered():
        with translation.override(language):
            badges.append(gettext("The site"))
    return badges


def language_attributes(language: str = "") -> SafeString:
    """By default for the active language, or for English if that has no catalogue."""
    language = language or match(translation.get_language() or "") or "en"
    is_right_to_left = language.partition("-")[0] in settings.LANGUAGES_BIDI
    return format_html('lang="{}" dir="{}"', language, "rtl" if is_right_to_left else "ltr")


def grouped(number: int) -> str:
    return number_format(number, use_l10n=True, force_grouping=True)


def comment_count(count: int) -> str:
    return ngettext("%(count)s comment", "%(count)s comments", count) % {"count": grouped(count)}
