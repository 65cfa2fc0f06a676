from typing import Any

import polib
from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from doors.comments import languages
from logfile import catalogues


class Command(BaseCommand):
    help = "Write a catalogue to translate or mend, or add to yours the messages that it lacks."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("code", help="such as it or pt_BR")

    def handle(self, *args: Any, code: str, **options: Any) -> None:
        locale, folder = catalogues.locale_of(code, "add_language"), settings.DATA_DIR / "locale"
        paths = {found: path for path, found in catalogues.found_in(folder).items()}
        path = paths.get(locale, folder / f"{locale}.po")
        own = catalogues.read(path, locale) if path.exists() else polib.POFile()
        own.metadata = own.metadata or catalogues.header(catalogues.plural_rule(locale))
        forms = catalogues.count_forms(own.metadata["Plural-Forms"])
        shipped = languages.match(locale, [])
        is_new = shipped in (None, "en")
        # Each catalogue has every message, so any will do to list them.
        name = f"{'de' if is_new else shipped}/LC_MESSAGES/django.po"
        for ours in [languages.SHIPPED, settings.ASSET_DIR / "locale"]:
            for entry in polib.pofile(ours / name):
                if is_new:
                    entry.msgstr = ""
                if entry.msgid_plural and (is_new or len(entry.msgstr_plural) != forms):
                    entry.msgstr_plural = dict.fromkeys(range(forms), "")
                if not own.find(entry.msgid, msgctxt=entry.msgctxt):
                    own.append(entry)
        folder.mkdir(exist_ok=True)
        own.save(str(path))
        left = len(own.untranslated_entries())
        self.stdout.write(f"Edit {path}, then restart. Of {len(own)} messages, {left} are empty.")
