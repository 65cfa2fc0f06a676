import socket
import stat
import time

import pytest

from bench import harness
from tests.clients import COMMENTS, DOOR, FORM, refusal, soup
from tests.sites import Site

POST_HEAD = f"POST {COMMENTS} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {FORM}\r\n"


def test_a_first_start_needs_no_input_and_keeps_its_secrets(tmp_path):
    site = Site(tmp_path, starts_blank=True, DJANGO_SUPERUSER_PASSWORD="")
    (tmp_path / "logfile.py").write_text("raise SystemExit('a stray module was imported')")
    secrets = [site.data_dir / "secret-key", site.data_dir / "admin-password"]
    with site.serving():
        owner = site.browser().sign_in(secrets[1].read_text().strip())
        owner.say("first")
    for line in [f"{site.url}/roundup/", f"{site.url}/admin/", str(secrets[1])]:
        assert line in site.log.read_text()
    assert [stat.S_IMODE(path.stat().st_mode) for path in secrets] == [0o600, 0o600]

    with site.serving():
        assert owner.get("/admin/").status_code == 200, "the key is the same"
        assert owner.sees() == ["first"]


def test_assets_are_hashed_compressed_and_cached_for_good(new_site):
    with new_site().serving() as site:
        browser = site.browser()
        assets = soup(browser.get(DOOR)).select("script[src], link[rel=stylesheet]")
        assert len(assets) > 3
        for asset in assets:
            response = browser.get(asset.get("src") or asset["href"], {"Accept-Encoding": "br"})
            assert response.headers["Content-Encoding"] == "br"
            assert "immutable" in response.headers["Cache-Control"]


def test_a_doors_styles_come_with_their_parts_joined_in(new_site):
    with new_site().serving() as site:
        sheet = soup(site.browser().get(DOOR)).select_one("link[href*='roundup/game']")["href"]
        for url in [sheet, f"{DOOR}download/"]:
            text = site.browser().get(url).content.decode()
            assert ('@import "' in text, ".pasture" in text) == (False, True)


def test_no_address_is_logged_or_stored(new_site):
    with new_site().serving() as site:
        visitor = site.browser("192.0.2.77")
        visitor.say("hello")
        assert visitor.get("/missing/").status_code == 404
        with pytest.raises(AssertionError):
            visitor.sign_in("wrong")
        with socket.create_connection(("127.0.0.1", site.port), 60, ("127.0.0.77", 0)) as raw:
            raw.sendall(b"nonsense\r\n\r\n")
            assert b"400" in raw.recv(100)
    kept = site.log.read_text() + site.run("dumpdata")
    assert "Not Found: /missing" in kept
    assert "192.0.2.77" not in kept
    assert "127.0.0.77" not in kept


def test_a_head_request_logs_nothing(new_site):
    with new_site().serving() as site:
        response = site.browser().request("HEAD", DOOR)
        assert int(response.headers["Content-Length"]) == len(site.browser().get(DOOR).content)
    assert "WARNING" not in site.log.read_text()


def test_a_stop_lets_a_post_finish(new_site):
    with new_site().serving() as site, socket.create_connection(("127.0.0.1", site.port)) as slow:
        slow.sendall(f"{POST_HEAD}Content-Length: 9\r\nExpect: 100-continue\r\n\r\n".encode())
        assert b" 100 " in slow.recv(100)
        site.process.terminate()
        time.sleep(0.5)
        slow.sendall(b"body=late")
        assert b" 303 " in slow.recv(100)
    assert (site.process.returncode, site.bodies()) == (0, ["late"])


def test_a_post_cut_short_is_not_stored(new_site):
    with new_site().serving() as site, socket.create_connection(("127.0.0.1", site.port)) as cut:
        cut.sendall(f"{POST_HEAD}Content-Length: 99\r\n\r\nbody=half a sen".encode())
        cut.shutdown(socket.SHUT_WR)
        assert b" 303 " not in cut.recv(100)
    assert site.bodies() == []


@pytest.mark.parametrize(
    ("env", "origin"),
    [
        ({}, "http://127.0.0.1:{port}"),
        ({"LOGFILE_HOSTS": "pi.local"}, "http://pi.local:{port}"),
        ({"LOGFILE_ORIGIN": "https://doors.example.org:8443/"}, "https://doors.example.org:8443"),
    ],
)
def test_the_digest_links_to_where_the_site_is_served(new_site, env, origin):
    mail = {"EMAIL_URL": "consolemail://", "LOGFILE_DIGEST_TO": "me@example.org"}
    with new_site(**mail, **env).serving() as site:
        site.browser().say("hello")
    assert f"Moderate: {origin.format(port=site.port)}/admin/" in site.run("digest")


def test_an_unknown_host_is_told_the_setting(new_site):
    with new_site().serving() as site:
        status, reason = refusal(site.browser().get("/", {"Host": "other.example"}))
    assert (status, "LOGFILE_HOSTS" in reason) == (400, True)


def test_the_address_that_it_binds_is_an_allowed_host(new_site):
    site = new_site()
    bind = f"127.0.0.5:{harness.free_port()}"
    command = [site.command, "serve", "--bind", bind]
    with harness.running(command, f"http://{bind}/", env=site.env):
        assert harness.status_of(f"http://{bind}{DOOR}") == 200


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LOGFILE_DEBUG", "maybe"),
        ("LOGFILE_ORIGIN", "doors.example.org"),
        ("LOGFILE_HOSTS", "doors.example.org/roundup"),
        ("LOGFILE_TRUSTED_PROXIES", "nginx"),
        ("LOGFILE_POSTS_PER_MINUTE", "0"),
        ("LOGFILE_DATA_DIR", "/dev/null/data"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/doors"),
        ("EMAIL_URL", "me:hunter2@localhost"),
    ],
)
def test_a_bad_setting_is_one_line(tmp_path, name, value):
    line = Site(tmp_path, **{name: value}).fails("serve")
    assert name in line
    assert "hunter2" not in line


def test_a_port_in_use_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        bind = f"127.0.0.1:{taken.getsockname()[1]}"
        assert Site(tmp_path).fails("serve", "--bind", bind).endswith("Address already in use.")
    assert "HOST:PORT" in Site(tmp_path).fails("serve", "--bind", "8000")


def test_an_unreachable_database_is_one_line(tmp_path):
    site = Site(tmp_path, DATABASE_URL=f"postgres://me@127.0.0.1:{harness.free_port()}/doors")
    assert "Cannot use the database" in site.fails("backup")


def test_a_public_host_passes_the_deployment_checks(tmp_path):
    site = Site(tmp_path, LOGFILE_HOSTS="doors.example.org")
    assert "no issues" in site.run("check", "--deploy", "--fail-level", "WARNING")
