"""export-v1.jsonl is a released format: every later release must read it as it stands."""

import io
import json
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from doors.comments import moderation
from doors.comments.archive import loader
from doors.comments.archive.layout import KINDS
from doors.comments.archive.reader import Damaged, read_rows
from doors.comments.archive.summary import Summary
from doors.comments.database import transactions
from doors.comments.models import Ban, Comment, Decision, Thread, Tombstone
from tests.clients import DOOR, make_comments, texts

pytestmark = pytest.mark.django_db(transaction=True)

SAMPLE = Path(__file__).with_name("export-v1.jsonl").read_text()
READABLE = "".join(
    json.dumps(json.loads(line), ensure_ascii=False, sort_keys=True) + "\n"
    for line in SAMPLE.splitlines()
)


def output_of(*command):
    output = io.StringIO()
    call_command(*command, stdout=output)
    return output.getvalue()


@pytest.fixture
def import_(tmp_path):
    def run(content, *flags):
        (tmp_path / "in.jsonl").write_bytes(content)
        return output_of("import", tmp_path / "in.jsonl", *flags)

    return run


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(SAMPLE.encode(), id="as written"),
        pytest.param(SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"), id="BOM and CRLF"),
        pytest.param(("\n" + SAMPLE.replace("\n", " \n\n")).encode(), id="blank lines"),
        pytest.param(SAMPLE.strip().replace("\n", "\r").encode(), id="CR, none at the end"),
        pytest.param(READABLE.encode(), id="through jq"),
        pytest.param(READABLE.encode("utf-16"), id="UTF-16"),
        pytest.param(f"\ufeff{READABLE}".encode("utf-16-be"), id="UTF-16, big end first"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(import_, saved):
    import_(saved)
    assert output_of("export") == SAMPLE


def test_utf16_cut_in_the_middle_of_a_character_is_named(import_):
    with pytest.raises(CommandError, match="some bytes are not UTF-16"):
        import_(READABLE.encode("utf-16")[:-1])


def test_an_imported_site_shows_counts_and_undoes(import_, reader, moderator):
    assert reader.sees() == []
    import_(SAMPLE.encode())
    assert (reader.sees(), reader.count()) == (["One more round.\n🐐", "Thank you."], "2 comments")
    moderator.undo()
    assert (Comment.objects.waiting().count(), Ban.objects.in_force().count()) == (1, 0)


def test_a_removed_conversation_leaves_no_stub_after_an_import(import_, reader):
    (root,) = make_comments(1, status="removed")
    make_comments(1, status="removed", parent=root)
    exported = output_of("export").encode()
    Comment.objects.all().delete()
    import_(exported)
    assert Comment.objects.count() == 2
    assert texts(reader.get(DOOR), ".comment") == []


def test_importing_twice_adds_nothing_and_reverses_nothing(import_, moderator):
    assert "Added 1 blocked word, 3 comments, 1 report, 1 ban" in import_(SAMPLE.encode())
    moderator.bulk("remove", Comment.objects.all())
    Thread.objects.filter(slug="roundup").update(policy="open")
    before = output_of("export")
    said = import_(SAMPLE.encode())
    assert "Added nothing" in said
    assert said.count("status is 'removed' here") == Comment.objects.filter(
        status="removed"
    ).count() - SAMPLE.count('"status":"removed"')
    assert "thread roundup: policy is 'open' here" in said
    assert output_of("export") == before


def test_a_comment_deleted_here_stays_deleted_on_the_next_site_too(import_, reader):
    import_(SAMPLE.encode())
    moderation.erase("admin", Comment.objects.filter(parent=None))
    exported = output_of("export")
    assert '"version":4' in exported
    Comment.with_placeholders.all().delete()
    Tombstone.objects.all().delete()
    import_(exported.encode())
    said = import_(SAMPLE.encode())
    for part in ["Added nothing", "2 comments: deleted here", "1 report: of", "1 change: of"]:
        assert part in said
    assert (output_of("export"), reader.sees()) == (exported, ["Thank you."])


def test_a_comment_that_only_the_file_has_deleted_stays_and_is_named(import_):
    import_(SAMPLE.encode())
    moderation.erase("admin", Comment.objects.all())
    deleted = output_of("export")
    Tombstone.objects.all().delete()
    import_(SAMPLE.encode())
    assert import_(deleted.encode()).count("it is here, and deleted in the file") == 3
    assert (Comment.objects.count(), Tombstone.objects.count()) == (3, 0)


def test_records_can_come_in_any_order(import_):
    first, *records, last = SAMPLE.splitlines(keepends=True)
    import_("".join([first, *reversed(records), last]).encode())
    assert output_of("export") == SAMPLE


def test_a_thread_with_no_door_is_named_and_can_be_mapped(import_, reader):
    elsewhere = SAMPLE.replace("roundup", "goats").encode()
    assert "No door yet for 1 thread" in import_(elsewhere, "--dry-run")
    assert "  goats: 3 comments" in import_(elsewhere)
    import_(elsewhere, "--map", "goats=roundup")
    assert (reader.sees(), reader.count()) == (["One more round.\n🐐", "Thank you."], "2 comments")


def test_each_transaction_is_small_and_a_stopped_import_can_go_on(import_, monkeypatch):
    make_comments(300, parent=make_comments(300)[0])
    exported = output_of("export").encode()
    Comment.objects.all().delete()
    Thread.objects.recount()
    failures = iter([None, OperationalError("database is locked"), None, KeyboardInterrupt()])

    def take_write_lock():
        if failure := next(failures, None):
            raise failure

    monkeypatch.setattr(transactions, "take_write_lock", take_write_lock)
    with pytest.raises(CommandError, match=r"stopped partway.*Run it again"):
        import_(exported)
    assert Comment.objects.count() == Thread.objects.get(slug="roundup").count == 500
    assert "Added 100 comments" in import_(exported)
    assert Comment.objects.earliest("pk").reply_count == 300


def test_what_version_2_adds_makes_the_round_trip(import_, visitor, reader, moderator):
    answer = reader.say("answer", parent=visitor.say("root").pk)
    visitor.say("answer to that", parent=answer.pk)
    visitor.act("report", answer)
    moderator.post("/admin/comments/thread/sheep/change/", {"policy": "newcomers"})
    exported = output_of("export")
    for part in ['"version":2', '"in_reply_to"', '"network"', '"rule_change"']:
        assert part in exported
    for model in (Comment, Decision):
        model.objects.all().delete()
    with pytest.raises(CommandError, match="'shut' is not a valid choice"):
        import_(exported.replace('"before":"open"', '"before":"shut"').encode())

    import_(exported.encode())
    assert output_of("export") == exported
    moderator.undo()
    assert Thread.objects.get(slug="sheep").policy == "open"


def test_an_old_files_words_give_the_fields_that_the_migration_gives(import_):
    old = SAMPLE.replace('"reason":""', '"reason":"Filled in the hidden field"')
    old = old.replace('"summary":"', '"summary":"Undid \\u201cIt\\u201d, ')
    import_(old.encode())
    assert Comment.objects.earliest("pk").cause == "honeypot"
    assert Decision.objects.values_list("is_undo", "original_summary").get() == (True, "It")
    assert output_of("export") == old


@pytest.mark.parametrize(
    ("model", "fields"),
    [
        (Comment, {"reason": "In new words", "cause": "learned"}),
        (Comment, {"reason": "Has a link", "cause": ""}),
        (Decision, {"summary": "Took back", "is_undo": True, "original_summary": "It"}),
    ],
)
def test_fields_that_the_words_do_not_give_travel_in_version_4(import_, model, fields):
    import_(SAMPLE.encode())
    model.objects.update(**fields)
    exported = output_of("export")
    assert '"version":4' in exported
    model.objects.all().delete()
    import_(exported.encode())
    assert list(model.objects.values(*fields).distinct()) == [fields]


def test_a_round_trip_spans_batches(import_, tmp_path):
    make_comments(600, parent=make_comments(600)[-1])
    call_command("export", tmp_path / "out.jsonl")
    Comment.objects.all().delete()
    import_((tmp_path / "out.jsonl").read_bytes())
    assert output_of("export") == (tmp_path / "out.jsonl").read_text()


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (SAMPLE, "", "line 1: this is not a file written by"),
        ('"version":1', '"version":5', "line 1: the format is version 5"),
        ('"casino*"', '"*"', 'line 5: "word": This would hold every comment'),
        ("Zo\\u00eb", "Zo\xeb", "line 6: it has bytes that are not UTF-8"),
        ("Zo\\u00eb", "\\u0000", 'line 6: "name": The text holds a control character'),
        ("Zo\\u00eb", "z" * 61, 'line 6: "name": Ensure this value has at most 60'),
        ("Thank you.", "x" * 100_000, "line 8: it is over 100,000 characters"),
        ('"Thank you."', '"Thank you.', "line 8: it is not JSON"),
        ('"from_site":true', '"from_site":"yes"', 'line 8: "from_site": it must be true or false'),
        ('"Thank you."', '""', 'line 8: "body": it must be empty if'),
        ('"approved"', '"liked"', 'line 8: "status"'),
        ('"parent":1798189200000000', '"parent":7', "line 8: its parent, 7, is on no earlier line"),
        ('"roundup","parent":17', '"sheep","parent":17', "line 8: its parent is a reply, or is on"),
        ('"id":1798189320000000', '"id":1798189200000000', "line 7: a different comment already"),
        ("2026-12-25T09:04", "2026-13-25T09:04", 'line 9: "created": it must be a time'),
        (',"note":"Links"', "", 'line 10: "note" is missing'),
        ('"note"', '"colour":1,"note"', 'line 10: "colour" is unknown'),
        ('{"type":"blocked_word","word":"casino*"}\n', "", "line 13: it says 12 records, after 11"),
        ('{"type":"end","records":12}\n', "", "line 13: the file stops here"),
        ('"records":12}\n', '"records":12}\n{}', "line 15: there is more after the end"),
    ],
    ids=lambda value: value[:24],
)
def test_a_damaged_file_names_its_line_and_changes_nothing(import_, old, new, fault):
    before = output_of("export")
    with pytest.raises(CommandError, match=f"{fault}.*Nothing was imported"):
        import_(SAMPLE.replace(old, new).encode("latin-1"))
    assert output_of("export") == before


json_values = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just([{}])


@settings(max_examples=100)
@given(data=st.data())
def test_any_value_in_any_field_is_read_or_named(data):
    records = list(map(json.loads, SAMPLE.splitlines()))
    record = data.draw(st.sampled_from(records))
    record[data.draw(st.sampled_from(sorted(record)))] = data.draw(json_values)
    file = io.BufferedReader(io.BytesIO("\n".join(map(json.dumps, records)).encode()))
    with transaction.atomic():
        try:
            copy = loader.working_copy(KINDS, read_rows(file, KINDS))
            loader.check(KINDS, copy)
            loader.write(KINDS, copy, Summary())
            expected = 3
        except Damaged:
            expected = 0
        assert Comment.objects.count() == expected
        transaction.set_rollback(True)
