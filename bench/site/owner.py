"""What an owner waits for on a large site."""

import re
import statistics
import subprocess
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlencode

from bench import harness
from bench.site.contenders import FIRST_ID, PASSWORD, Ours


def admin_seconds(site: Ours) -> dict[str, float]:
    browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())

    def form(url: str, **fields: str) -> bytes:
        page = browser.open(url).read().decode()
        (token, *_) = re.findall(r'csrfmiddlewaretoken" value="(\w+)"', page)
        return urlencode({"csrfmiddlewaretoken": token, **fields}).encode()

    def timed(url: str, body: bytes | None = None) -> float:
        start = time.perf_counter()
        browser.open(url, body).read()
        return time.perf_counter() - start

    login = f"{site.url}/admin/login/?next=/admin/"
    browser.open(login, form(login, username="admin", password=PASSWORD)).close()
    every = f"{site.url}/admin/comments/comment/"
    queue = f"{every}?status__exact=held"
    approvals = [form(queue, decide=f"approve {FIRST_ID + 1000 * n + 999}") for n in range(5)]
    pages = {"queue": queue, "list of all": every, "search": f"{every}?q=n4242"}
    return {
        **{name: statistics.median(timed(url) for _ in range(5)) for name, url in pages.items()},
        "approval, and the queue again": statistics.median(timed(queue, b) for b in approvals),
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
