"""How static files are collected: hashed, compressed, and each game as one script."""

from collections.abc import Iterator
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage

from doors import sources
from doors.registry import DOORS


class SiteStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        """Publish each `main.js` with its imports joined in.

        One hash then covers a whole game, so a new release cannot load a stale module, and a
        phone makes one request instead of a chain of them.
        """
        for door in DOORS.values():
            if door.script in paths:
                with self.open(door.script, "wb") as collected:
                    collected.write(sources.script(door).encode())
                paths[door.script] = (self, door.script)
        yield from super().post_process(paths, **options)
