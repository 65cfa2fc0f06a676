"""Doors and the about page in an export."""

import base64
import gzip
import json
import re

import pytest
from django.core.management import CommandError

from doors.after_migrate import create_rows
from doors.comments.models import Comment, Decision, Thread
from doors.models import About, Door, GameFile
from doors.uploads import html_file
from tests.clients import texts
from tests.comments.elsewhere import item, wp, wxr
from tests.comments.test_archive import output_of
from tests.doors.test_uploading import DOORS, GAME, arrange, body, upload

pytestmark = pytest.mark.django_db(transaction=True)
SECOND = f"\ufeff{GAME}\r\n<img src='skin.png'>"


@pytest.fixture
def import_(tmp_path):
    def run(content, *flags):
        (tmp_path / "in").write_text(content)
        return output_of("import", tmp_path / "in", *flags)

    return run


@pytest.fixture
def exported(owner, visitor):
    """Of a site that its owner has arranged. The site is then as new."""
    upload(owner, slug="snake")
    details = {"title": "Snäke", "how": "Eat\nGrow", "built": "2020-02-29", "shape": "square"}
    upload(owner, SECOND, f"{DOORS}snake/change/", allows_outside="on", **details)
    upload(owner, slug="draft", hidden="on")
    arrange(owner, "snake", place=2)
    arrange(owner, "sheep", hidden=1)
    About.objects.create(words="Our farm 🐐", contact="farm@example.org")
    visitor.say("Hiss", "/snake/comments/")
    text = output_of("export")
    for model in (Door, About, Comment, Decision, Thread):
        model.objects.all().delete()
    create_rows()
    return text


def slugs():
    return list(Door.objects.values_list("slug", flat=True))


def test_an_owners_site_comes_back_whole(exported, import_, reader, owner):
    assert reader.get("/snake/").status_code == 404
    said = import_(exported)
    assert "1 comment, 2 doors, 1 about page" in said
    assert "No door yet" not in said
    assert output_of("export") == exported
    assert texts(reader.get("/"), ".doors h2") == ["Goat Roundup", "Snäke", "Chick Sorter"]
    assert [reader.get(url).status_code for url in ("/sheep/", "/draft/")] == [404, 404]
    assert texts(reader.get("/snake/"), ".words") == ["Hiss"]
    assert "Our farm 🐐" in reader.get("/about/").text
    assert body(reader.get("/snake/download/")) == SECOND.encode()
    arrange(owner, "snake", digest=Door.objects.get(slug="snake").files.earliest("uploaded").digest)
    assert body(reader.get("/snake/download/")) == GAME.encode()


def test_a_second_import_undoes_nothing(exported, import_, owner):
    import_(exported)
    assert import_(exported).startswith("Added nothing: it is all here already.")
    arrange(owner, "snake", place=4)
    arrange(owner, "sheep", hidden=0)
    upload(owner, f"{GAME}third", f"{DOORS}snake/change/")
    About.objects.update(words="Moved")
    before = output_of("export")
    said = import_(exported)
    assert said.startswith("Added nothing.")
    for differing in ["door snake: another game", "built in door sheep: hidden", "about page"]:
        assert differing in said
    assert output_of("export") == before


def test_what_is_newer_in_the_file_is_named(import_, owner, visitor, reader):
    """As after a restore, which took the site back to before the export."""
    upload(owner, slug="snake")
    comment = visitor.say("Hiss")
    backup = [row for model in (Comment, Door, GameFile) for row in model.objects.all()]
    upload(owner, SECOND, f"{DOORS}snake/change/", name="newer.html", title="Snake II")
    owner.decide("remove", comment)
    newer = output_of("export")
    Decision.objects.all().delete()
    GameFile.objects.all().delete()
    for row in backup:
        row.save()
    said = import_(newer)
    assert f"comment {comment.pk}: status is 'published' here, and 'removed' in the file" in said
    assert "door snake: another game is in play here, and “newer.html” in the file" in said
    assert "door snake: title is" in said
    assert "were not carried out" in said
    assert (reader.sees(), body(reader.get("/snake/download/"))) == (["Hiss"], GAME.encode())
    import_(newer, "--map", "snake=snake-2")
    assert body(reader.get("/snake-2/download/")) == SECOND.encode()


def test_a_dry_run_adds_no_door(exported, import_):
    before = output_of("export")
    assert "snake -> snake: 1 comment" in import_(exported, "--dry-run")
    assert output_of("export") == before


def test_a_site_keeps_its_own_doors_and_their_order(exported, import_, owner, reader):
    upload(owner, "<p>Mine", slug="snake")
    assert "door snake: another game" in import_(exported, "--dry-run")
    import_(exported, "--map", "snake=worm")
    assert slugs() == ["roundup", "sheep", "chicks", "snake", "worm", "draft"]
    assert [texts(reader.get(url), ".words") for url in ("/snake/", "/worm/")] == [[], ["Hiss"]]
    assert body(reader.get("/snake/download/")) == b"<p>Mine"
    assert reader.get("/sheep/").status_code == 200


def test_a_door_cannot_be_mapped_onto_a_route_or_a_built_in_door(exported, import_):
    with pytest.raises(CommandError, match="“admin” is one of the site's own routes"):
        import_(exported, "--map", "snake=admin")
    assert "door chicks: another game" in import_(exported, "--map", "snake=chicks")
    assert Door.objects.get(slug="chicks").is_built_in


def test_old_comments_show_once_a_door_has_their_slug(import_, owner, reader):
    blog = wxr(item(wp(1, "Hiss"), link="/snake/"))
    assert "No door yet" in import_(blog, "--from", "wordpress")
    upload(owner, slug="snake")
    assert texts(reader.get("/snake/"), ".words") == ["Hiss"]
    assert "No door yet" not in import_(blog, "--from", "wordpress")


def packed(content):
    return base64.b64encode(gzip.compress(content, 1)).decode()


def test_a_malformed_door_stops_an_import_and_a_damaged_game_is_left_out(exported, import_):
    lines = exported.splitlines()
    number, door = next((n, json.loads(line)) for n, line in enumerate(lines) if "gzipped" in line)
    file, before = door["files"][0], output_of("export")
    for change, fault in [
        ({"files": []}, "one or two files"),
        ({"files": [7]}, "an object for each"),
        ({"position": 2**31}, "out of range"),
        ({"built": "May"}, '"built"'),
        ({"shape": "round"}, '"shape"'),
    ]:
        lines[number] = json.dumps(door | change)
        with pytest.raises(CommandError, match=f"line {number + 1}: .*{fault}"):
            import_("\n".join(lines))
    assert output_of("export") == before

    for game, fault in [
        (file["gzipped"][:-8], "ended before"),
        ("é", "ASCII"),
        (None, "NoneType"),
        (packed(b"\xff"), "not HTML in UTF-8"),
        (packed(bytes(html_file.SIZE_LIMIT + 1)), "over 20 MB"),
    ]:
        lines[number] = json.dumps(door | {"files": [file | {"gzipped": game}]})
        said = import_("\n".join(lines), "--dry-run")
        assert re.search(f"1 comment, 1 door.*of /snake/ is damaged.*{fault}", said, re.S)
