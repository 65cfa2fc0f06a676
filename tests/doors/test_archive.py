"""Doors and the about page in an export."""

import base64
import gzip
import json
import re
from hashlib import sha256

import pytest
from django.core.management import CommandError

from doors.after_migrate import create_rows
from doors.comments.models import Comment, Decision, Thread
from doors.models import About, Chunk, Content, Door, Version
from doors.uploads import storing
from tests.clients import texts
from tests.comments.elsewhere import item, wp, wxr
from tests.comments.test_archive import output_of
from tests.doors.uploads import (
    FILES,
    PAGE,
    draft,
    files_of,
    publish,
    stored,
    upload_in_play,
    zipped,
)
from tests.release import SECOND

pytestmark = pytest.mark.django_db(transaction=True)
ZIP = zipped()


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr(Chunk, "SIZE", 100)


def change(slug, **fields):
    Door.objects.filter(slug=slug).update(**fields)
    Door.objects.get(slug=slug).save()


@pytest.fixture
def import_(tmp_path):
    def run(content, *flags):
        (tmp_path / "in").write_text(content)
        return output_of("import", tmp_path / "in", *flags)

    return run


@pytest.fixture
def exported(visitor):
    """Of a site that its owner has arranged. The site is then as new."""
    publish("snake")
    snake = publish("snake", ZIP, "snake.zip", note="Now in colour").door
    draft("snake", b"<p>Next")
    draft("draft")
    storing.set_cover(snake, b"A picture")
    storing.move(snake, 2)
    snake.plays.create(day="2026-12-25", count=7)
    change("snake", title="Snäke", how="Eat\nGrow", built="2020-02-29", offers_download=False)
    change("sheep", hidden=True)
    About.objects.create(words="Our farm 🐐", contact="farm@example.org")
    visitor.say("Hiss", "/snake/comments/")
    text = output_of("export")
    for model in (Door, Content, About, Comment, Decision, Thread):
        model.objects.all().delete()
    create_rows()
    return text


def slugs():
    return list(Door.objects.values_list("slug", flat=True))


def test_an_owners_site_comes_back_whole(exported, import_, reader):
    assert reader.get("/snake/").status_code == 404
    said = import_(exported)
    assert "1 comment, 2 doors, 1 about page" in said
    assert "No door yet" not in said
    assert output_of("export") == exported
    assert texts(reader.get("/"), ".doors h2") == ["Goat Roundup", "Snäke", "Chick Sorter"]
    assert [reader.get(url).status_code for url in ("/sheep/", "/draft/")] == [404, 404]
    assert texts(reader.get("/snake/"), ".words") == ["Hiss"]
    assert "Our farm 🐐" in reader.get("/about/").text
    snake = Door.objects.get(slug="snake")
    assert (upload_in_play("snake"), stored(snake.cover)) == (ZIP, b"A picture")
    assert [(each.note, bool(each.published), files_of(each)) for each in snake.versions.all()] == [
        ("", False, {"index.html": b"<p>Next"}),
        ("Now in colour", True, FILES),
        ("", True, {"index.html": PAGE}),
    ]
    assert (snake.plays.get().count, snake.offers_download) == (7, False)


def test_a_second_import_undoes_nothing(exported, import_):
    import_(exported)
    assert import_(exported).startswith("Added nothing: it is all here already.")
    storing.move(publish("snake", b"<p>Third").door, 4)
    change("sheep", hidden=False)
    About.objects.update(words="Moved")
    before = output_of("export")
    said = import_(exported)
    assert said.startswith("Added nothing.")
    for differing in ["door snake: another game", "built in door sheep: hidden", "about page"]:
        assert differing in said
    assert output_of("export") == before


def test_what_is_newer_in_the_file_is_named(import_, owner, visitor, reader):
    """As after a restore, which took the site back to before the export."""
    publish("snake")
    comment = visitor.say("Hiss")
    backup = [row for model in (Comment, Door, Version) for row in model.objects.all()]
    publish("snake", ZIP, "newer.zip")
    change("snake", title="Snake II")
    owner.decide("remove", comment)
    newer = output_of("export")
    Decision.objects.all().delete()
    Version.objects.all().delete()
    for row in backup:
        row.save()
    said = import_(newer)
    assert f"comment {comment.pk}: status is 'published' here, and 'removed' in the file" in said
    assert "door snake: another game is in play here, and “newer.zip” in the file" in said
    assert "door snake: title is" in said
    assert "were not carried out" in said
    assert (reader.sees(), upload_in_play("snake")) == (["Hiss"], PAGE)
    import_(newer, "--map", "snake=snake-2")
    assert upload_in_play("snake-2") == ZIP


