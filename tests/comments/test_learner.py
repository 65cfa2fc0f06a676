import random
from datetime import timedelta

import pytest
from django.core.cache.backends.filebased import FileBasedCache
from django.db import connection
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from doors.comments.models import Comment
from doors.comments.spam import screening
from doors.comments.spam.learner import lessons, model, worker
from tests.clients import texts
from tests.comments.samples import PHRASES, made_up, store

pytestmark = pytest.mark.django_db
NEW_SPAM = made_up("spam", 100)[-1]


def teach(spam=30, real=60, script="Latin"):
    store(made_up("real", real, script), status="approved")
    return store(made_up("spam", spam, script), status="spam")


@pytest.mark.parametrize("script", PHRASES)
def test_it_holds_new_spam_and_no_new_real_comment(script):
    teach(script=script)
    for kind, status in {"spam": "held", "real": "published"}.items():
        unseen = made_up(kind, 100, script)[60:]
        assert {screening.screen("", body, "open")[0] for body in unseen} == {status}


def test_it_only_holds_and_names_the_weightiest_words(visitor):
    teach()
    comment = visitor.say("my thumb: guaranteed bonus, cheap pills here, earn cash daily")
    assert comment.status == "held"
    reason, words = comment.reason.split(": ")
    assert (reason, len(words.split(", ")), "thumb" in words) == ("Looks like spam", 3, False)
    assert all(word.strip("“”") in comment.body for word in words.split(", "))


@pytest.mark.parametrize(("spam", "real"), [(0, 0), (19, 99), (99, 49)])
def test_it_is_silent_until_it_has_enough_of_both_and_says_so(visitor, moderator, spam, real):
    teach(spam, real)
    assert visitor.say(NEW_SPAM).status == "published"
    (status,) = texts(moderator.get("/admin/"), ".learner")
    assert ("silent" in status, f"has {spam} and {real}." in status) == (True, True)


def test_the_admin_says_how_well_it_does(moderator):
    teach()
    (status,) = texts(moderator.get("/admin/"), ".learner")
    assert "holds 100% of that spam, and 0 of the real comments" in status


def test_what_teaches_what():
    old = timezone.now() - timedelta(hours=25)
    for status in ["spam", "approved", "published", "removed", "held", "withdrawn"]:
        store([f"old {status}"], status=status, created=old)
    store(["new published"])
    store(["new approved"], status="approved")
    store(["edited today"], created=old, edited=timezone.now())
    store(["reported"], created=old)[0].reports.create()
    store(["OLD SPAM"], status="spam")
    assert [each.strip() for each in lessons.spam()] == ["OLD SPAM"]
    assert [each.strip() for each in lessons.real()] == [
        "new approved",
        "old published",
        "old approved",
    ]


@pytest.mark.parametrize("way_back", ["undo", "delete"])
def test_a_lesson_can_be_taken_back(new_visitor, owner, learner, way_back):
    teach(spam=0)
    spam = store(made_up("spam", 30))
    owner.bulk("mark_spam", spam)
    assert learner.refresh().suspects(NEW_SPAM)
    if way_back == "undo":
        owner.undo()
    else:
        owner.bulk("delete_selected", spam, post="yes")
    assert not learner.refresh().suspects(NEW_SPAM)


def test_it_trains_again_only_when_its_lessons_change(learner):
    teach()
    first = learner.refresh()
    store(["too new to teach"])
    assert learner.refresh() is first


def test_it_learns_from_the_newest_lessons_up_to_a_bound(monkeypatch):
    monkeypatch.setattr(lessons, "MOST_LESSONS", 600)
    store([f"spam {number}" for number in range(700)], status="spam")
    assert [each.strip() for each in lessons.spam()] == [f"spam {n}" for n in range(699, 99, -1)]
    monkeypatch.setattr(lessons, "MOST_CHARACTERS", 80)
    assert len(lessons.spam()) == 10


@pytest.mark.django_db(transaction=True)
def test_text_is_scored_outside_the_write_lock(visitor, monkeypatch):
    in_transaction = []
    monkeypatch.setattr(
        model.Model, "suspects", lambda *_: in_transaction.append(connection.in_atomic_block)
    )
    visitor.act("edit", visitor.say("one"), body="two")
    assert (in_transaction, Comment.objects.get().body) == ([False, False], "two")


@settings(max_examples=10)
@given(seed=st.integers(), spam=st.integers(20, 400))
def test_labels_that_mean_nothing_make_it_hold_next_to_nothing(seed, spam):
    chance = random.Random(seed)
    noise = [
        " ".join(f"w{chance.choice('abcdefgh')}{chance.choice('ijklmnop')}" for _ in range(8))
        for _ in range(1000)
    ]
    taught = model.Model(noise[:spam], noise[400:700])
    assert sum(map(taught.suspects, noise[700:])) <= 0.03 * 300


def test_a_lesson_left_out_scores_as_if_it_had_never_been_taught():
    spam, real = made_up("spam", 25), made_up("real", 55)
    slots = model.features(real[0])
    assert model.Model(spam, real).score(slots, less_real=1) == model.Model(spam, real[1:]).score(
        slots
    )


@pytest.mark.parametrize(
    "link",
    ["https://example.com/a/goats", "www.example.com", "example.com/a", "看https://example.com"],
)
def test_an_honest_link_waits_as_a_link_after_link_spam_was_taught(link):
    store(made_up("real", 60), status="approved")
    spam = enumerate(made_up("spam", 60))
    store([f"{words} https://www.example.com/a/{n}" for n, words in spam], status="spam")
    assert screening.screen("", f"a picture {link}", "open") == ("held", "Has a link")
    assert "Looks like spam" in screening.screen("", f"{NEW_SPAM} {link}", "open")[1]


def test_its_reason_is_never_part_of_an_address_or_a_tiny_word():
    taught = model.Model([f"a https com prize {n}" for n in range(30)], made_up("real", 60))
    assert taught.weightiest_words("a https com prize at https://prize.example.com/a") == ["prize"]


def test_a_later_process_takes_the_kept_model_only_for_the_same_lessons(tmp_path, monkeypatch):
    def model_at_a_start():
        learner = worker.Learner()
        learner.cache = FileBasedCache(tmp_path, {})
        return learner.refresh()

    teach()
    first = model_at_a_start()
    with monkeypatch.context() as patch:
        patch.setattr(worker, "Model", None)
        kept = model_at_a_start()
    assert (kept.suspects(NEW_SPAM), kept.threshold) == (True, first.threshold)
    store([NEW_SPAM], status="spam")
    assert model_at_a_start().spam == first.spam + 1
