"""One folder for each release, oldest first. Never edit what such a folder holds."""

import json
from pathlib import Path

RELEASES = FIRST, SECOND = [Path(__file__).with_name(commit) for commit in ("1e80110", "89c3e9c")]


def recording(path):
    return json.loads(path.read_text())
