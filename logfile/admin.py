"""What the site adds to the admin: the download of a backup, and word of a changed key."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.management import CommandError
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.shortcuts import redirect

from doors.comments.admin import bans
from doors.comments.admin.sign_in import ask_to_send_again
from doors.comments.archive.files import draft_folder
from doors.comments.models import Ban
from logfile.upkeep import backups, keys

KEY_CHANGED = "The secret key has changed since this visitor wrote, so the ban matches nobody."
KEY_UNKNOWN = "Imported or from an older release, so it matches only under the same secret key."


def download_backup(request: HttpRequest) -> HttpResponseBase:
    """A new one, since the daily ones may be on another machine."""
    if not request.user.is_superuser:
        raise PermissionDenied
    if request.method != "POST":
        return ask_to_send_again(request, "admin:index", "Download a backup")
    try:
        with draft_folder(backups.own_folder()) as folder:
            path = backups.back_up(backups.new_path("backup", folder))
            # An open file can still be read once it is deleted.
            return FileResponse(path.open("rb"), as_attachment=True)
    except (CommandError, OSError) as error:
        messages.error(request, f"No backup was made. {error}")
        return redirect("admin:index")


admin.site.unregister(Ban)


@admin.register(Ban)
class BanAdmin(bans.BanAdmin):
    def card_context(self, ban: Ban) -> dict[str, Any]:
        context = super().card_context(ban)
        verdicts = keys.made_under_this_key(Ban.objects.in_force().filter(pk=ban.pk))
        if False in verdicts:
            return context | {"state": "Key changed", "warning": KEY_CHANGED}
        return context | {"warning": KEY_UNKNOWN} if None in verdicts else context
