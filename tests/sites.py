"""A real installation, driven through the `logfile` command and HTTP alone."""

import atexit
import json
import os
import re
import resource
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from pathlib import Path
from threading import Barrier
from urllib.parse import urlencode

import psycopg

from bench import harness
from tests.clients import COMMENTS, DOOR, FORM, QUEUE, soup, texts

PASSWORD = "pasture-gate"


def on_postgres(*statements):
    with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


def new_database():
    """The URL of an empty database, or nothing when the tests are on SQLite."""
    if not os.environ.get("DATABASE_URL", "").startswith("postgres"):
        return ""
    name = f"site_{uuid.uuid4().hex}"
    on_postgres(f"CREATE DATABASE {name}")
    return f"{os.environ['DATABASE_URL'].rpartition('/')[0]}/{name}"


def eventually(find):
    """What `find` gives, once that is true. The limit is only there to end a test that fails."""
    deadline = time.monotonic() + 90
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def at_once(count, deed):
    gate = Barrier(count)

    def run(number):
        gate.wait()
        return deed(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


@cache
def ready_data_dir():
    """As a first start leaves it, which takes seconds. Other sites start from a copy."""
    folder = Path(tempfile.mkdtemp(prefix="logfile-ready-"))
    atexit.register(shutil.rmtree, folder)
    with Site(folder, starts_blank=True).serving() as site:
        return site.data_dir


class Site:
    def __init__(self, folder, command=harness.LOGFILE, starts_blank=False, **env):
        folder.mkdir(exist_ok=True)
        self.folder, self.command = folder, command
        self.starts_blank = starts_blank or command != harness.LOGFILE
        self.data_dir, self.log = folder / "data", folder / "log"
        defaults = {
            "LOGFILE_DATA_DIR": str(self.data_dir),
            "LOGFILE_TRUSTED_PROXIES": "127.0.0.1",
            "DJANGO_SUPERUSER_PASSWORD": PASSWORD,
            # Or a test's outcome would depend on how long it takes.
            "LOGFILE_UPKEEP": "0",
        }
        self.env = harness.clean_env(**defaults | env)

    def attempt(self, *arguments, **options):
        command = [self.command, *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, **options
        )

    def run(self, *arguments, **options):
        result = self.attempt(*arguments, **options)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    def fails(self, *arguments):
        """The one line that names the cause."""
        result = self.attempt(*arguments, timeout=60)
        assert result.returncode != 0
        (line,) = result.stderr.splitlines()
        return line

    @property
    def database_url(self):
        return self.env.get("DATABASE_URL") or f"sqlite:///{self.data_dir}/db.sqlite3"

    def shell(self, code):
        return self.run("shell", "-v0", "-c", code).strip()

    @contextmanager
    def holding(self, code):
        """Run code that takes a lock. Gives a function that lets go of it before the block ends."""
        command = [self.command, "shell", "-v0", "-c", f"{code}; print(flush=True); input()"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, env=self.env, **pipes) as holder:

            def let_go():
                holder.kill()
                holder.wait()

            try:
                assert holder.stdout.readline() == b"\n"
                yield let_go
            finally:
                let_go()

    def bodies(self):
        records = map(json.loads, self.run("export").splitlines())
        return [record["body"] for record in records if "body" in record]

    @contextmanager
    def serving(self, **options):
        if not (self.starts_blank or self.data_dir.exists()):
            shutil.copytree(ready_data_dir(), self.data_dir)
        self.port = harness.free_port()
        self.url = f"http://127.0.0.1:{self.port}{self.env.get('LOGFILE_PATH_PREFIX', '')}"
        command = [self.command, "serve", "--bind", f"127.0.0.1:{self.port}"]
        with self.log.open("a") as log:
            options = {"env": self.env, "cwd": self.folder, "stdout": log, "stderr": log} | options
            with harness.running(command, f"{self.url}/healthz", **options) as self.process:
                yield self

    def limit_files(self, size=resource.RLIM_INFINITY):
        """Stands in for a full disk: no worker can write past this many bytes of a file."""
        eventually(lambda: len(harness.workers_of(self.process)) == 2)
        for worker in harness.workers_of(self.process):
            resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), 60)

    def browser(self, address=None):
        headers = {"X-Forwarded-For": address} if address else {}
        return Browser(lambda: HTTPConnection("127.0.0.1", self.port, timeout=60), headers)


@dataclass
class Response:
    status_code: int
    headers: HTTPMessage
    content: bytes


class Browser:
    """Keeps cookies, and follows no redirect."""

    def __init__(self, connect, headers):
        self.connect, self.headers, self.cookies = connect, headers, SimpleCookie()

    def request(self, method, url, body=None, headers=None):
        jar = "; ".join(f"{name}={cookie.coded_value}" for name, cookie in self.cookies.items())
        with closing(self.connect()) as connection:
            connection.request(method, url, body, self.headers | {"Cookie": jar} | (headers or {}))
            response = connection.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(cookie)
            return Response(response.status, response.headers, response.read())

    def get(self, url, headers=None):
        return self.request("GET", url, headers=headers)

    def send(self, url=COMMENTS, **fields):
        return self.request("POST", url, urlencode(fields), {"Content-Type": FORM})

    def say(self, body):
        response = self.send(body=body)
        assert response.status_code == 303
        return int(re.search(r"(\d+):", self.cookies["my_comments"].value)[1])

    def sees(self):
        return texts(self.get(DOOR), ".words")

    def submit(self, url, to=None, **fields):
        token = soup(self.get(url)).select_one("[name=csrfmiddlewaretoken]")["value"]
        assert self.send(to or url, csrfmiddlewaretoken=token, **fields).status_code == 302

    def sign_in(self, password=PASSWORD, username="admin"):
        self.submit("/admin/login/", username=username, password=password)
        return self

    def remove(self, comment_id):
        self.submit(QUEUE, decide=f"remove {comment_id}")
