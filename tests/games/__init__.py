"""Small games that try the sandbox, and a site that has them, for every browser's tests."""

import gzip
import shutil
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import brotli

from tests.sites import Site

GAMES = Path(__file__).parent
ALL_WORKED = "Tried 38. Failed: none."
GOT_NOTHING = "Tried 20. Got: nothing."
OUTSIDE_REQUESTS = {"/fetch", "/image", "/script", "/style", "/frame", "/socket"}
# One of each type that a browser opens alone and runs scripts in.
RUN_ALONE = ["index.html", "second.html", "picture.svg", "level.xml", "page.xhtml"]
HOSTS = {"one-host": {}, "games-host": {"LOGFILE_GAMES_HOST": "games.localhost"}}
LOADED = "script ran, wasm ran, data unpacked"
ADD = """
from django.core.management import call_command
for arguments in {!r}:
    call_command("add_door", *arguments)
"""


@contextmanager
def site_with_games(folder, more=(), **env):
    """`more` has the arguments of `add_door` for further games."""
    doors = [[GAMES / name] for name in ("allowed", "forbidden", "faulty", "counter.html")]
    doors += [[GAMES / "forbidden", "--slug=outside", "--allow-outside"]]
    doors += [[GAMES / "counter.html", "--slug=second", "--shape=square"]]
    doors += [[engine_export(folder / "engine"), "--threads"], *more]
    with Site(folder, **env).serving() as site:
        # Also asserts that none of these drew a warning.
        site.shell(ADD.format([list(map(str, arguments)) for arguments in doors]))
        yield site


def engine_export(folder):
    shutil.copytree(GAMES / "engine", folder)
    empty = b"\0asm\1\0\0\0"
    # A custom section of 40 MB, whose size is in LEB128.
    (folder / "engine.wasm").write_bytes(empty + b"\0\x80\x80\x80\x14" + bytes(40 * 2**20))
    (folder / "engine.wasm.br").write_bytes(brotli.compress(empty))
    (folder / "framework.js.gz").write_bytes(gzip.compress(b"var framework = 'ran'"))
    (folder / "level.data.gz").write_bytes(gzip.compress(b"unpacked"))
    return folder


def folder_of(site, slug):
    """The address of the game's files."""
    return site.browser().get(f"/{slug}/play/").headers["Location"].rpartition("/")[0]


@contextmanager
def other_origin():
    """Gives its address, and the set of paths that it has been asked for."""
    asked = set()

    class Notes(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.add(self.path)
            self.send_response(200)
            self.end_headers()

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Notes) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()
