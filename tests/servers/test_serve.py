import socket
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bench import harness
from tests.clients import COMMENTS, DOOR, FORM, refusal, soup, texts
from tests.sites import Site, new_database

POST_HEAD = f"POST {COMMENTS} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {FORM}\r\n"


@pytest.mark.journey
def test_a_first_start_needs_no_input_and_a_second_keeps_what_it_made(tmp_path):
    site = Site(
        tmp_path, starts_blank=True, DJANGO_SUPERUSER_PASSWORD="", DATABASE_URL=new_database()
    )
    (tmp_path / "logfile.py").write_text("raise SystemExit('a stray module was imported')")
    secrets = [site.data_dir / "secret-key", site.data_dir / "admin-password"]
    with site.serving():
        owner = site.browser().sign_in(secrets[1].read_text().strip())
        owner.say("first")
    for line in [f"{site.url}/roundup/", f"{site.url}/admin/", str(secrets[1])]:
        assert line in site.log.read_text()
    assert [stat.S_IMODE(path.stat().st_mode) for path in secrets] == [0o600, 0o600]

    manifest = site.data_dir / "static-cache/staticfiles.json"
    collected = manifest.stat().st_mtime_ns
    with site.serving():
        assert owner.get("/admin/").status_code == 200, "the key is the same"
        assert owner.sees() == ["first"]
    assert manifest.stat().st_mtime_ns == collected


@pytest.mark.journey
def test_assets_are_joined_hashed_compressed_and_cached_for_good(shared_site):
    browser = shared_site.browser()
    page = soup(browser.get(DOOR))
    assets = page.select("script[src], link[rel=stylesheet]")
    assert len(assets) > 3
    for asset in assets:
        response = browser.get(asset.get("src") or asset["href"], {"Accept-Encoding": "br"})
        assert response.headers["Content-Encoding"] == "br"
        assert "immutable" in response.headers["Cache-Control"]
    for url in [page.select_one("link[href*='roundup/game']")["href"], f"{DOOR}download/"]:
        text = browser.get(url).content.decode()
        assert ('@import "' in text, ".pasture" in text) == (False, True)


@pytest.mark.journey
def test_no_address_is_logged_or_stored(shared_site):
    visitor = shared_site.browser("192.0.2.77")
    visitor.say("hello")
    assert visitor.get("/missing/").status_code == 404
    with pytest.raises(AssertionError):
        visitor.sign_in("wrong")
    with socket.create_connection(("127.0.0.1", shared_site.port), 60, ("127.0.0.77", 0)) as raw:
        raw.sendall(b"nonsense\r\n\r\n")
        assert b"400" in raw.recv(100)
    kept = shared_site.log.read_text() + shared_site.run("dumpdata")
    assert "Not Found: /missing" in kept
    assert "192.0.2.77" not in kept
    assert "127.0.0.77" not in kept


def test_a_head_request_logs_nothing(shared_site):
    logged, browser = shared_site.log.read_text(), shared_site.browser()
    response = browser.request("HEAD", "/about/")
    assert int(response.headers["Content-Length"]) == len(browser.get("/about/").content)
    assert shared_site.log.read_text() == logged


def test_a_script_name_header_is_ignored(shared_site):
    browser = shared_site.browser()
    forged = browser.get("/sheep/", {"SCRIPT_NAME": "/sheep"})
    assert forged.content == browser.get("/sheep/").content != browser.get("/").content


def test_under_another_server_a_script_name_header_spoils_no_page(new_site):
    site = new_site(DATABASE_URL="")
    site.port = harness.free_port()
    bind = f"127.0.0.1:{site.port}"
    command = [Path(sys.executable).with_name("gunicorn"), "-b", bind, "logfile.wsgi"]
    with harness.running(command, f"http://{bind}/healthz", env=site.env, cwd=site.folder):
        browser = site.browser()
        browser.get("/sheep/", {"SCRIPT_NAME": "/sheep"})
        browser.get("/forged/sheep/", {"SCRIPT_NAME": "/forged"})
        page = browser.get("/sheep/")
    assert "13 Sheep" in texts(page, "title")[0]
    assert b"/forged" not in page.content


def test_a_stop_lets_a_post_finish(new_site):
    with new_site().serving() as site, site.connect() as slow:
        slow.sendall(f"{POST_HEAD}Content-Length: 9\r\nExpect: 100-continue\r\n\r\n".encode())
        assert b" 100 " in slow.recv(100)
        site.process.terminate()
        time.sleep(0.5)
        slow.sendall(b"body=late")
        assert b" 303 " in slow.recv(100)
    assert (site.process.returncode, site.bodies()) == (0, ["late"])


STOPPED_WHILE_BOOTING = """
import os, signal, time
from gunicorn.workers.base import Worker
from logfile import cli

def init_signals(worker, as_usual=Worker.init_signals):
    os.kill(os.getppid(), signal.SIGTERM)
    time.sleep(1)
    as_usual(worker)

Worker.init_signals = init_signals
cli.main()
"""


def test_a_worker_that_is_still_starting_hears_a_stop(new_site):
    serve = ["serve", "--bind", f"127.0.0.1:{harness.free_port()}"]
    with new_site().serving() as site:
        command = [sys.executable, "-c", STOPPED_WHILE_BOOTING, *serve]
        stopped = subprocess.run(command, env=site.env, capture_output=True, timeout=25, check=True)
    assert stopped.stderr == b""


def test_a_post_cut_short_is_not_stored(shared_site):
    with shared_site.connect() as cut:
        cut.sendall(f"{POST_HEAD}Content-Length: 99\r\n\r\nbody=half a sen".encode())
        cut.shutdown(socket.SHUT_WR)
        assert b" 303 " not in cut.recv(100)
    assert "half a sen" not in shared_site.bodies()


def test_the_digest_links_to_where_the_site_is_served(shared_site):
    shared_site.browser("192.0.2.78").say("for the digest")
    assert f"Moderate: {shared_site.url}/admin/" in shared_site.run("digest")


def test_the_address_that_it_binds_is_allowed_and_links_use_the_main_host(new_site):
    site, port = new_site(LOGFILE_HOSTS="pi.local"), harness.free_port()
    command = [site.command, "serve", "--bind", f"127.0.0.5:{port}"]
    with harness.running(command, f"http://127.0.0.5:{port}/", env=site.env):
        assert harness.status_of(f"http://127.0.0.5:{port}{DOOR}") == 200
    show_origin = "from django.conf import settings; print(settings.LOGFILE_ORIGIN)"
    assert site.shell(show_origin) == f"http://pi.local:{port}"
    site.env["LOGFILE_ORIGIN"] = "https://doors.example.org:8443/"
    assert site.shell(show_origin) == "https://doors.example.org:8443"


def test_an_unknown_host_is_told_the_setting(shared_site):
    status, reason = refusal(shared_site.browser().get("/", {"Host": "other.example"}))
    assert (status, "LOGFILE_HOSTS" in reason) == (400, True)
