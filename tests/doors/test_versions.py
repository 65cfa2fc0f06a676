"""Which versions a door keeps, how their bytes are stored, and its cover."""

import gzip
import io
from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.db.models import F
from PIL import ExifTags, Image

from doors.models import Chunk, Content, Door, GameFile
from doors.uploads import contents, covers, storing
from tests.comments.test_archive import output_of
from tests.doors.uploads import (
    FILES,
    PAGE,
    draft,
    files_of,
    picture,
    publish,
    stored,
    upload_in_play,
    zipped,
)

pytestmark = pytest.mark.django_db


def page(name):
    return f"<p>{name}".encode(), name


def snake():
    return Door.objects.get(slug="snake")


def kept():
    return "".join(sorted(version.name for version in snake().versions.all()))


def test_a_new_door_is_hidden_until_it_is_published():
    draft("snake", *page("a"))
    newer = draft("snake", *page("b"))
    assert (snake().hidden, upload_in_play("snake")) == (True, b"<p>b")
    storing.publish(snake(), newer)
    draft("snake", *page("c"))
    assert (snake().hidden, upload_in_play("snake")) == (False, b"<p>b")


def test_a_door_that_its_owner_hid_stays_hidden():
    publish("snake")
    version = draft("snake", *page("b"))
    Door.objects.filter(slug="snake").update(hidden=True)
    storing.publish(version.door, version)
    assert snake().hidden


def test_drafts_never_push_out_a_published_version():
    for name in "ABC":
        publish("snake", *page(name))
    for name in "defg":
        draft("snake", *page(name))
    assert kept() == "ABCfg"
    for name in "HI":
        publish("snake", *page(name))
    draft("snake", *page("j"))
    assert kept() == "ABCHIj"


def test_the_version_longest_out_of_play_goes_first():
    first, *_ = [publish("snake", *page(name)) for name in "ABCDE"]
    storing.publish(snake(), first)
    assert upload_in_play("snake") == b"<p>A"
    publish("snake", *page("F"))
    assert kept() == "ACDEF"


def test_the_same_upload_again_is_the_same_version():
    publish("snake", note="Faster")
    draft("snake", name="again.html")
    (version,) = GameFile.objects.all()
    assert (version.name, version.note, bool(version.published)) == ("again.html", "Faster", True)
    assert gzip.decompress(snake().files.get().gzipped) == PAGE


def test_a_file_is_stored_once_and_until_nothing_holds_it():
    older = publish("snake", zipped(FILES | {"old.js": b"old"}))
    newer = publish("snake", zipped(FILES | {"twin.html": PAGE}))
    storing.set_cover(snake(), b"cover")
    assert Content.objects.count() == 7
    older.delete()
    output_of("tidy")
    assert Content.objects.count() == 7
    Content.objects.update(stored=F("stored") - timedelta(hours=2))
    under_way = storing.store_bytes([b"old"])
    output_of("tidy")
    assert (Content.objects.count(), Chunk.objects.count()) == (6, 6)
    assert files_of(newer) == FILES | {"twin.html": PAGE}
    assert (stored(under_way), stored(snake().cover)) == (b"old", b"cover")


@pytest.mark.parametrize("size", [15, 16, 17])
def test_a_file_of_several_chunks_is_read_whole_or_not_at_all(monkeypatch, size):
    monkeypatch.setattr(Chunk, "SIZE", 8)
    digest = storing.store_bytes([content := bytes(range(size))])
    assert stored(digest) == content
    Chunk.objects.filter(number=0).update(data=b"GOATGOAT")
    arrived = bytearray()
    with pytest.raises(contents.Damaged):
        list(map(arrived.extend, contents.read(digest)))
    assert len(arrived) < size


def cover_of(content):
    return Image.open(io.BytesIO(covers.make(ContentFile(content))))


def test_a_cover_is_upright_and_says_nothing_of_its_camera():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    cover = cover_of(picture((2400, 600), "JPEG", exif=exif))
    assert (cover.format, cover.size, dict(cover.getexif())) == ("JPEG", (300, 1200), {})


def test_a_small_clear_cover_is_enlarged_on_white():
    cover = cover_of(picture((100, 50), mode="RGBA"))
    assert (cover.size, cover.getpixel((0, 0))) == ((1200, 600), (255, 255, 255))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (bytes(5 * 2**20 + 1), "over 5 MB"),
        (picture((4000, 3000), mode="1"), "9 million pixels"),
        (picture((400, 300))[:100], "not a whole PNG"),
        (b"<svg/>", "not a whole PNG"),
    ],
    ids=["large", "vast", "cut", "svg"],
)
def test_a_bad_cover_is_refused(content, cause):
    with pytest.raises(ValidationError, match=cause):
        cover_of(content)
