"""The one form by which a door is added or changed, in the admin or by `add_door`."""

from typing import Any

from django import forms
from django.core.files import File
from django.utils import timezone
from django.utils.text import Truncator, slugify

from doors.comments import text
from doors.models import Door, GameFile, Shape
from doors.registry import DOORS
from doors.uploads import storing, unpacking

SLUG_LIMIT = Door._meta.get_field("slug").max_length


class GameField(forms.FileField):
    def __init__(self, **options: Any) -> None:
        limits = {"data-limit": unpacking.SIZE_LIMIT, "data-too-large": unpacking.TOO_LARGE}
        widget = forms.FileInput(limits | {"accept": ".html,.htm,text/html"})
        super().__init__(widget=widget, allow_empty_file=True, **options)

    def clean(self, data: Any, initial: Any = None) -> tuple[str, GameFile] | None:
        file = super().clean(data, initial)
        return read_once(file) if file else None


def read_once(file: "File[bytes]") -> tuple[str, GameFile]:
    """The game's title and its row. The admin calls this early, outside its transaction."""
    if "game" not in vars(file):
        game = unpacking.open_game(file)
        storing.store_files(game)
        vars(file)["game"] = game.title, game
    title, packed = vars(file)["game"]
    return title, packed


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


class DoorForm(PlainTextForm):
    game_file: GameFile | None
    file = GameField(required=False, help_text="One HTML file, of up to 20 MB.")
    slug = forms.CharField(
        required=False,
        max_length=SLUG_LIMIT,
        help_text="The end of its address, which cannot change. If left empty, from the title.",
    )

    class Meta:
        model = Door
        fields = [
            *("title", "slug", "hidden", "emoji", "summary", "introduction", "maker", "how"),
            *("built", "shape", "allows_outside"),
        ]
        widgets = {"built": forms.DateInput({"type": "date"}, "%Y-%m-%d")}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.is_new = self.instance._state.adding
        if self.is_new:
            self.fields["file"].required = True
        else:
            self.fields.pop("slug", None)
        for name in {"built", "shape"} & self.fields.keys():
            self.fields[name].required = False

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        title, self.game_file = data.get("file") or ("", None)
        defaults = {
            "title": self.instance.title or Truncator(title).chars(100),
            "built": timezone.localdate(),
            "shape": Shape.FILL,
        }
        data |= {name: value for name, value in defaults.items() if data.get(name, 1) in ("", None)}
        if self.is_new and "slug" in data:
            self.choose_slug(data)
        return data

    def choose_slug(self, data: dict[str, Any]) -> None:
        typed = "-".join(data["slug"].strip("/").lower().split())
        slug = typed or slugify(data.get("title", ""))[:SLUG_LIMIT].strip("-")
        if not slug and self.game_file:
            self.add_error("slug", "The title has no Latin letters or digits, so give a slug.")
        elif slug in DOORS or Door.objects.filter(slug=slug).exists():
            self.add_error("slug", f"The slug “{slug}” is taken by another door. Choose another.")
        else:
            data["slug"] = slug
