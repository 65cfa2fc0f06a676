"""The nginx files and logfile.env of deploy/, run as they stand but for ports and paths."""

import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack
from http.client import HTTPSConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from bench import harness
from doors.uploads import covers, unpacking
from tests.clients import COMMENTS, DOOR
from tests.doors.uploads import FILES, zipped
from tests.sites import Browser, Site, new_database

DEPLOY = Path(__file__).parents[2] / "deploy"
NAME = "doors.example.org"


def second_address(port):
    """For the IPv6 lines. Where loopback has no IPv6, nginx still reads the rest of each line."""
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return f"127.0.0.6:{port}"
    return f"[::1]:{port}"


class Proxy:
    def __init__(self, folder):
        self.folder, self.port = folder, harness.free_port()
        subprocess.run(
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
            "-keyout privkey.pem -out fullchain.pem "
            f"-subj /CN={NAME} -addext subjectAltName=IP:127.0.0.1".split(),
            cwd=folder,
            check=True,
            capture_output=True,
        )
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def running(self, site):
        plain = f"127.0.0.1:{harness.free_port()}"
        path = site.env.get("LOGFILE_PATH_PREFIX", "/")
        servers = (
            "".join((DEPLOY / name).read_text() for name in ("nginx.conf", "nginx-games.conf"))
            .replace("127.0.0.1:8000", f"127.0.0.1:{site.port}")
            .replace("listen 80;", f"listen {plain};")
            .replace("listen [::]:80;", f"listen {second_address(harness.free_port())};")
            .replace("listen [::]:443", f"listen {second_address(self.port)}")
            .replace("listen 443", f"listen 127.0.0.1:{self.port}")
            .replace("/etc/ssl/doors", str(self.folder))
            .replace("/etc/ssl/games", str(self.folder))
            .replace("location / {", f"location {path} {{", 1)
        )
        kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch}\n{servers} }}"
        )
        nginx = shutil.which("nginx") or "/usr/sbin/nginx"
        command = [nginx, "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]
        return harness.running(command, f"http://{plain}/")

    def browser(self, address, **headers):
        def connect():
            return HTTPSConnection(
                "127.0.0.1", self.port, context=self.tls, timeout=60, source_address=(address, 0)
            )

        return Browser(connect, {"Host": NAME, "Origin": f"https://{NAME}", **headers})


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    lines = (DEPLOY / "logfile.env").read_text().splitlines()
    env = dict(line.split("=") for line in lines if not line.startswith(("#", "LOGFILE_DATA_DIR")))
    env |= {"LOGFILE_GAMES_HOST": "games.example.net"}
    site = Site(tmp_path_factory.mktemp("nginx"), DATABASE_URL=new_database(), **env)
    proxy = Proxy(site.folder)
    with site.serving(), proxy.running(site):
        (site.folder / "snake.zip").write_bytes(zipped())
        site.run("add_door", "snake.zip")
        yield proxy


def test_posting_and_moderating_work_through_it(proxy):
    visitor, owner = proxy.browser("127.0.0.2"), proxy.browser("127.0.0.3")
    comment_id = visitor.say("over TLS")
    assert visitor.cookies["my_comments"]["secure"]
    assert "over TLS" in owner.sees()
    assert "max-age" in owner.get(DOOR).headers["Strict-Transport-Security"]
    assert f"https://{NAME}{COMMENTS}".encode() in owner.get(f"{COMMENTS}feed/").content
    owner.sign_in().remove(comment_id)
    assert "over TLS" not in visitor.sees()


def test_it_listens_on_both_kinds_of_address(proxy):
    assert harness.status_of(f"http://{second_address(proxy.port)}/") == 400, "it wants TLS"


def test_each_visitor_has_a_limit_that_no_header_escapes(proxy):
    forgers = [proxy.browser("127.0.0.4", **{"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(6)]
    statuses = [forger.send(body=f"post {n}").status_code for n, forger in enumerate(forgers)]
    assert statuses == [303] * 5 + [429]
    proxy.browser("127.0.0.5").say("my own limit")


def test_the_games_host_has_its_game_and_nothing_else(proxy):
    address = urlsplit(proxy.browser("127.0.0.8").get("/snake/play/").headers["Location"])
    assert (address.scheme, address.netloc) == ("https", "snake.games.example.net")
    player = proxy.browser("127.0.0.8", Host=address.netloc)
    assert "allow-same-origin" in player.get(address.path).headers["Content-Security-Policy"]
    assert player.get("/js/game.js").content == FILES["js/game.js"]
    assert {player.get(url).status_code for url in ("/snake/", "/admin/", "/healthz")} == {404}


@pytest.mark.parametrize(("url", "status"), [("/admin/doors/door/add/", 100), (COMMENTS, 413)])
def test_only_the_admins_doors_take_the_largest_upload(proxy, url, status):
    size = unpacking.UPLOAD_LIMIT + covers.SIZE_LIMIT
    head = f"Host: {NAME}\r\nContent-Length: {size}\r\nExpect: 100-continue"
    raw = socket.create_connection(("127.0.0.1", proxy.port), 60)
    with proxy.tls.wrap_socket(raw, server_hostname="127.0.0.1") as upload:
        upload.sendall(f"POST {url} HTTP/1.1\r\n{head}\r\n\r\n".encode())
        assert int(upload.recv(100).split()[1]) == status


def test_200_slow_clients_do_not_stall_it(proxy):
    head = f"POST {COMMENTS} HTTP/1.1\r\nHost: {NAME}\r\n"
    unfinished = [head, f"{head}Content-Length: 999\r\n\r\nbody="]
    with ExitStack() as stack:
        for number in range(200):
            raw = socket.create_connection(("127.0.0.1", proxy.port))
            slow = stack.enter_context(proxy.tls.wrap_socket(raw, server_hostname="127.0.0.1"))
            slow.sendall(unfinished[number % 2].encode())
        visitor = proxy.browser("127.0.0.7")
        visitor.say("still serving")
        assert "still serving" in visitor.sees()