def test_a_dry_run_adds_no_door(exported, import_):
    before = output_of("export")
    assert "snake -> snake: 1 comment" in import_(exported, "--dry-run")
    assert output_of("export") == before


def test_a_site_keeps_its_own_doors_and_their_order(exported, import_, reader):
    publish("snake", b"<p>Mine")
    assert "door snake: another game" in import_(exported, "--dry-run")
    import_(exported, "--map", "snake=worm")
    assert slugs() == ["roundup", "sheep", "chicks", "snake", "worm", "draft"]
    assert [texts(reader.get(url), ".words") for url in ("/snake/", "/worm/")] == [[], ["Hiss"]]
    assert upload_in_play("snake") == b"<p>Mine"
    assert reader.get("/sheep/").status_code == 200


def test_a_door_cannot_be_mapped_onto_a_route_or_a_built_in_door(exported, import_):
    with pytest.raises(CommandError, match="“admin” is one of the site's own routes"):
        import_(exported, "--map", "snake=admin")
    assert "door chicks: another game" in import_(exported, "--map", "snake=chicks")
    assert Door.objects.get(slug="chicks").is_built_in


def test_old_comments_show_once_a_door_has_their_slug(import_, reader):
    blog = wxr(item(wp(1, "Hiss"), link="/snake/"))
    assert "No door yet" in import_(blog, "--from", "wordpress")
    publish("snake")
    assert texts(reader.get("/snake/"), ".words") == ["Hiss"]
    assert "No door yet" not in import_(blog, "--from", "wordpress")


def test_a_deleted_doors_comments_stay_hidden_after_a_move(import_, reader, settings):
    settings.LOGFILE_EMBED_ORIGINS = ["https://blog.example"]
    import_(wxr(item(wp(1, "Hiss"), link="/snake/")), "--from", "wordpress")
    publish("snake").door.delete()
    exported = output_of("export")
    for model in (Comment, Thread):
        model.objects.all().delete()
    import_(exported)
    assert Comment.objects.get().thread_id == "snake"
    assert reader.get("/snake/comments/").status_code == 404


def test_a_page_that_was_known_by_name_alone_keeps_its_comments(import_, reader, settings):
    settings.LOGFILE_EMBED_ORIGINS = ["https://blog.example"]
    import_(wxr(item(wp(1, "Hiss"), link="snake")), "--from", "wordpress")
    thread = Comment.objects.get().thread
    assert thread.get_absolute_url() == f"/{thread.slug}/comments/"
    assert texts(reader.get(thread.get_absolute_url()), ".words") == ["Hiss"]


def with_changes(export, kind, **changes):
    """To the last record of that kind."""
    records = [json.loads(line) for line in export.splitlines()]
    [record for record in records if record.get("type") == kind][-1].update(changes)
    return "\n".join(map(json.dumps, records))


def test_a_malformed_door_stops_an_import(exported, import_):
    before = output_of("export")
    for kind, changes, fault in [
        ("door", {"versions": []}, "from 1 to 6 versions"),
        ("door", {"versions": [7]}, "an object for each"),
        ("door", {"plays": [{"day": "May", "count": 1}]}, '"day"'),
        ("door", {"position": 2**31}, "out of range"),
        ("door", {"shape": "round"}, '"shape"'),
        ("chunk", {"data": None}, '"data"'),
    ]:
        with pytest.raises(CommandError, match=rf"line \d+: .*{fault}"):
            import_(with_changes(exported, kind, **changes))
    assert output_of("export") == before


def test_an_export_cannot_bring_in_what_an_upload_could_not(exported, import_):
    bad = zipped({"../index.html": PAGE})
    digest, (version,) = sha256(bad).hexdigest(), json.loads(exported.splitlines()[-3])["versions"]
    crafted = with_changes(exported, "door", versions=[version | {"digest": digest}])
    data = base64.b64encode(bad).decode()
    said = import_(with_changes(crafted, "chunk", content=digest, number=0, data=data))
    assert re.search("of /draft/ is damaged.*leads outside", said)
    assert not Content.objects.filter(digest=digest).exists()


def test_a_damaged_page_in_version_3_is_left_out(import_, monkeypatch):
    monkeypatch.setattr("doors.uploads.archive.OLD_SIZE_LIMIT", 500)

    def packed(content):
        return base64.b64encode(gzip.compress(content, 1)).decode()

    export, file = (
        (SECOND / "export.jsonl").read_text(),
        {"name": "a.html", "uploaded": "2026-12-25"},
    )
    for game in [packed(PAGE)[:-8], "é", None, packed(PAGE * 10)]:
        damaged = with_changes(export, "door", files=[file | {"gzipped": game}])
        assert re.search("1 door.*of /secret/ is damaged", import_(damaged, "--dry-run"), re.S)
