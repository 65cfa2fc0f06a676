"""A real `logfile serve` and a real Chromium, for the benchmarks and the tests alike."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

LOGFILE = str(Path(sys.executable).with_name("logfile"))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def clean_env(**env: str) -> dict[str, str]:
    """Without the caller's own settings, which could name a real site's data."""
    return {"PATH": os.environ["PATH"], **env}


@contextmanager
def running(command: list[str], url: str, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """Run a server until the block ends. The block starts once `url` answers."""
    with subprocess.Popen(command, **options) as server:
        try:
            while status_of(url) is None:
                if server.poll() is not None:
                    raise RuntimeError(f"{command[0]} stopped with status {server.returncode}")
                time.sleep(0.02)
            yield server
        finally:
            server.terminate()


def status_of(url: str) -> int | None:
    address = urlsplit(url)
    try:
        with closing(HTTPConnection(address.netloc, timeout=60)) as connection:
            connection.request("GET", address.path)
            return connection.getresponse().status
    except OSError:
        return None


def workers_of(server: subprocess.Popen[bytes]) -> list[int]:
    children = Path(f"/proc/{server.pid}/task/{server.pid}/children")
    return [int(pid) for pid in children.read_text().split()]


@contextmanager
def serve(data_dir: Path, **env: str) -> Iterator[str]:
    """Run the site on loopback and give its address."""
    bind = f"127.0.0.1:{free_port()}"
    env = clean_env(LOGFILE_DATA_DIR=str(data_dir), **env)
    command = [LOGFILE, "serve", "--bind", bind]
    with running(command, f"http://{bind}/healthz", env=env, stdout=subprocess.DEVNULL):
        yield f"http://{bind}"


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def static_site(folder: Path) -> Iterator[str]:
    """Serves a folder as `localhost`, which to a browser is another site than 127.0.0.1."""
    handler = partial(QuietFiles, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://localhost:{server.server_port}"
        finally:
            server.shutdown()


def chromium_path() -> str:
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise RuntimeError("No Chromium on PATH. Install it, or name one in CHROMIUM.")
    return path


@contextmanager
def chromium() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path()) as browser,
    ):
        yield browser
