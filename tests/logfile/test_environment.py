from ipaddress import ip_network

import pytest
from django.db.utils import ConnectionHandler

from logfile import environment


@pytest.mark.parametrize(
    ("typed", "hosts"),
    [
        ("doors.example.org", ["doors.example.org"]),
        (" https://Doors.Example.org:8443/ ,", ["doors.example.org"]),
        ("a.example, b.example c.example\r", ["a.example", "b.example", "c.example"]),
        (".example.org,[::1]:8000", [".example.org", "[::1]"]),
        ("tür.example", ["xn--tr-xka.example"]),
        (" ", []),
    ],
)
def test_hosts_are_read_as_people_type_them(monkeypatch, typed, hosts):
    monkeypatch.setenv("HOSTS", typed)
    assert environment.read_list("HOSTS", environment.host) == hosts


def test_proxies_are_addresses_or_networks(monkeypatch):
    monkeypatch.setenv("PROXIES", "127.0.0.1, 10.1.2.3/8,::1")
    expected = list(map(ip_network, ["127.0.0.1/32", "10.0.0.0/8", "::1/128"]))
    assert environment.read_list("PROXIES", environment.network) == expected


@pytest.mark.parametrize(
    ("host", "local"),
    [("localhost", True), ("192.168.1.4", True), ("pi.local", True), ("doors.example.org", False)],
)
def test_only_a_public_host_needs_https(host, local):
    assert environment.is_local(host) == local


def test_sqlite_is_durable_however_it_is_named(tmp_path, django_db_blocker):
    (tmp_path / "named.sqlite3").touch()
    config = environment.database(f"sqlite:///{tmp_path}/named.sqlite3")
    connection = ConnectionHandler({"default": config})["default"]
    with django_db_blocker.unblock(), connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,), "FULL"
        assert connection.transaction_mode == "IMMEDIATE"
    connection.close()


@pytest.mark.parametrize(
    ("typed", "prefix"), [("/games", "/games"), ("games/", "/games"), ("/", ""), ("/a/b/", "/a/b")]
)
def test_a_path_prefix_is_read_as_people_type_it(typed, prefix):
    assert environment.path_prefix(typed) == prefix


@pytest.mark.parametrize("typed", ["https://example.org/games", "/my games", "/a/../b", "/<a>"])
def test_a_path_prefix_that_is_no_path_is_refused(typed):
    with pytest.raises(ValueError, match="not a path such as /games"):
        environment.path_prefix(typed)


@pytest.mark.parametrize(
    ("own", "typed", "name"),
    [
        ("doors.example.org", "https://*.Games.example.net/", "games.example.net"),
        ("mine.co.uk", "other.co.uk", "other.co.uk"),
        ("localhost", "games.localhost:8000", "games.localhost"),
    ],
)
def test_a_games_host_is_read_as_people_type_it(own, typed, name):
    assert environment.games_host([own, "127.0.0.1"], typed) == name


@pytest.mark.parametrize(
    ("own", "typed", "cause"),
    [
        ("doors.example.org", "games.example.org", "same site"),
        (".mine.co.uk", "mine.co.uk", "same site"),
        ("me.github.io", "github.io", "same site"),
        ("localhost", "localhost", "games.localhost"),
        ("localhost", "127.0.0.1", "games.localhost"),
    ],
)
def test_a_games_host_must_be_a_name_on_another_site(own, typed, cause):
    with pytest.raises(ValueError, match=cause):
        environment.games_host([own], typed)
