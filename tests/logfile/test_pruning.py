"""What a backup or an export may delete, and what it must leave."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError
from django.db import connection
from hypothesis import given, settings
from hypothesis import strategies as st

from doors.comments.archive.files import whole_file
from logfile.upkeep import backups
from tests.comments.test_archive import output_of

pytestmark = pytest.mark.django_db(transaction=True)
KILLED_WHILE_WRITING = """import os, pathlib, signal, sys
from doors.comments.archive.files import whole_file
with whole_file(pathlib.Path(sys.argv[1])) as draft:
    draft.write_text("half")
    os.kill(os.getpid(), signal.SIGKILL)"""


def back_up(*arguments):
    return Path(output_of("backup", *arguments).strip())


def test_keep_deletes_only_what_keep_made_for_this_site(tmp_path, settings):
    released = tmp_path / f"backup-20200101-000000-000000.{backups.suffix()}"
    released.touch()
    (not_ours := tmp_path / ".draft-novel").mkdir()
    (not_ours / "chapter-1").touch()
    os.utime(not_ours, (0, 0))
    by_hand, ours = back_up(tmp_path), back_up(tmp_path, "--keep=1")
    key, settings.SECRET_KEY = settings.SECRET_KEY, "another site's"
    another_sites = back_up(tmp_path, "--keep=1")
    assert ours.exists()
    settings.SECRET_KEY = key
    newest = back_up(tmp_path, "--keep=1")
    assert set(tmp_path.iterdir()) == {released, not_ours, by_hand, another_sites, newest}


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from("ab"), st.sampled_from([None, 1, 2, 3])), max_size=12))
def test_copies_of_a_site_share_a_folder_in_any_order(tmp_path_factory, monkeypatch, runs):
    monkeypatch.setattr(backups, "back_up", lambda path: path.touch() or path)
    folder, expected = tmp_path_factory.mktemp("shared"), {"a": [], "b": [], None: []}
    for host, keep in runs:
        with pytest.MonkeyPatch.context() as patch:
            connection.ensure_connection()
            patch.setitem(connection.settings_dict, "HOST", host)
            made = back_up(folder, *[f"--keep={keep}"] * bool(keep))
        if keep:
            expected[host] = [*expected[host], made][-keep:]
        else:
            expected[None].append(made)
    assert set(folder.iterdir()) == {path for paths in expected.values() for path in paths}


@pytest.mark.parametrize("command", ["export", "backup"])
def test_the_next_run_clears_a_killed_draft_but_none_in_use(tmp_path, command):
    subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, tmp_path / "killed"])
    (killed,) = tmp_path.iterdir()
    output_of(command, tmp_path / "first")
    assert not killed.exists()
    with whole_file(tmp_path / "slow"):
        output_of(command, tmp_path / "second")
    assert {path.name for path in tmp_path.iterdir()} == {"first", "second", "slow"}


def test_a_backup_replaces_no_file_and_makes_no_folder(tmp_path):
    with pytest.raises(CommandError, match="already exists"):
        back_up(back_up(tmp_path / "mine"))
    for arguments in ([f"{tmp_path}/unmounted/"], [tmp_path / "unmounted", "--keep=1"]):
        with pytest.raises(CommandError, match="no folder"):
            back_up(*arguments)
