"""The list of doors, and each door's form.

Django's own views are not used. They work inside one transaction, in which an upload would stop
every post, and they read the slug `catch_22` as `catch"`.
"""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse

from doors import catalogue
from doors.admin import kept_files, plot, versions
from doors.admin.base import address_of, may, require, say_saved
from doors.comments.admin.sign_in import SignInAwareAdmin, View, ask_to_send_again
from doors.comments.database.transactions import writing
from doors.models import Door, Version
from doors.uploads import storing, unpacking
from doors.uploads.forms import DoorForm


@admin.register(Door)
class DoorAdmin(SignInAwareAdmin):
    def get_urls(self) -> list[URLPattern]:
        def page_at(route: str, view: View, name: str) -> URLPattern:
            return path(route, self.guarded(signed_in(view)), name=f"doors_door_{name}")

        signed_in = self.admin_site.admin_view
        return [
            page_at("", door_list, "changelist"),
            page_at("add/", door_form, "add"),
            page_at("<slug:slug>/change/", door_form, "change"),
            page_at("<slug:slug>/delete/", delete, "delete"),
            page_at("<slug:slug>/versions/<int:number>/", versions.preview, "version"),
            path("<slug:slug>/arrange/", signed_in(arrange), name="doors_door_arrange"),
        ]


def page(request: HttpRequest, name: str, **context: Any) -> HttpResponse:
    context |= admin.site.each_context(request)
    return render(request, f"admin/doors/door/{name}.html", context)


def door_list(request: HttpRequest) -> HttpResponse:
    require(request, "view", "change")
    doors = catalogue.read()
    newest = {version.door_id: version for version in Version.objects.order_by("uploaded")}
    published = set(Version.objects.exclude(published=None).values_list("door", flat=True))
    cards = [
        {
            "row": row,
            "door": door,
            "address": address_of(row),
            "newest": newest.get(row.slug),
            "is_draft": row.slug in newest and row.slug not in published,
        }
        for row in doors.rows.values()
        if (door := doors.find(row.slug))
    ]
    return page(request, "cards", title="Doors", cards=cards)


def door_form(request: HttpRequest, slug: str = "") -> HttpResponse:
    """Adds a door, or shows one with its versions and plays."""
    is_post = request.method == "POST"
    if slug and not is_post:
        require(request, "view", "change")
    else:
        require(request, "change" if slug else "add")
    uploaded = Door.objects.exclude(digest="")
    options: dict[str, Any] = {
        "instance": get_object_or_404(uploaded, slug=slug) if slug else Door(),
        "may_add_code": may(request, "add"),
    }
    form, kept = DoorForm(**options), {}
    if is_post:
        lost = kept_files.restore(request)
        form = DoorForm(request.POST, request.FILES, **options)
        for name in lost & form.fields.keys():
            form.add_error(name, "The file that you sent earlier is gone. Choose it again.")
        if form.is_valid():
            return after_saving(request, form.save(), form.version)
        kept = kept_files.keep(request, form.fields.keys() - form.errors.keys())
    context = {"title": "Add a door", "form": form, "kept": kept, "limits": unpacking}
    if slug:
        # Read again, since a refused form has written on its instance.
        door = uploaded.get(slug=slug)
        context |= {"title": str(door), "door": door, "address": address_of(door)}
        context |= {"is_draft": not storing.has_published(door), "plays": plot.of_plays(door)}
    return page(request, "form", **context)


def after_saving(request: HttpRequest, door: Door, version: Version | None) -> HttpResponse:
    if version is None:
        say_saved(request, door, "Saved.")
        address = reverse("admin:doors_door_change", args=[door.slug])
    else:
        news = "This door has had that very file before." if version.published else "Uploaded."
        messages.success(request, news)
        address = reverse("admin:doors_door_version", args=[door.slug, version.pk])
    if "X-Requested-With" in request.headers:
        # The script would follow a redirect itself, and so use up the message.
        return HttpResponse(status=204, headers={"Location": address})
    return redirect(address)


def arrange(request: HttpRequest, slug: str) -> HttpResponse:
    """Each button names its outcome, so that pressing it twice does no more."""
    require(request, "change")
    back = reverse("admin:doors_door_changelist")
    if request.method != "POST":
        return ask_to_send_again(request, back)
    with writing():
        door, asked = get_object_or_404(Door, slug=slug), request.POST
        if "hidden" in asked:
            door.hidden = asked["hidden"] == "1"
            if not door.hidden and door.versions.filter(digest=door.digest, published=None):
                require(request, "add")
            storing.save(door)
        elif (place := asked.get("place", "")).isdecimal():
            storing.move(door, int(place[:9]))
    return redirect(f"{back}#door-{slug}")


def delete(request: HttpRequest, slug: str) -> HttpResponse:
    require(request, "delete")
    door = get_object_or_404(Door, slug=slug)
    if door.is_built_in:
        raise PermissionDenied
    if request.method != "POST":
        return page(request, "delete", title="Delete this door?", door=door)
    deleted = f"{door} is deleted. Its comments stay in the admin."
    with writing():
        door.delete()
    messages.success(request, deleted)
    return redirect("admin:index")
