"""python -m bench.games FOLDER [NAME ...] plays each ZIP there, or those named, on both servers."""

import argparse
import asyncio
import json
import socket
import subprocess
import threading
from dataclasses import asdict
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from playwright.async_api import Browser, async_playwright

from bench import harness
from bench.games.playing import Outcome, play

PLAIN_OUTCOMES = Path(".bench/games")
AT_ONCE = 2


class PlainServer(ThreadingHTTPServer):
    """Each game is at the root of `<slug>.localhost`."""

    def __init__(self, folder: Path) -> None:
        class Files(SimpleHTTPRequestHandler):
            def translate_path(self, path: str) -> str:
                slug = self.headers["Host"].partition(".")[0]
                self.directory = str((folder / f"{slug}.first-page").resolve().parent)
                return super().translate_path(path)

            def log_message(self, *arguments: Any) -> None:
                pass

        super().__init__(("127.0.0.1", 0), Files)
        self.folder = folder

    def url_of(self, slug: str) -> str | None:
        link = self.folder / f"{slug}.first-page"
        page = quote(link.resolve().name)
        return f"http://{slug}.localhost:{self.server_port}/{page}" if link.exists() else None


async def compare(browser: Browser, path: Path, plain_url: str, door_url: str) -> bool:
    kept = PLAIN_OUTCOMES / f"{sha256(path.read_bytes()).hexdigest()}.json"
    if not kept.exists():
        kept.write_text(json.dumps(asdict(await play(browser, plain_url, is_door=False))))
    plain = Outcome(**json.loads(kept.read_text()))
    shortfalls = (await play(browser, door_url, is_door=True)).shortfalls(plain)
    blank = "" if plain.is_drawn else " (blank on the plain server)"
    print(f"{path.stem}: {'; '.join(shortfalls) or 'as well'}{blank}", flush=True)
    return not shortfalls


async def compare_all(zips: dict[str, Path], plain: PlainServer, site: str) -> list[bool]:
    turns = asyncio.Semaphore(AT_ONCE)

    async def in_turn(slug: str) -> bool:
        async with turns:
            url = plain.url_of(slug)
            return url is not None and await compare(browser, zips[slug], url, f"{site}/{slug}/")

    # The games are strangers' code. All but our two servers is sent to a port that never listens.
    with socket.socket() as nowhere:
        nowhere.bind(("127.0.0.1", 0))
        ours = f"*.localhost:{plain.server_port};*.localhost:{site.rpartition(':')[2]};{site}"
        flags = [
            f"--proxy-server=127.0.0.1:{nowhere.getsockname()[1]}",
            f"--proxy-bypass-list=<-loopback>;{ours}",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *.localhost",
            "--webrtc-ip-handling-policy=disable_non_proxied_udp",
        ]
        async with (
            async_playwright() as playwright,
            await playwright.chromium.launch(
                executable_path=harness.chromium_path(), args=flags
            ) as browser,
        ):
            return await asyncio.gather(*map(in_turn, zips))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--games-host", action="store_true", help="give each game its own origin")
    options = parser.parse_args()
    paths = [options.folder / f"{name}.zip" for name in options.names]
    paths = paths or sorted(options.folder.glob("*.zip"))
    zips = {f"game-{number}": path for number, path in enumerate(paths)}
    env = {"LOGFILE_GAMES_HOST": "games.localhost"} if options.games_host else {}
    PLAIN_OUTCOMES.mkdir(parents=True, exist_ok=True)

    with (
        TemporaryDirectory() as folder,
        harness.serve(Path(folder, "data"), **env) as site,
        PlainServer(Path(folder, "plain")) as plain,
    ):
        arguments = {slug: str(path) for slug, path in zips.items()}, str(plain.folder)
        code = f"from bench.games.unpack import add_all; add_all(*{arguments!r})"
        env = harness.clean_env(LOGFILE_DATA_DIR=f"{folder}/data", PYTHONPATH=".", **env)
        subprocess.run([harness.LOGFILE, "shell", "-v0", "-c", code], env=env, check=True)
        threading.Thread(target=plain.serve_forever, daemon=True).start()
        as_well = asyncio.run(compare_all(zips, plain, site))
        accepted = sum(plain.url_of(slug) is not None for slug in zips)
    print(f"Of {len(zips)} games, {accepted} were accepted and {sum(as_well)} did as well.")


if __name__ == "__main__":
    main()
