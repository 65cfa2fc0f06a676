from contextlib import suppress
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from doors import catalogue
from doors.comments.admin.sign_in import SignInAwareAdmin, ask_to_send_again
from doors.comments.database.transactions import writing
from doors.models import About, Door
from doors.pages import previews
from doors.uploads import forms, storing

DETAILS = ["emoji", "summary", "introduction", "how", "maker", "built", "shape"]


@admin.register(Door)
class DoorAdmin(SignInAwareAdmin):
    form = forms.DoorForm

    def get_fieldsets(self, request: HttpRequest, obj: Door | None = None) -> Any:
        if obj is None:
            main = ["file", "title", "slug", "hidden"]
            more = {"fields": [*DETAILS, "allows_outside"], "classes": ["collapse"]}
            return [(None, {"fields": main}), ("More, now or later", more)]
        if obj.is_built_in:
            return [(None, {"fields": ["hidden"]})]
        # A new file is new code on the site, as a new door is.
        code = ["file", "allows_outside"] if self.has_add_permission(request) else []
        return [(None, {"fields": [*code[:1], "title", "hidden", *DETAILS, *code[1:]]})]

    def has_delete_permission(self, request: HttpRequest, obj: Door | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.is_built_in)

    def get_urls(self) -> list[URLPattern]:
        arrange = self.admin_site.admin_view(self.arrange)
        return [path("<slug>/arrange/", arrange, name="doors_door_arrange"), *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        doors = catalogue.read()
        cards = [
            {"row": row, "door": door, "address": address_of(row)}
            for row in doors.rows.values()
            if (door := doors.find(row.slug))
        ]
        context = self.admin_site.each_context(request) | {"title": "Doors", "cards": cards}
        return TemplateResponse(request, "admin/doors/door/cards.html", context)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            request.FILES.pop("file", None)
        elif file := request.FILES.get("file"):
            # Now, since Django validates inside a transaction, which on SQLite stops all posts.
            with suppress(ValidationError):
                forms.read_once(file)
        return super().changeform_view(request, *args, **kwargs)

    def render_change_form(  # type: ignore[override]
        self, request: HttpRequest, context: dict[str, Any], obj: Door | None = None, **options: Any
    ) -> HttpResponse:
        context |= {"show_save_and_add_another": False, "show_save_and_continue": False}
        if obj:
            files = obj.files.order_by("-uploaded")
            context |= {"address": address_of(obj), "files": files}
        return super().render_change_form(request, context, obj=obj, **options)

    def save_model(self, request: HttpRequest, obj: Door, form: Any, change: bool) -> None:
        storing.save(obj)
        if form.game_file:
            hidden = obj.hidden
            storing.publish(obj, storing.add_version(obj, form.game_file))
            obj.hidden = hidden
            storing.save(obj)

    def response_add(self, request: HttpRequest, obj: Door, *args: Any, **kwargs: Any) -> Any:
        return self.response_change(request, obj)

    def response_change(self, request: HttpRequest, obj: Door) -> HttpResponse:
        state, link = ("hidden", "Preview it") if obj.hidden else ("live", "Play it")
        saved = format_html('{} is {}. <a href="{}">{}</a>', obj, state, address_of(obj), link)
        messages.success(request, saved)
        if "file" in request.FILES and obj.files.count() > 1:
            form = reverse("admin:doors_door_change", args=[obj.slug])
            offer = 'The file before it is kept, so you can <a href="{}">undo this</a>.'
            messages.success(request, format_html(offer, form))
        can_list = self.has_view_or_change_permission(request)
        return redirect("admin:doors_door_changelist" if can_list else "admin:index")

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        return super().delete_view(request, object_id, {"title": "Delete this door?"})

    def arrange(self, request: HttpRequest, slug: str) -> HttpResponse:
        """Each button names its outcome, so that pressing it twice does no more."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        back = reverse("admin:doors_door_changelist")
        if request.method != "POST":
            return ask_to_send_again(request, back)
        with writing():
            door, asked = get_object_or_404(Door, slug=slug), request.POST
            if "hidden" in asked:
                door.hidden = asked["hidden"] == "1"
                storing.save(door)
            elif (place := asked.get("place", "")).isdecimal():
                storing.move(door, int(place[:9]))
            elif version := door.versions.filter(digest=asked.get("digest", "")).first():
                storing.publish(door, version)
                name = door.files.get(digest=door.digest).name
                messages.success(request, f"{door} now plays {name}.")
                return redirect("admin:doors_door_change", slug)
        return redirect(f"{back}#door-{slug}")


def address_of(door: Door) -> str:
    return door.get_absolute_url() + (previews.query_for(door.slug) if door.hidden else "")


@admin.register(About)
class AboutAdmin(SignInAwareAdmin):
    form = forms.PlainTextForm
    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> About:
        return About.objects.first() or About()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {"title": "About page", "subtitle": None, "show_save_and_continue": False}
        return self.change_view(request, "1", extra_context=context)

    def save_model(self, request: HttpRequest, obj: About, form: Any, change: bool) -> None:
        About.objects.update_or_create(form.cleaned_data, pk=obj.pk)

    def response_change(self, request: HttpRequest, obj: About) -> HttpResponse:
        link = format_html('Saved. <a href="{}">See the page</a>', obj.get_absolute_url())
        messages.success(request, link)
        return redirect("admin:index")
