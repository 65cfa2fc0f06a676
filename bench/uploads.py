"""How uploaded games are served: small files, a 200 MB game, slow players, and Ctrl-C."""

import random
import signal
import socket
import subprocess
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from threading import Event
from urllib.parse import parse_qsl, urljoin, urlsplit
from zipfile import ZipFile

from bench import harness
from bench.site import contenders, owner
from bench.site.contenders import Ours
from bench.site.wrk import Load, compare, race

PLAYERS = 20
SLOW_PLAYERS = 50
SLOW_BYTES_A_SECOND = 250_000
MULTIPART = "multipart/form-data; boundary=bench"
PUBLISH = """
from doors.uploads import storing
version = Version.objects.get(door="large")
storing.publish(version.door, version)
"""


def write_game(path: Path, files: dict[str, bytes]) -> Path:
    with ZipFile(path, "w") as archive:
        archive.writestr("index.html", f"<!doctype html><title>{path.stem}</title>")
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def logfile(site: Ours, *arguments: str | Path) -> None:
    command = [harness.LOGFILE, *arguments]
    subprocess.run(command, env=site.env, check=True, stdout=subprocess.DEVNULL)


def file_url(site: Ours, slug: str, name: str) -> str:
    with urllib.request.urlopen(f"{site.url}/{slug}/play/") as page:
        return urljoin(str(page.url), name)


def seconds_to_fetch(url: str) -> float:
    start = time.perf_counter()
    with urllib.request.urlopen(
        urllib.request.Request(url, None, {"Accept-Encoding": "gzip"})
    ) as got:
        while got.read(1024 * 1024):
            pass
    return time.perf_counter() - start


def peak_memory(site: Ours) -> str:
    peak = max(owner.memory_mb(pid, "VmHWM") for pid in harness.workers_of(site.process))
    return f"a worker's peak is {peak:.0f} MB"


def small_files(site: Ours, folder: Path) -> None:
    (published,) = Path(site.env["LOGFILE_DATA_DIR"]).glob("static-cache/site.*.css")
    logfile(
        site, "add_door", write_game(folder / "small.zip", {"site.css": published.read_bytes()})
    )
    print(f"A file of {published.stat().st_size:,} bytes")
    loads = {
        "game's file": Load(file_url(site, "small", "site.css")),
        "WhiteNoise": Load(f"{site.url}/static/{published.name}"),
    }
    compare(race(loads), "game's file", "WhiteNoise")


def upload_in_admin(site: Ours, game: Path) -> None:
    admin, url = owner.Owner(site), f"{site.url}/admin/doors/door/add/"
    part = '--bench\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n'
    fields = parse_qsl(admin.form(url, slug=game.stem).decode())
    head = "".join(f"{part.format(name, '')}{value}\r\n" for name, value in fields)
    head += part.format("file", f'; filename="{game.name}"')
    body = b"".join([head.encode(), game.read_bytes(), b"\r\n--bench--\r\n"])
    with admin.browser.open(urllib.request.Request(url, body, {"Content-Type": MULTIPART})) as page:
        if page.url == url:
            raise RuntimeError("The admin refused the game")


def large_game(site: Ours, folder: Path) -> None:
    game = write_game(folder / "large.zip", {"game.pck": random.Random(1).randbytes(200_000_000)})
    start = time.perf_counter()
    upload_in_admin(site, game)
    print(
        f"A ZIP of 200 MB, in the admin: {time.perf_counter() - start:.1f} s; {peak_memory(site)}"
    )
    logfile(site, "shell", "-c", PUBLISH)
    with ThreadPoolExecutor(PLAYERS) as players:
        slowest = max(
            players.map(seconds_to_fetch, [file_url(site, "large", "game.pck")] * PLAYERS)
        )
    print(f"{PLAYERS} players fetch it: {slowest:.1f} s; {peak_memory(site)}")


def download_slowly(url: str, stop: Event) -> None:
    address = urlsplit(url)
    with socket.create_connection(("127.0.0.1", address.port or 80)) as player:
        request = f"GET {address.path} HTTP/1.1\r\nHost: {address.netloc}\r\nAccept-Encoding: gzip"
        player.sendall(f"{request}\r\n\r\n".encode())
        while not stop.wait(0.1):
            player.recv(SLOW_BYTES_A_SECOND // 10)


def slow_players(site: Ours, folder: Path) -> None:
    """From the game's first request on, so the time that it takes to compress counts too."""
    logfile(
        site,
        "add_door",
        write_game(folder / "slow.zip", {"a.wasm": random.Random(2).randbytes(19_000_000)}),
    )
    url, stop = file_url(site, "slow", "a.wasm"), Event()
    with ThreadPoolExecutor(SLOW_PLAYERS) as players, ExitStack() as at_the_end:
        at_the_end.callback(stop.set)
        downloads = [players.submit(download_slowly, url, stop) for _ in range(SLOW_PLAYERS)]
        pages = []
        for _ in range(100):
            pages.append(seconds_to_fetch(f"{site.url}/slow/"))
            time.sleep(0.1)
        if any(download.done() for download in downloads):
            raise RuntimeError("A slow download broke off")
        print(f"Beside {SLOW_PLAYERS} slow downloads, the slowest page: {max(pages) * 1000:.0f} ms")
        start = time.perf_counter()
        site.process.send_signal(signal.SIGINT)
        site.process.wait()
        print(f"Ctrl-C: {time.perf_counter() - start:.1f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        site = contenders.ours(stack, Path(name, "data"), 0)
        for measure in (small_files, large_game, slow_players):
            measure(site, Path(name))


if __name__ == "__main__":
    main()
