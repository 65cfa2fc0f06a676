"""A real `logfile serve` and a real Chromium, for the benchmarks and the tests alike."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

LOGFILE = str(Path(sys.executable).with_name("logfile"))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def serve(data_dir: Path, **env: str) -> Iterator[str]:
    """Run the site on loopback and give its address."""
    bind = f"127.0.0.1:{free_port()}"
    env = {"PATH": os.environ["PATH"], "LOGFILE_DATA_DIR": str(data_dir), **env}
    with subprocess.Popen([LOGFILE, "serve", "--bind", bind], env=env) as server:
        try:
            while True:
                try:
                    urllib.request.urlopen(f"http://{bind}/").close()
                    break
                except OSError:
                    if server.poll() is not None:
                        raise RuntimeError("logfile serve stopped") from None
                    time.sleep(0.1)
            yield f"http://{bind}"
        finally:
            server.terminate()


@contextmanager
def chromium() -> Iterator[Browser]:
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise RuntimeError("No Chromium on PATH. Install it, or name one in CHROMIUM.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path) as browser,
    ):
        yield browser
