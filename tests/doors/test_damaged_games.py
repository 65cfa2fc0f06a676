"""A stored game whose bytes have changed on the disk."""

import pytest
from django.core.management import CommandError

from doors.comments.models import Comment
from doors.models import Chunk, Door
from doors.uploads import damage, storing
from tests.comments.test_archive import output_of
from tests.doors.uploads import (
    FILES,
    PAGE,
    damage_games,
    draft,
    files_of,
    publish,
    upload_in_play,
    zipped,
)

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def snake(settings, tmp_path, visitor):
    settings.DATA_DIR = tmp_path
    publish("snake")
    visitor.say("Hiss", "/snake/comments/")


def exported_and_emptied(path):
    with pytest.raises(CommandError, match=r"export is written.*of /snake/"):
        output_of("export", path)
    Comment.objects.all().delete()
    Door.objects.exclude(digest="").delete()
    return path


@pytest.mark.parametrize("page", ["play/", "download/"])
def test_a_visitor_is_told_until_it_is_mended(page, reader, caplog):
    damage_games()
    response = reader.get(f"/snake/{page}", follow=True)
    assert (response.status_code, response["Cache-Control"]) == (503, "no-store")
    assert "is damaged" in response.text
    assert "Content-Disposition" not in response
    assert "/snake/" in caplog.text
    publish("snake")
    assert reader.get(f"/snake/{page}", follow=True).status_code == 200


def test_one_damaged_file_is_found_and_the_same_upload_mends_it():
    version = publish("snake", zipped(), "snake.zip")
    Chunk.objects.filter(content__files__path="js/game.js").update(data=b"GOAT")
    assert damage.damaged_games() == ["“snake.zip” of /snake/"]
    draft("snake", zipped())
    assert (damage.damaged_games(), files_of(version)) == ([], FILES)


def test_a_damaged_cover_is_named_and_its_door_imported_without(tmp_path):
    storing.set_cover(door := Door.objects.get(slug="snake"), b"A picture")
    Chunk.objects.filter(content=door.cover).update(data=b"GOAT")
    assert "1 cover: that of /snake/" in output_of("import", exported_and_emptied(tmp_path / "out"))
    assert Door.objects.get(slug="snake").cover == ""


def test_a_backup_names_it_and_keeps_the_last_sound_backup_until_it_is_mended(tmp_path):
    output_of("backup", "--keep=2")
    last_sound = output_of("backup", "--keep=2").strip()
    damage_games()
    for _ in range(4):
        with pytest.raises(CommandError, match=r"backup is written.*“game.html” of /snake/"):
            output_of("backup", "--keep=2")
    oldest, *later = sorted(map(str, tmp_path.glob("backups/*")))
    assert (oldest, ["-damaged-game." in name for name in later]) == (last_sound, [True, True])
    publish("snake")
    mended = output_of("backup", "--keep=2").strip()
    assert sorted(map(str, tmp_path.glob("backups/*"))) == [later[-1], mended]


def test_an_import_names_it_and_saves_the_rest(tmp_path):
    publish("worm", b"<p>Whole")
    damage_games(door="snake")
    said = output_of("import", exported_and_emptied(tmp_path / "out"))
    assert "Added 1 comment, 1 door" in said
    assert "“game.html” of /snake/ is damaged" in said
    assert "  snake: 1 comment" in said
    assert Door.objects.exclude(digest="").get().slug == "worm"


def test_an_import_puts_the_earlier_file_in_play_if_only_that_is_whole(tmp_path):
    publish("snake", b"<p>Newer", "newer.html")
    draft("snake", b"<p>Unfinished")
    damage_games(name="newer.html")
    said = output_of("import", exported_and_emptied(tmp_path / "out"))
    assert "“newer.html” of /snake/ is damaged" in said
    assert upload_in_play("snake") == PAGE
