"""A stored game whose bytes have changed on the disk."""

import pytest
from django.core.management import CommandError

from doors.comments.models import Comment
from doors.models import Door, GameFile
from tests.comments.test_archive import output_of
from tests.doors.test_uploading import DOORS, GAME, body, upload

pytestmark = pytest.mark.django_db(transaction=True)


def damage_games(**which):
    for file in GameFile.objects.filter(**which):
        whole = bytes(file.gzipped)
        GameFile.objects.filter(pk=file.pk).update(gzipped=whole[:30] + b"GOAT" + whole[34:])


@pytest.fixture(autouse=True)
def snake(settings, tmp_path, owner, visitor):
    settings.DATA_DIR = tmp_path
    upload(owner, slug="snake")
    visitor.say("Hiss", "/snake/comments/")


def exported_and_emptied(path):
    with pytest.raises(CommandError, match=r"export is written.*of /snake/"):
        output_of("export", path)
    Comment.objects.all().delete()
    Door.objects.exclude(digest="").delete()
    return path


@pytest.mark.parametrize("page", ["play/", "download/"])
def test_a_visitor_is_told_and_no_damaged_copy_is_kept(page, reader, tmp_path, caplog):
    damage_games()
    response = reader.get(f"/snake/{page}")
    assert (response.status_code, response["Cache-Control"]) == (503, "no-store")
    assert "is damaged" in response.text
    assert "Content-Disposition" not in response
    assert "/snake/" in caplog.text
    assert list(tmp_path.glob("game-cache/*.gz")) == []


def test_the_same_file_uploaded_again_mends_it(owner, reader):
    damage_games()
    upload(owner, GAME, f"{DOORS}snake/change/")
    assert body(reader.get("/snake/download/")) == GAME.encode()


def test_a_backup_names_it_and_keeps_the_last_sound_backup_until_it_is_mended(tmp_path, owner):
    output_of("backup", "--keep=2")
    last_sound = output_of("backup", "--keep=2").strip()
    damage_games()
    for _ in range(4):
        with pytest.raises(CommandError, match=r"backup is written.*“game.html” of /snake/"):
            output_of("backup", "--keep=2")
    oldest, *later = sorted(map(str, tmp_path.glob("backups/*")))
    assert (oldest, ["-damaged-game." in name for name in later]) == (last_sound, [True, True])
    upload(owner, GAME, f"{DOORS}snake/change/")
    mended = output_of("backup", "--keep=2").strip()
    assert sorted(map(str, tmp_path.glob("backups/*"))) == [later[-1], mended]


def test_an_import_names_it_and_saves_the_rest(owner, tmp_path):
    upload(owner, "<p>Whole", slug="worm")
    damage_games(door="snake")
    said = output_of("import", exported_and_emptied(tmp_path / "out"))
    assert "Added 1 comment, 1 door" in said
    assert "“game.html” of /snake/ is damaged" in said
    assert "  snake: 1 comment" in said
    assert Door.objects.exclude(digest="").get().slug == "worm"


def test_an_import_puts_the_earlier_file_in_play_if_only_that_is_whole(owner, reader, tmp_path):
    upload(owner, f"{GAME}newer", f"{DOORS}snake/change/", name="newer.html")
    damage_games(name="newer.html")
    said = output_of("import", exported_and_emptied(tmp_path / "out"))
    assert "“newer.html” of /snake/ is damaged" in said
    assert body(reader.get("/snake/download/")) == GAME.encode()
