"""How an uploaded game's files reach a player."""

import gzip
import os
import random
import tracemalloc
from datetime import timedelta
from urllib.parse import urlsplit

import brotli
import pytest
from django.db import OperationalError, connection
from django.test import Client, RequestFactory

from doors.models import Door, PlayCount
from doors.uploads import contents, copies, covers, file_types, links, plays, storing
from tests.clients import soup
from tests.doors.uploads import PAGE, damage_games, draft, picture, publish, zipped

pytestmark = pytest.mark.django_db
CODE = b"go();" * 100
MUSIC = random.Random(1).randbytes(40_000)
FILES = {
    "index.html": PAGE,
    "js/Game.js": CODE,
    "js/größe 100%.js": b"size",
    "music.ogg": MUSIC,
    "logo.svg": b"<svg/>",
    "help/INDEX.html": b"<p>Help",
    "engine.wasm.br": brotli.compress(CODE),
    "engine.js.gz": gzip.compress(CODE),
    "misnamed.js.gz": CODE,
}
BROWSER = {"Accept-Encoding": "gzip, deflate, br"}


def publish_zip(slug="snake", files=FILES):
    return publish(slug, zipped(files), "game.zip")


def folder_url(version, preview=False):
    url = links.play_url(RequestFactory().get("/"), version.door, version, preview)
    return urlsplit(url).path


def change(slug="snake", **fields):
    door = Door.objects.get(slug=slug)
    vars(door).update(fields)
    storing.save(door)
    return door


def copied():
    return {path.name[:64] for path in copies.folder().glob("[!.]*")}


@pytest.fixture(autouse=True)
def own_disk(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def game():
    return folder_url(publish_zip())


@pytest.fixture
def games_host(settings):
    settings.LOGFILE_GAMES_HOST = "games.test"
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, ".games.test"]


@pytest.mark.parametrize(
    ("name", "media_type", "encoding"),
    [
        ("a.MJS", "text/javascript", ""),
        ("a.wav", "audio/wav", ""),
        ("a.woff2", "font/woff2", ""),
        ("a.ttf", "font/ttf", ""),
        ("a.pck", "application/octet-stream", ""),
        ("a.wasm.br", "application/wasm", "br"),
        ("a.data.gz", "application/octet-stream", "gzip"),
        ("a.svgz", "image/svg+xml", "gzip"),
        ("a.wasm.unityweb", "application/octet-stream", ""),
        ("a.tar.gz", "application/octet-stream", ""),
        ("v1.2/levels.gz", "application/octet-stream", ""),
    ],
)
def test_a_name_gives_the_type(name, media_type, encoding):
    found = file_types.of(name)
    assert (found.media_type, found.encoding) == (media_type, encoding)


def test_play_leads_to_the_first_page_with_its_query(game, client):
    page = client.get("/snake/play/?level=2", follow=True)
    assert page.redirect_chain == [(f"http://testserver{game}index.html?level=2", 302)]
    assert (page["Content-Type"], page["Cache-Control"]) == ("text/html", "no-cache")
    assert b"<script data-root" in page.content
    assert not page.cookies
    assert client.get(game, headers={"Sec-Fetch-Dest": "empty"}).content == PAGE


def test_a_path_is_found_as_people_write_it(game, client):
    for path in ["js/Game.js?v=2", "JS/game.JS", "js//Game.js", "js%5CGame.js"]:
        assert client.get(game + path).content == CODE
    assert client.get(f"{game}js/GRO%CC%88%C3%9Fe%20100%25.js").content == b"size"
    assert client.get("/snake/play/js/Game.js").content == CODE
    assert client.get(f"{game}help", follow=True).content.endswith(b"<p>Help")
    for path in ["js/", "js/none.js", "%00", "%FF", "../../../admin/"]:
        assert client.get(game + path).status_code == 404


def test_a_first_page_in_a_folder_is_the_games_root(client):
    game = folder_url(publish_zip(files={"README": b"", "dist/go.html": PAGE, "dist/a.js": CODE}))
    page = client.get(game, follow=True)
    assert (page.request["PATH_INFO"], page.status_code) == (f"{game}dist/", 200)
    assert client.get("/snake/play/a.js").content == CODE


def test_a_first_page_named_and_written_in_japanese_comes_as_it_is(client):
    page = "<meta charset=Shift_JIS><h1>ゲーム".encode("sjis")
    publish_zip(files={"ゲーム.html": page})
    answer = client.get("/snake/play/", follow=True)
    assert (answer["Content-Type"], answer.content[-10:]) == ("text/html", page[-10:])


@pytest.mark.parametrize("allows_outside", [False, True])
def test_a_game_has_tilt_and_gamepads_but_windows_only_if_allowed(game, client, allows_outside):
    change(allows_outside=allows_outside)
    frame, policy = soup(client.get("/snake/")).iframe, client.get(game)["Content-Security-Policy"]
    for flags in [frame["sandbox"], policy.partition(";")[0].split()]:
        assert ("allow-popups" in flags) == allows_outside
    assert {"accelerometer", "gyroscope", "gamepad"} <= set(frame["allow"].split())


