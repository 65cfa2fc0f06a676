"""Starts each server with the same gunicorn workers, and fills it with the same comments."""

import json
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address
from pathlib import Path
from urllib.parse import urlencode

from bench import harness
from bench.site import teaching
from bench.site.wrk import Load

PEERS = Path(".bench").absolute()
WORKERS = ["--workers=2", "--worker-class=gthread", "--threads=4", "--preload"]
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
JSON = {"Content-Type": "application/json"}
PASSWORD = "bench-password"
FEW = 100
FIRST_ID = 1_700_000_000_000_000
SENTENCE = "the goats ran past my thumb and a cat cost me two seconds so one more round it is"
WORDS = SENTENCE.split()
POSTED = "Round @N@: the goats ran past my thumb, and a cat cost me two seconds."


@contextmanager
def workbench() -> Iterator[tuple[ExitStack, Path]]:
    """What stops the servers at the end, and a folder for their data."""
    with tempfile.TemporaryDirectory(dir=PEERS) as folder, ExitStack() as stack:
        yield stack, Path(folder)


def bodies(count: int) -> Iterator[str]:
    chance = random.Random(1)
    for _ in range(count):
        yield " ".join(chance.choices(WORDS, k=chance.randint(5, 60)))


def send(url: str, body: str, headers: dict[str, str]) -> None:
    urllib.request.urlopen(urllib.request.Request(url, body.encode(), headers)).close()


@dataclass(frozen=True)
class Ours:
    url: str
    env: dict[str, str]
    process: subprocess.Popen[bytes]

    @property
    def post(self) -> Load:
        headers = FORM | {"X-Forwarded-For": "@ADDRESS@", "HX-Request": "true"}
        return Load(f"{self.url}/roundup/comments/", f"name=n@N@&body={POSTED}", headers)

    def seconds_to_post(self, text: str) -> float:
        """From a new visitor."""
        sender = time.time_ns()
        body = urlencode({"name": "Ann", "body": f"{sender} {text}"[:2000]})
        address = IPv6Address(0x2001_0DB8 << 96 | sender % 2**32 << 64)
        start = time.perf_counter()
        send(self.post.url, body, self.post.headers | {"X-Forwarded-For": str(address)})
        return time.perf_counter() - start


def ours(
    stack: ExitStack,
    data_dir: Path,
    comments: int,
    variant: str = "",
    lessons: int = 0,
    **settings: str,
) -> Ours:
    env = harness.clean_env(
        LOGFILE_DATA_DIR=str(data_dir),
        LOGFILE_TRUSTED_PROXIES="127.0.0.1",
        DJANGO_SUPERUSER_PASSWORD=PASSWORD,
        **settings,
    )
    subprocess.run([harness.LOGFILE, "migrate", "-v0"], env=env, check=True)
    fill(data_dir / "db.sqlite3", comments)
    teaching.add_lessons(data_dir / "db.sqlite3", lessons)
    return started(stack, env, variant)


def started(stack: ExitStack, env: dict[str, str], variant: str = "") -> Ours:
    """A variant is a module here that changes the site and then runs its command."""
    bind = f"127.0.0.1:{harness.free_port()}"
    logfile = [sys.executable, "-m", f"bench.site.{variant}"] if variant else [harness.LOGFILE]
    server = harness.running(
        [*logfile, "serve", "--bind", bind],
        f"http://{bind}/healthz",
        env=env,
        stdout=subprocess.DEVNULL,
    )
    return Ours(f"http://{bind}", env, stack.enter_context(server))


def fill(path: Path, comments: int) -> None:
    """Of each thousand comments one waits."""
    rows = (
        (FIRST_ID + n, f"n{n}", body, "held" if n % 1000 == 999 else "published", f"{n // 3:032x}")
        for n, body in enumerate(bodies(comments))
    )
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany(
            """INSERT INTO comments_comment (id, name, body, status, visitor, thread_id, created,
                from_site, reason, fingerprint, mailed, reply_count)
            VALUES (?, ?, ?, ?, ?, 'roundup', '2026-01-01 12:00:00', 0, '', '', 1, 0)""",
            rows,
        )
        shown = comments - comments // 1000
        database.execute("UPDATE comments_thread SET count = ? WHERE slug = 'roundup'", [shown])


def gunicorn(stack: ExitStack, peer: str, application: str, **env: str) -> str:
    bind = f"127.0.0.1:{harness.free_port()}"
    command = [f"{PEERS}/{peer}/bin/gunicorn", application, f"--bind={bind}", *WORKERS]
    command += ["--no-control-socket", "--log-level=warning"]
    quiet = subprocess.DEVNULL
    options = {"env": harness.clean_env(**env), "stdout": quiet, "stderr": quiet}
    stack.enter_context(harness.running(command, f"http://{bind}/", **options))
    return f"http://{bind}"


def stock(stack: ExitStack, folder: Path, comments: int) -> tuple[Load, Load, Load]:
    """The constant, and contrib's page and post."""
    url = gunicorn(stack, "contrib", "bench.site.stock", BENCH_DIR=str(folder))
    with urllib.request.urlopen(f"{url}/page/") as page:
        cookie = page.headers["Set-Cookie"].partition(";")[0]
        hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]+)"', page.read().decode())
    form = urlencode([*hidden, ("email", "visitor@example.org")])
    post = Load(
        f"{url}/comments/post/", f"{form}&name=n@N@&comment={POSTED}", FORM | {"Cookie": cookie}
    )
    for number, body in enumerate(bodies(comments)):
        send(post.url, f"{form}&name=n{number}&comment={body}", post.headers)
    return Load(f"{url}/constant/"), Load(f"{url}/page/"), post


def isso(stack: ExitStack, folder: Path, comments: int, stub: str) -> tuple[Load, Load]:
    """Isso's newest 20, and its post."""
    config = folder / "isso.cfg"
    config.write_text(
        f"[general]\ndbpath = {folder}/isso.sqlite3\nhost = {stub}\n[guard]\nenabled = false\n"
    )
    url = gunicorn(stack, "isso", "isso.run:application", ISSO_SETTINGS=str(config))

    def comment(name: str, body: str) -> str:
        return json.dumps({"author": name, "text": body, "title": "Goat Roundup"})

    post = Load(f"{url}/new?uri=/roundup/", comment("n@N@", POSTED), JSON)
    for number, body in enumerate(bodies(comments)):
        send(post.url, comment(f"n{number}", body), JSON)
    return Load(f"{url}/?uri=/roundup/&limit=20&sort=newest"), post
