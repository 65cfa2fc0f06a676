"""The one form by which a door is added or changed, in the admin or by `add_door`."""

from typing import Any

import regex
from anyascii import anyascii
from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.text import Truncator, slugify

from doors.comments import text
from doors.comments.database.transactions import writing
from doors.models import Door, Shape, Version
from doors.registry import DOORS
from doors.uploads import covers, old_comments, storing, unpacking

SLUG_LIMIT = Door._meta.get_field("slug").max_length
# With these goes new code on the site, as with a new door.
CODE_FIELDS = ["file", "first_page", "allows_outside", "needs_threads"]


class PlainTextForm(forms.ModelForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for field in self.fields.values():
            if isinstance(field.widget, forms.Textarea):
                field.widget.attrs["rows"] = 4

    def clean(self) -> dict[str, Any]:
        for name, value in self.cleaned_data.items():
            if isinstance(value, str):
                has_lines = isinstance(self.fields[name].widget, forms.Textarea)
                self.cleaned_data[name] = (text.clean_body if has_lines else text.clean_name)(value)
        return super().clean() or self.cleaned_data


def file_input(limit: int, too_large: str, **attrs: Any) -> forms.FileInput:
    return forms.FileInput({"data-limit": limit, "data-too-large": too_large, **attrs})


class DoorForm(PlainTextForm):
    """It saves only the fields that were changed, so a tab opened earlier undoes nothing."""

    game: unpacking.Game | None = None
    version: Version | None = None

    # Not a FileField, since `add_door` gives a path.
    file = forms.Field(
        required=False,
        widget=file_input(unpacking.UPLOAD_LIMIT, unpacking.TOO_LARGE),
        help_text="A ZIP or one HTML page. Up to 200 MB unpacked, and 5,000 files.",
    )
    first_page = forms.CharField(required=False, strip=False, widget=forms.HiddenInput)
    note = Version._meta.get_field("note").formfield(validators=[text.validate_plain])
    slug = forms.CharField(
        required=False,
        max_length=SLUG_LIMIT,
        help_text="The end of its address, which cannot change. If left empty, from the title.",
    )
    old_comments = forms.ChoiceField(
        required=False, choices=old_comments.Choice, widget=forms.HiddenInput
    )
    cover = forms.FileField(
        required=False,
        widget=file_input(covers.SIZE_LIMIT, covers.TOO_LARGE, accept="image/*"),
        help_text="A picture of up to 5 MB. The front page crops it to 4 by 3.",
    )
    removes_cover = forms.BooleanField(label="Remove the cover", required=False)

    class Meta:
        model = Door
        fields = [
            *("title", "slug", "emoji", "summary", "introduction", "maker", "how", "built"),
            *("shape", "offers_download", "allows_outside", "needs_threads"),
        ]
        widgets = {"built": forms.DateInput({"type": "date"}, "%Y-%m-%d")}

    def __init__(
        self, *args: Any, may_add_code: bool = True, is_draft: bool = True, **options: Any
    ) -> None:
        super().__init__(*args, label_suffix="", **options)
        self.is_new, self.is_draft = self.instance._state.adding, is_draft
        self.fields["built"].required = self.fields["shape"].required = False
        for name in [*([] if self.is_new else ["slug"]), *([] if may_add_code else CODE_FIELDS)]:
            del self.fields[name]
        self.columns = [name for name in self.Meta.fields if name in self.fields]
        for name in self.columns:
            was_shown = f"initial-{name}" in self.data
            self.fields[name].show_hidden_initial = was_shown or not self.is_bound

    def details(self) -> list[forms.BoundField]:
        """The fields that can wait, which the form for a new door folds away."""
        return [self[name] for name in self.columns if name not in ("title", "slug", "summary")]

    def clean_cover(self) -> bytes | None:
        file = self.cleaned_data["cover"]
        return covers.make(file) if file else None

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.get("file"):
            self.open_game(data["file"], data.get("first_page", ""))
        elif self.is_new:
            self.add_error("file", "Choose the game's file.")
        data |= {name: getattr(self.instance, name) for name in data.keys() & self.untouched()}
        title = self.game.title if self.game else self.instance.title
        defaults = {
            "title": Truncator(title).chars(100),
            "built": timezone.localdate(),
            "shape": Shape.FILL,
        }
        data |= {name: value for name, value in defaults.items() if data.get(name, 1) in ("", None)}
        if "slug" in data:
            self.choose_slug(data)
        return data

    def untouched(self) -> set[str]:
        sent = {name.removeprefix("initial-") for name in self.data}
        return set(self.columns) - (sent & set(self.changed_data))

    def open_game(self, source: Any, first_page: str) -> None:
        try:
            self.game = unpacking.open_game(source, first_page)
            if self.is_draft and not self.is_new:
                storing.refuse_change_to_published(self.instance, self.game)
        except unpacking.ChoosePage as question:
            self.ask("first_page", question, [(page, page) for page in question.pages])
        except ValidationError as refusal:
            self.add_error("file", refusal)

    def ask(self, name: str, question: ValidationError | str, choices: Any) -> None:
        self.fields[name].widget = forms.RadioSelect(choices=choices)
        self.add_error(name, question)

    def choose_slug(self, data: dict[str, Any]) -> None:
        slug = "-".join(data["slug"].strip("/").lower().split()) or slug_for(data.get("title", ""))
        data["slug"] = slug
        if not slug and self.game:
            self.add_error("slug", "The title has no letters or digits, so give a slug.")
        elif slug in DOORS or Door.objects.filter(slug=slug).exists():
            self.add_error("slug", f"The slug “{slug}” is taken by another door. Choose another.")
        elif not data.get("old_comments") and (question := old_comments.question_about(slug)):
            self.ask("old_comments", question, old_comments.Choice.choices)

    def save(self, commit: bool = True) -> Door:
        """A game is stored as a draft, which `version` then is."""
        door: Door = self.instance
        data = self.cleaned_data
        if self.game:
            storing.store_files(self.game)
        with writing():
            if not self.is_new:
                door.save(update_fields=set(self.columns) - self.untouched())
                # It may have been hidden or published while the files were stored.
                door.refresh_from_db()
            elif data["old_comments"] == old_comments.Choice.SET_ASIDE:
                old_comments.set_aside(door.slug)
            if self.game:
                self.version = storing.add_version(door, self.game, data["note"])
        if data["cover"] or data["removes_cover"]:
            storing.set_cover(door, data["cover"])
        return door


def slug_for(title: str) -> str:
    # Django's slugify alone drops ß, ø and whole alphabets. Symbols would be spelled out.
    return slugify(anyascii(regex.sub(r"\p{S}", "", title)))[:SLUG_LIMIT].strip("-")