def test_a_large_file_is_sent_without_being_whole_in_memory(client):
    size = 16 * 2**20
    game = folder_url(publish_zip(files={"index.html": PAGE, "game.pck": bytes(size)}))
    tracemalloc.start()
    try:
        assert sum(map(len, client.get(f"{game}game.pck").streaming_content)) == size
        assert tracemalloc.get_traced_memory()[1] < size / 2
    finally:
        tracemalloc.stop()


def test_every_answer_carries_the_sandbox_and_can_be_read_from_inside_it(game, client):
    etag = client.get(f"{game}logo.svg")["ETag"]
    asks = [{}, {"If-None-Match": etag}, {"Range": "bytes=1-"}, {"Range": "bytes=99-"}]
    asks += [{"Service-Worker": "script"}]
    answers = [client.get(f"{game}logo.svg", headers=headers) for headers in asks]
    answers += [client.head(f"{game}music.ogg"), client.get(f"{game}none.png")]
    assert [answer.status_code for answer in answers] == [200, 304, 206, 416, 404, 200, 404]
    for answer in answers:
        assert answer["Content-Security-Policy"].startswith("sandbox ")
        assert "allow-same-origin" not in answer["Content-Security-Policy"]
        assert answer["Access-Control-Allow-Origin"] == "*"
    assert client.options(f"{game}logo.svg")["Access-Control-Allow-Headers"].startswith("*")
    refused = client.post(f"{game}logo.svg")
    assert (refused.status_code, refused["Content-Security-Policy"]) == (405, "sandbox")
    change(allows_outside=True)
    assert client.get(f"{game}logo.svg", headers={"If-None-Match": etag}).status_code == 200


def test_ranges(game, client):
    def get(wanted, **headers):
        answer = client.get(f"{game}music.ogg", headers={"Range": f"bytes={wanted}"} | headers)
        content = answer.getvalue()
        assert int(answer["Content-Length"]) == len(content)
        return answer.get("Content-Range"), content

    assert get("0-0") == ("bytes 0-0/40000", MUSIC[:1])
    assert get("5-38000") == ("bytes 5-38000/40000", MUSIC[5:38001])
    assert get("39998-99999") == get("-2") == ("bytes 39998-39999/40000", MUSIC[-2:])
    assert get("40000-") == ("bytes */40000", b"")
    assert get("0-1,5-6") == get("0-1", **{"If-Range": '"older"'}) == (None, MUSIC)
    head = client.head(f"{game}music.ogg")
    assert (head["Content-Length"], head["Accept-Ranges"]) == ("40000", "bytes")


@pytest.mark.parametrize("path", ["js/Game.js", "engine.wasm.br", "engine.js.gz"])
def test_a_file_comes_in_an_encoding_that_the_browser_takes(game, client, path):
    def get(**headers):
        answer = client.get(game + path, headers=headers)
        unpack = {"gzip": gzip.decompress, "br": brotli.decompress, None: bytes}
        encoding = answer.get("Content-Encoding")
        assert unpack[encoding](answer.content) == CODE
        return encoding

    assert get(accept_encoding="gzip, br") == ("br" if path.endswith("br") else "gzip")
    assert get(accept_encoding="gzip, deflate") == "gzip", "as over plain HTTP"
    assert get() is get(accept_encoding="gzip;q=0") is None
    assert get(accept_encoding="gzip, br", range="bytes=0-") is None


def test_a_player_keeps_the_version_that_they_started(game, client):
    publish_zip(files=FILES | {"js/Game.js": b"newer"})
    assert client.get(f"{game}js/Game.js").content == CODE
    assert client.get("/snake/play/js/Game.js").content == b"newer"


def test_a_draft_or_a_hidden_door_needs_a_signed_key(game, client, monkeypatch):
    version = draft("snake")
    preview = folder_url(version, preview=True)
    assert client.get(folder_url(version)).status_code == 404
    assert client.get(f"{game}logo.svg").status_code == 200
    change(hidden=True)
    assert client.get(f"{game}logo.svg").status_code == 404
    assert client.get(preview).status_code == 200
    publish("worm")
    assert client.get(preview.replace("snake", "worm")).status_code == 404
    monkeypatch.setattr(links, "PREVIEW_LIFETIME", timedelta(seconds=-1))
    assert client.get(preview).status_code == 404


def test_a_shared_address_of_the_frame_opens_the_door(game, client):
    for url in [game, f"/snake/play/{'0' * links.KEY_LENGTH}/index.html"]:
        answer = client.get(f"{url}?seed=4", headers={"Sec-Fetch-Dest": "document"})
        assert answer["Location"] == "http://testserver/snake/?seed=4"


def test_a_copied_file_needs_no_database(game, client):
    def fail(*arguments):
        raise OperationalError("down")

    client.get(f"{game}music.ogg").close()
    with connection.execute_wrapper(fail):
        assert client.get(f"{game}music.ogg").getvalue() == MUSIC


