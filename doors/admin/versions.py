"""A version's preview, where it is tried and published. Publishing an older one rolls back."""

from django.contrib import messages
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.formats import date_format
from django.utils.timezone import localtime

from doors import catalogue
from doors.admin.base import may, require, say_saved
from doors.comments.database.transactions import writing
from doors.models import Version
from doors.uploads import player, storing
from doors.uploads.forms import PlainTextForm

SWITCHES = ("allows_outside", "needs_threads")


class NoteForm(PlainTextForm):
    class Meta:
        model = Version
        fields = ["note"]
        help_texts = {"note": "Optional. Shown on the door while this version is in play."}


def preview(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    require(request, "view", "change", "add")
    if not (version := Version.objects.filter(door=slug, pk=number).first()):
        messages.error(request, "That version is no longer kept, so nothing was changed.")
        return redirect("admin:index")
    # A draft is new code on the site, as a new door is.
    needed = "change" if version.published else "add"
    form = NoteForm(instance=version, label_suffix="")
    if request.method == "POST":
        require(request, needed)
        if "discard" in request.POST:
            return discard(request, version)
        # The list of versions sends no note, and means no change to it.
        typed = {"note": request.POST.get("note", version.note)}
        form = NoteForm(typed, instance=version, label_suffix="")
        if form.is_valid():
            return carry_out(request, version)
    door = version.door
    context = player.context(request, door, version, preview=True) | {
        "version": version,
        "paths": sorted(version.files.values_list("path", flat=True)),
        "form": form,
        "may_publish": may(request, needed),
        "stays_hidden": door.hidden and storing.has_published(door),
    }
    return player.allow_frame(request, door, render(request, "admin/doors/version.html", context))


@writing()
def carry_out(request: HttpRequest, version: Version) -> HttpResponse:
    """Every button saves the note, so that none loses it."""
    door, switch = version.door, request.POST.get("switch", "")
    version.save(update_fields=["note"])
    if "publish" in request.POST:
        # Versions often share a name.
        uploaded = date_format(localtime(version.uploaded), "M j, H:i")
        news = f"of {uploaded} is back in play" if version.published else "is in play"
        storing.publish(door, version)
        say_saved(request, door, f"“{version}” {news}.")
        if may(request, "view", "change"):
            return redirect("admin:doors_door_change", door.slug)
        return redirect("admin:index")
    if switch in SWITCHES:
        require(request, "add")
        setattr(door, switch, True)
    # Saving the door is also what renews its cached pages.
    door.save()
    messages.success(request, "Switched on. Press Play again." if switch else "The note is saved.")
    return redirect(request.path)


@writing()
def discard(request: HttpRequest, version: Version) -> HttpResponse:
    """Another tab may have published it meanwhile."""
    drafts = Version.objects.filter(published=None).exclude(digest=F("door__digest"))
    deleted, _ = drafts.filter(pk=version.pk).delete()
    if deleted:
        # So that no worker goes on serving its preview.
        catalogue.announce_change()
        messages.success(request, f"The draft “{version}” is discarded.")
    else:
        messages.error(request, f"“{version}” is published or in play, so it stays.")
    return redirect("admin:doors_door_change", version.door_id)
