"""Undo takes back one decision, of any kind, and no other."""

from doors.comments.models import Ban, BlockedWord, Decision, Thread
from tests.clients import DOOR, make_comments, soup, statuses, texts

POLICY = "/admin/comments/thread/roundup/change/"


def policy():
    return Thread.objects.get(slug="roundup").policy


def test_undoing_an_old_approval_leaves_a_later_one(moderator):
    (comment,) = make_comments(1, status="held")
    for action in ["approve", "remove", "approve"]:
        moderator.decide(action, comment)
    first, removal, last = Decision.objects.order_by("pk")
    assert "Nothing changed" in texts(moderator.undo(first), ".messagelist")[0]
    assert statuses() == ["approved"]
    for decision, status in [(last, "removed"), (removal, "approved"), (first, "held")]:
        moderator.undo(decision)
        assert statuses() == [status]


def test_a_second_tap_on_undo_does_not_redo(moderator):
    moderator.decide("remove", make_comments(1)[0])
    removal = Decision.objects.get()
    moderator.undo(removal)
    assert "undone once already" in texts(moderator.undo(removal), ".warning")[0]
    assert statuses() == ["published"]


def test_a_policy_change_can_be_undone_and_shows_at_once(moderator, reader):
    assert soup(moderator.post(POLICY, {"policy": "closed"}, follow=True)).select(".decided button")
    assert soup(reader.get(DOOR)).textarea is None
    moderator.undo()
    assert (policy(), bool(soup(reader.get(DOOR)).textarea)) == ("open", True)
    moderator.undo()
    assert policy() == "closed"


def test_undoing_an_old_policy_change_leaves_a_later_one(moderator):
    for chosen in ["closed", "hold", "closed"]:
        moderator.post(POLICY, {"policy": chosen})
    moderator.undo(Decision.objects.earliest("pk"))
    assert policy() == "closed"


def test_a_bans_end_date_can_be_undone(moderator):
    ban = Ban.objects.create()
    for day in ["2098-01-02", "2099-01-02"]:
        moderator.post(f"/admin/comments/ban/{ban.pk}/change/", {"until": day})
    first, second = Decision.objects.order_by("pk")
    moderator.undo(second)
    assert Ban.objects.get().until.year == 2098
    moderator.undo(first)
    assert Ban.objects.get().until is None


def test_changes_to_blocked_words_can_be_undone(moderator):
    def words():
        return sorted(BlockedWord.objects.values_list("word", flat=True))

    url = "/admin/comments/blockedword/"
    moderator.post(f"{url}add/", {"word": "one\ntwo"})
    moderator.post(f"{url}{BlockedWord.objects.get(word='two').pk}/change/", {"word": "three"})
    moderator.bulk("delete_selected", BlockedWord.objects.all(), url)
    log = list(Decision.objects.order_by("-pk"))
    assert list(map(str, log)) == [
        "Unblocked 2 words",
        "Blocked “three”. Unblocked “two”",
        "Blocked 2 words",
    ]
    for decision, left in zip(log, [["one", "three"], ["one", "two"], []], strict=True):
        moderator.undo(decision)
        assert words() == left
