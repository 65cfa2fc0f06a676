"""What a game's file is, by its name."""

import re
from dataclasses import dataclass

from whitenoise.media_types import MediaTypes

# With no charset, so that a page's own declaration holds, and its scripts and styles inherit it.
TYPES = MediaTypes(
    extra_types={
        ".aac": "audio/aac",
        ".cjs": "text/javascript",
        ".csv": "text/csv",
        ".flac": "audio/flac",
        ".glb": "model/gltf-binary",
        ".gltf": "model/gltf+json",
        ".m4a": "audio/mp4",
        ".oga": "audio/ogg",
        ".ogv": "video/ogg",
        ".opus": "audio/ogg",
        ".otf": "font/otf",
        ".ttf": "font/ttf",
        ".vtt": "text/vtt",
        ".wav": "audio/wav",
        ".weba": "audio/webm",
        ".webmanifest": "application/manifest+json",
        ".woff": "font/woff",
    }
)
# An engine's `game.wasm.br`. A game unpacks `levels.gz`, `game.tar.gz` or a `.unityweb` itself.
PACKED = re.compile(r"(.*\.(?!tar\.)\w+)\.(gz|br)")
ENCODINGS = {"gz": "gzip", "br": "br"}
COMPRESSIBLE_TYPE = re.compile(r"^text/|(json|xml|wasm|ttf|otf|wav|gltf-binary)$")
COMPRESSIBLE_NAMES = (".data", ".pck")


@dataclass(frozen=True)
class FileType:
    media_type: str
    # How the stored bytes are compressed already, in the words of `Content-Encoding`.
    encoding: str = ""
    is_compressible: bool = False


def of(path: str) -> FileType:
    name, encoding = re.sub(r"\.svgz$", ".svg.gz", path.lower()), ""
    if packed := PACKED.fullmatch(name):
        name, encoding = packed[1], ENCODINGS[packed[2]]
    media_type = TYPES.get_type(name)
    is_compressible = name.endswith(COMPRESSIBLE_NAMES) or COMPRESSIBLE_TYPE.search(media_type)
    return FileType(media_type, encoding, bool(is_compressible))
