"""Large files and slow clients, with no proxy in front."""

import random
import signal
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path

import pytest

from bench import harness
from tests.clients import COMMENTS, DOOR, FORM
from tests.sites import eventually

# More than a socket's buffers take.
GAME = b"<p>" + random.Random(1).randbytes(6_000_000).hex().encode()
DOWNLOAD = "/large/download/"


@pytest.fixture
def site(new_site):
    site = new_site()
    (site.folder / "large.html").write_bytes(GAME)
    site.run("add_door", "large.html")
    with site.serving():
        yield site


def ask(stack, site, url=DOWNLOAD):
    connection = HTTPConnection("127.0.0.1", site.port, timeout=20)
    stack.callback(connection.close)
    connection.request("GET", url)
    return connection, connection.getresponse()


def open_copies(site):
    links = (Path(f"/proc/{pid}/fd").iterdir() for pid in harness.workers_of(site.process))
    return [link for each in links for link in each if "game-cache" in str(link.resolve())]


def test_stalled_downloads_hold_no_thread_and_no_stop(site):
    with ExitStack() as stack:
        stalled = [ask(stack, site) for _ in range(30)]
        assert site.browser().get(DOOR).status_code == 200
        connection, response = stalled[0]
        assert response.read() == GAME
        connection.request("GET", DOWNLOAD, headers={"Range": "bytes=5-9999999"})
        assert connection.getresponse().read() == GAME[5:10_000_000]
    eventually(lambda: not open_copies(site))
    with ExitStack() as stack:
        ask(stack, site)
        site.process.terminate()
        assert site.process.wait(20) == 0
    assert "ERROR" not in site.log.read_text()


def test_ctrl_c_waits_for_no_slow_client(site):
    with ExitStack() as stack, site.connect() as slow:
        ask(stack, site)
        head = (
            f"Host: 127.0.0.1\r\nContent-Type: {FORM}\r\nContent-Length: 9\r\nExpect: 100-continue"
        )
        slow.sendall(f"POST {COMMENTS} HTTP/1.1\r\n{head}\r\n\r\n".encode())
        assert b" 100 " in slow.recv(100)
        site.process.send_signal(signal.SIGINT)
        assert site.process.wait(20) == 0
