"""What an owner waits for on a large site."""

import re
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlencode

from bench import harness
from bench.site.contenders import FIRST_ID, PASSWORD, Ours


class Owner:
    def __init__(self, site: Ours) -> None:
        self.browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        login = f"{site.url}/admin/login/?next=/admin/"
        self.front_page = self.open(login, self.form(login, username="admin", password=PASSWORD))

    def open(self, url: str, body: bytes | None = None) -> str:
        return str(self.browser.open(url, body).read().decode())

    def seconds(self, url: str, bodies: Iterable[bytes | None] = [None] * 5) -> float:
        """The median of a request for each body."""
        times = []
        for body in bodies:
            start = time.perf_counter()
            self.open(url, body)
            times.append(time.perf_counter() - start)
        return statistics.median(times)

    def form(self, url: str, **fields: str) -> bytes:
        (token, *_) = re.findall(r'csrfmiddlewaretoken" value="(\w+)"', self.open(url))
        return urlencode({"csrfmiddlewaretoken": token, **fields}).encode()


def learner_status(site: Ours) -> str:
    (status,) = re.findall(r'class="learner"><strong>(.*?)<', Owner(site).front_page)
    return str(status)


def admin_seconds(site: Ours) -> dict[str, float]:
    owner = Owner(site)
    every = f"{site.url}/admin/comments/comment/"
    queue = f"{every}?status__exact=held"
    approvals = [owner.form(queue, decide=f"approve {FIRST_ID + 1000 * n + 999}") for n in range(5)]
    pages = {
        "queue": queue,
        "list of all": every,
        "search": f"{every}?q=n4242",
        "search outside ASCII": f"{every}?q=zo%C3%8B",
    }
    return {
        **{name: owner.seconds(url) for name, url in pages.items()},
        "approval, and the queue again": owner.seconds(queue, approvals),
    }


def export_cost(site: Ours) -> tuple[float, float]:
    """Seconds, and peak memory in MB."""
    start = time.perf_counter()
    peak = 0.0
    command = [harness.LOGFILE, "export"]
    with subprocess.Popen(command, env=site.env, stdout=subprocess.DEVNULL) as export:
        while export.poll() is None:
            peak = max(peak, memory_mb(export.pid, "VmHWM"))
            time.sleep(0.02)
    if export.returncode:
        raise RuntimeError("logfile export failed")
    return time.perf_counter() - start, peak


def memory_mb(pid: int, measure: str = "VmRSS") -> float:
    found = re.search(rf"{measure}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0
