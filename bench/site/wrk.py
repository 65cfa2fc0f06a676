import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

SECONDS = 4
CONNECTIONS = 16
# As nginx asks. Kept-alive connections pile onto one worker by luck, which swings a rate threefold.
HEADERS = {"Accept-Encoding": "gzip", "Connection": "close"}


@dataclass(frozen=True)
class Load:
    """One kind of request. In the URL, body and headers, `@N@` is new in every request."""

    url: str
    body: str = ""
    headers: dict[str, str] = field(default_factory=dict)

    def per_second(self, seconds: int = SECONDS) -> float:
        command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout=30s", self.url]
        for name, value in (HEADERS | self.headers).items():
            command += ["-H", f"{name}: {value}"]
        if "@N@" in self.url + self.body:
            command += ["-s", str(Path(__file__).with_name("numbered.lua")), "--", self.body]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        rate = re.search(r"Requests/sec:\s+([\d.]+)", report)
        if not rate or "Non-2xx" in report or "Socket errors" in report:
            raise RuntimeError(f"Not every request succeeded:\n{report}")
        return float(rate[1])
