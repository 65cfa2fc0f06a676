"""What an owner does on the doors' pages of the admin."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.clients import soup
from tests.doors.uploads import picture

DOORS = "/admin/doors/door/"
SNAKE = f"{DOORS}snake/change/"
GAME = "<!doctype html>\n<title>Snake &amp; Co</title><canvas></canvas><script>go('é')</script>\n"
PAGES = ["", "download/", "comments/", "comments/feed/"]


def upload(owner, content=GAME, url=f"{DOORS}add/", name="game.html", **fields):
    content = content.encode() if isinstance(content, str) else content
    return owner.post(url, {"file": SimpleUploadedFile(name, content), **fields}, follow=True)


def press(owner, preview, **button):
    return owner.post(preview.request["PATH_INFO"], button, follow=True)


def publish(owner, *arguments, note="", **fields):
    return press(owner, upload(owner, *arguments, **fields), publish="", note=note)


def send_form(owner, page, **changes):
    """As a browser would send the door's form from that page."""
    fields = {}
    for field in soup(page).select("#door-form [name]:not([type=file])"):
        if field.name == "textarea":
            fields[field["name"]] = field.get_text().removeprefix("\n")
        elif field.name == "select":
            fields[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        elif field["type"] not in ("checkbox", "radio") or field.has_attr("checked"):
            fields[field["name"]] = field.get("value", "on" * field.has_attr("checked"))
    return owner.post(page.request["PATH_INFO"], fields | changes, follow=True)


def arrange(owner, slug, **button):
    return owner.post(f"{DOORS}{slug}/arrange/", button)


def cover():
    return SimpleUploadedFile("cover.png", picture())
