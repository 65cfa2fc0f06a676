"""A version as a folder of files, in which a path is found as a forgiving file server would."""

import posixpath
import re
import unicodedata
from functools import lru_cache
from urllib.parse import quote

from django.http import Http404

from doors.models import Version


class Folder:
    def __init__(self, version: Version) -> None:
        self.version = version
        # What the game takes for the root of its site.
        self.root = re.sub("[^/]*$", "", version.first_page)
        rows = version.files.order_by("path").values_list("path", "content", "content__size")
        self.files = {path: (digest, size) for path, digest, size in rows}
        self.by_loose_path = {loosely(path): path for path in self.files}

    def find(self, path: str) -> str | None:
        """The path under which it is stored. That of a folder, with its slash, gives its page."""
        if path in self.files:
            return path
        if path == self.root:
            return self.version.first_page
        is_folder = path.endswith("/")
        for name in ("index.html", "index.htm") if is_folder else ("",):
            if found := self.by_loose_path.get(loosely(path + name)):
                return found
        return None

    def way_to_root(self, path: str) -> str:
        return quote(posixpath.relpath(f"/{self.root}", posixpath.dirname(f"/{path}")) + "/")


def loosely(path: str) -> str:
    """A game made on Windows or a Mac may ask in any letter case, and with any slashes."""
    return unicodedata.normalize("NFC", re.sub(r"[/\\]+", "/", path).lstrip("/")).casefold()


@lru_cache(maxsize=32)
def find(slug: str, digest_start: str, revision: int | None) -> Folder:
    """Kept until the catalogue's revision changes, as it does with any version."""
    version = Version.objects.filter(door=slug, digest__startswith=digest_start).first()
    if version is None:
        raise Http404
    return Folder(version)