def test_a_game_plays_from_a_full_disk(game, client, monkeypatch):
    monkeypatch.setattr(copies, "SPARE_BYTES", 2**62)
    assert client.get(f"{game}music.ogg").getvalue() == MUSIC
    assert gzip.decompress(client.get(game, headers=BROWSER).getvalue()).endswith(b"</script>")
    assert {path.name[:5] for path in copies.folder().iterdir()} == {".lock"}


def test_a_damaged_file_is_named_and_not_kept(game, client, caplog):
    damage_games()
    for url, name in [("/snake/download/", "game.zip"), (f"{game}misnamed.js.gz", "misnamed")]:
        answer = client.get(url)
        assert (answer.status_code, answer["Cache-Control"]) == (503, "no-store")
        assert "is damaged" in answer.text
        assert "Content-Disposition" not in answer
        assert name in caplog.text
    assert copied() == set()


def test_copies_go_once_their_version_is_out_of_play_or_they_are_old(client):
    first, other = publish("snake"), publish("worm", b"<p>Worm")
    for slug in ("snake", "worm"):
        client.get(f"/{slug}/play/index.html")
    assert copied() == {first.digest, other.digest}
    second = publish("snake", b"<p>Two")
    client.get("/snake/play/index.html")
    assert copied() == {second.digest, other.digest}
    os.utime(next(copies.folder().glob(f"{other.digest}*")), (0, 0))
    copies.remove_unused()
    assert copied() == {second.digest}


def test_the_download_is_the_upload_and_can_be_turned_off(game, client):
    publish("worm")
    for name, upload in [("snake.zip", zipped(FILES)), ("worm.html", PAGE)]:
        answer = client.get(f"/{name.partition('.')[0]}/download/", headers=BROWSER)
        assert answer.getvalue() == upload
        assert answer["Content-Disposition"] == f'attachment; filename="{name}"'
    change(offers_download=False)
    assert client.get("/snake/download/").status_code == 404


def test_a_hidden_doors_cover_needs_a_signed_key(game, client):
    door = Door.objects.get(slug="snake")
    storing.set_cover(door, picture(kind="JPEG"))
    answer = client.get(public := links.cover_url(door))
    assert answer["Content-Type"] == covers.TYPE
    assert answer.content == b"".join(contents.read(door.cover))
    signed = links.cover_url(change(hidden=True))
    assert [client.get(url).status_code for url in (public, signed)] == [404, 200]


def test_plays_are_counted_even_if_the_database_was_busy(game, monkeypatch):
    def fail_to_write(execute, sql, *arguments):
        if sql.startswith("UPDATE"):
            raise OperationalError("locked")
        return execute(sql, *arguments)

    monkeypatch.setattr(plays, "PAUSE_SECONDS", 0)
    client = Client(enforce_csrf_checks=True)
    with connection.execute_wrapper(fail_to_write):
        assert client.post("/snake/played/").status_code == 204
    for _ in range(2):
        assert not client.post("/snake/played/").cookies
    assert client.post("/snake/played/", headers={"Origin": "null"}).status_code == 403
    assert client.post("/roundup/played/").status_code == 404
    assert [(row.door_id, row.count) for row in PlayCount.objects.all()] == [("snake", 3)]


def test_a_games_host_has_one_game_and_nothing_else(game, games_host, client):
    other = folder_url(publish("worm"))
    for url in [f"{game}logo.svg", "/snake/play/"]:
        assert client.get(url)["Location"].startswith(f"http://snake.games.test{game}")
    assert "frame-src http://snake.games.test" in client.get("/snake/")["Content-Security-Policy"]
    player = Client(headers={"Host": "snake.games.test:8000"})
    assert "allow-same-origin" in player.get(game)["Content-Security-Policy"]
    assert player.get("/js/Game.js").content == CODE
    for url in ["/", "/snake/play/"]:
        assert player.get(url)["Location"] == f"http://snake.games.test:8000{game}"
    for url in [other, "/snake/", "/admin/", "/healthz", "/static/site.css", "/snake/comments/"]:
        assert player.get(url).status_code == 404
    for host in ["games.test", "roundup.games.test", "a.snake.games.test"]:
        assert client.get("/", headers={"Host": host}).status_code == 404


def test_a_path_from_the_root_is_of_the_version_that_asks(game, games_host):
    version = draft("snake", zipped(FILES | {"js/Game.js": b"draft"}), "game.zip")
    player = Client(headers={"Host": "snake.games.test"})
    for asker, content in [(folder_url(version, preview=True), b"draft"), (game, CODE)]:
        referer = {"Referer": f"http://snake.games.test{asker}"}
        assert player.get("/js/Game.js", headers=referer).content == content


def test_every_slug_has_a_host_of_its_own(games_host, client):
    hosts = set()
    for slug in ["catch-22", "catch_22", "catch--22", "catch-22-"]:
        publish(slug, f"<p>{slug}".encode())
        address = urlsplit(client.get(f"/{slug}/play/")["Location"])
        page = client.get(address.path, headers={"Host": address.netloc})
        assert page.content.endswith(slug.encode())
        hosts.add(address.netloc)
    assert len(hosts) == 4
