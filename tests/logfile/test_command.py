"""The `logfile` command tells an owner's fault in one line."""

import socket

import pytest
from django.core.management import CommandError, call_command

from bench import harness
from tests.games import GAMES
from tests.sites import Site

COUNTER = GAMES / "counter.html"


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


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["gone.html"], "Cannot read gone.html: No such file"),
        (["notes.txt"], "notes.txt: This is neither a ZIP nor an HTML page"),
        ([COUNTER, "--slug=sheep"], "--slug: The slug “sheep” is taken"),
        ([COUNTER, "--slug=sheep", "--replace"], "no uploaded door is at “sheep”"),
    ],
)
def test_add_door_names_each_fault(db, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Just notes")
    with pytest.raises(CommandError, match=cause):
        call_command("add_door", *arguments)
