import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from doors.comments import page_addresses, page_threads, text
from doors.comments.box.forms import BodyField
from doors.comments.models import BlockedWord
from doors.comments.spam import disguises

MOST_WORDS = 20_000
SEVERAL_ON_A_LINE = (
    "This looks like several words. Put each on a line of its own. "
    "If it is one phrase, add it without its commas, then edit it."
)


def seen_at(posted: Mapping[str, Any]) -> datetime:
    """When the page that the moderator clicked on was made."""
    try:
        seen: datetime = forms.DateTimeField().clean(posted.get("seen"))
    except ValidationError:
        return timezone.now()
    return seen


class ReplyForm(forms.ModelForm):  # type: ignore[type-arg]
    reply = BodyField(
        label="Reply as the site",
        widget=forms.Textarea({"rows": 5, "dir": "auto"}),
        help_text="Appears at once, with the site's badge. A waiting comment is approved with it.",
    )

    def clean(self) -> None:
        comment = self.instance
        if not comment.is_standing:
            raise ValidationError("This comment is taken down. Approve it before you reply.")
        if comment.edited and comment.edited > seen_at(self.data):
            raise ValidationError("Its author has just edited this comment. Please read it again.")


class ThreadForm(forms.ModelForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in self.fields.keys() & {"title", "address"}:
            self.fields[name].widget = forms.TextInput({"dir": "auto"})

    def clean_title(self) -> str:
        return page_threads.as_title(self.cleaned_data["title"])

    def clean_address(self) -> str:
        typed: str = self.cleaned_data["address"]
        if not typed or typed == self.instance.address:
            return typed
        # A browser's address bar leaves out the scheme.
        url = typed if page_addresses.AN_ADDRESS.match(typed) else f"https://{typed}"
        if not page_addresses.is_listed(url):
            raise ValidationError("Give the whole address, on a site in LOGFILE_EMBED_ORIGINS.")
        if page_addresses.is_too_long(url):
            raise ValidationError("This address is over 2,000 characters long.")
        return page_addresses.as_link(url)


class BanForm(forms.ModelForm):  # type: ignore[type-arg]
    until = forms.DateTimeField(
        required=False,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
        label="End date",
        help_text="It ends as this day begins, in the site's time zone. Leave empty for no end.",
    )


class WordListForm(forms.Form):
    word = forms.CharField(
        label="Words or phrases, one to a line",
        strip=False,
        widget=forms.Textarea({"rows": 10, "dir": "auto", "autocapitalize": "none"}),
        help_text="A comment that has one is held, in any case, spacing or look-alike letters. "
        "A * at either end also matches longer words: casino* holds “casinos”.",
    )

    def clean_word(self) -> list[str]:
        """The lines that would block something new."""
        lines = [
            line.strip().removeprefix("\ufeff") for line in self.cleaned_data["word"].splitlines()
        ]
        typed = {number: line for number, line in enumerate(lines, 1) if not text.is_blank(line)}
        if not 0 < len(typed) <= MOST_WORDS:
            raise ValidationError(f"Give 1 to {MOST_WORDS:,} lines. These are {len(typed):,}.")
        new: dict[str, str] = {}
        for number, word in typed.items():
            try:
                BlockedWord._meta.get_field("word").run_validators(word)
                # In a list of lines, one comma is likelier to be a phrase's own.
                if len(re.findall("[,;\t，、]", word)) > (len(typed) > 1):
                    raise ValidationError(SEVERAL_ON_A_LINE)
            except ValidationError as error:
                where = f"Line {number}: " if len(typed) > 1 else ""
                raise ValidationError(where + error.messages[0]) from None
            new.setdefault(disguises.skeleton(word), word)
        blocked = set(map(disguises.skeleton, BlockedWord.objects.values_list("word", flat=True)))
        return [word for same, word in new.items() if same not in blocked]
