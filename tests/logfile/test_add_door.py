"""What the command's flags do. test_command.py has its faults."""

import pytest
from django.core.management import CommandError

from doors.models import Door
from logfile.upkeep import backups
from tests.comments.test_archive import output_of
from tests.doors.uploads import PAGE, files_of, picture, stored, upload_in_play, zipped

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(backups, "upgrade", lambda: None)
    (tmp_path / "snake.zip").write_bytes(zipped())
    (tmp_path / "snake.html").write_bytes(PAGE)
    (tmp_path / "cover.png").write_bytes(picture())
    return tmp_path


def add(*arguments):
    output_of("add_door", *arguments)
    return Door.objects.exclude(digest="").get()


def test_a_new_version_is_published_and_keeps_what_was_not_given():
    add("snake.html", "--cover=cover.png", "--threads", "--no-download", "--shape=wide")
    door = add("snake.zip", "--slug=snake", "--replace", "--note=Faster")
    assert (door.hidden, upload_in_play("snake")) == (False, zipped())
    assert (door.needs_threads, door.offers_download, door.shape) == (True, False, "wide")
    assert stored(door.cover).startswith(b"\xff\xd8")
    assert [version.note for version in door.versions.exclude(published=None)] == ["Faster", ""]


@pytest.mark.parametrize(("first", "then"), [(["--hidden"], []), ([], ["--hidden"])])
def test_a_hidden_door_takes_the_new_version_and_is_not_shown(first, then):
    add("snake.html", *first)
    assert add("snake.zip", "--slug=snake", "--replace", *then).hidden
    assert upload_in_play("snake") == zipped()


def test_a_folder_of_several_pages_needs_its_first_page(folder):
    (folder / "help.html").write_bytes(b"<p>Help")
    with pytest.raises(CommandError, match=r"--first-page: .* help.html, snake.html"):
        add(".")
    version = add(".", "--first-page=snake.html").versions.get()
    assert (version.door_id, files_of(version)[version.first_page]) == ("snake", PAGE)
    again = add(".", "--first-page=help.html", "--slug=snake", "--replace")
    assert again.versions.get().first_page == "help.html"


@pytest.mark.parametrize(("flags", "shown"), [([], ["Hiss"]), (["--old-comments=set_aside"], [])])
def test_a_deleted_doors_comments_come_back_unless_set_aside(visitor, flags, shown):
    door = add("snake.html")
    visitor.say("Hiss", "/snake/comments/")
    door.delete()
    add("snake.html", *flags)
    assert visitor.sees("/snake/") == shown
