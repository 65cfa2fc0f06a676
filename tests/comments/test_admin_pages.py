import pytest

from doors.comments.models import Ban, BlockedWord, Comment, Decision
from doors.models import Door
from tests.clients import QUEUE, kept_text, make_comments, soup, statuses, texts
from tests.comments.samples import made_up, store

WORDS = "/admin/comments/blockedword/"


def test_moderation_comes_first_and_users_last(owner):
    home = owner.get("/admin/")
    assert texts(home, "#content h2") == ["Comments", "Doors and pages", "Backups", "Accounts"]
    links = texts(home, "#content a")
    assert (links[0], links[-1]) == ("0 comments waiting", "Users")


@pytest.mark.parametrize(
    ("fields", "prominent"),
    [
        ({"status": "held", "cause": "policy"}, ["Approve"]),
        ({"status": "held", "cause": "link"}, []),
        ({"status": "held", "cause": "learned"}, ["Spam"]),
        ({"status": "held", "cause": "known_spam"}, ["Spam"]),
        ({"status": "held", "cause": "blocked_word"}, ["Remove"]),
        ({"status": "spam"}, []),
    ],
)
def test_the_likely_decision_is_the_prominent_one(moderator, fields, prominent):
    make_comments(1, visitor="a", **fields)
    assert texts(moderator.get(QUEUE), ".card .likely") == prominent


def test_a_link_is_likely_fine_once_the_learner_could_have_objected(moderator):
    store(made_up("real", 50), status="approved")
    store(made_up("spam", 20), status="spam")
    make_comments(1, status="held", cause="link")
    assert texts(moderator.get(QUEUE), ".card .likely") == ["Approve"]


def test_a_page_is_cleared_with_a_tap_for_each_kind(moderator):
    make_comments(2, status="held", cause="learned")
    make_comments(2, status="held", cause="policy")
    make_comments(1)
    page = moderator.get(f"{QUEUE}?status__exact=held")
    assert texts(page, ".piles a") == ["2 of them likely spam", "1 published, unread"]
    assert [len(texts(moderator.get(QUEUE, {"pile": p}), ".card")) for p in ("spam", "unread")] == [
        2,
        1,
    ]
    for button in soup(page).select(".whole-page button"):
        moderator.post(QUEUE, {"decide": button["value"]})
    assert statuses() == ["spam", "spam", "approved", "approved", "published"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("zoË", ["Zoë", "Zoe\u0308"]),
        ("ПРИВЕТ мир", ["Мир, привет"]),
        ("ΟΔΟΣ", ["οδος"]),
        ("“É b”", ["é b"]),
        ("É*", ["é*[?]^\\"]),
        ("É*[?]^\\", ["é*[?]^\\"]),
    ],
)
def test_search_ignores_case_in_any_script(moderator, typed, found):
    store(["Zoe\u0308", "Zoë", "Zoe", "Мир, привет", "οδος", "é b", "b é", "é*[?]^\\"])
    assert texts(moderator.get(QUEUE, {"q": typed}), ".words") == found


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("don't", ["DON'T", "I don’t, won’t"]),
        ("don’t", ["DON'T", "I don’t, won’t"]),
        ("won't don't", ["I don’t, won’t"]),
        ("Anonymous", ["DON'T"]),
        ("The site", ["dont"]),
        ('"the site" dont', ["dont"]),
    ],
)
def test_search_finds_what_the_cards_show(moderator, typed, found):
    store(["I don’t, won’t"], name="Ann")
    store(["DON'T"])
    store(["dont"], from_site=True)
    assert texts(moderator.get(QUEUE, {"q": typed}), ".words") == found


def test_a_search_starts_from_all_comments_and_names_a_filter_added_later(moderator):
    page = moderator.get(QUEUE, {"status__exact": "held", "q": "x"})
    assert [field["name"] for field in soup(page).select("[role=search] [name]")] == ["q"]
    assert "0 found within your filter" in texts(page, ".found")[0]


def test_a_ban_shows_what_its_visitor_wrote_and_lifts_with_one_button(visitor, moderator):
    moderator.decide("ban_and_sweep", visitor.say("<b>rude"))
    page = moderator.get("/admin/comments/ban/")
    assert texts(page, ".words") == ["<b>rude"]
    lift = soup(page).find("button", string="Lift")["formaction"]
    assert "Press Lift again" in texts(moderator.get(lift, follow=True), ".warning")[0]
    assert Ban.objects.in_force().exists()
    assert soup(moderator.post(lift, follow=True)).find("button", string="Lift") is None
    visitor.say("sorry")


def test_a_pasted_list_of_words_is_one_decision(moderator):
    BlockedWord.objects.create(word="casino")
    pasted = "\ufeffpills\r\n\r\n  free money \r\nPILLS\r\nCasino\r赌场\n"
    moderator.post(f"{WORDS}add/", {"word": pasted})
    assert texts(moderator.get(WORDS), ".field-__str__") == [
        "casino",
        "free money",
        "pills",
        "赌场",
    ]
    assert str(Decision.objects.get()) == "Blocked 3 words"


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        ("fine\n\n*", "Line 3: This would hold every comment"),
        ("fine\n\u0301", "Line 2: This would hold every comment"),
        ("fine\n" + "x" * 101, "Line 2: Ensure this value has at most 100"),
        ("poker, lottery", "This looks like several words"),
        ("hello, dear\na;b;c", "Line 2: This looks like several words"),
        ("x\n" * 20_001, "These are 20,001"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_list_names_its_line_and_keeps_the_text(moderator, pasted, reason):
    response = moderator.post(f"{WORDS}add/", {"word": pasted})
    assert reason in texts(response, ".errorlist")[0]
    assert (kept_text(response), BlockedWord.objects.count()) == (pasted, 0)


def test_unblocking_a_word_from_its_page_asks_and_can_be_undone(moderator):
    url = f"{WORDS}{BlockedWord.objects.create(word='pills').pk}/delete/"
    assert texts(moderator.get(url), "#content button") == ["Unblock"]
    (message,) = texts(moderator.post(url, {"post": "yes"}, follow=True), ".messagelist li")
    assert message.split() == ["Unblocked", "“pills”.", "Undo"]


def test_deleting_a_door_says_what_becomes_of_its_comments(owner):
    Door.objects.create(slug="snake", title="Snake", digest="0")
    page = owner.get("/admin/doors/door/snake/delete/")
    assert "Its comments stay" in texts(page, ".question")[0]
    assert texts(page, "#content button") == ["Delete the door"]


def test_ten_thousand_comments_are_deleted_after_a_short_question(owner):
    spam, url = make_comments(10_002, status="spam"), f"{QUEUE}?status__exact=spam"
    kept = make_comments(1)
    seen = soup(owner.get(url)).select_one("[name=seen]")["value"]
    question = owner.bulk("delete_selected", spam[-50:], url, select_across=1, seen=seen)
    assert (len(question.content) < 20_000, Comment.objects.count()) == (True, 10_003)
    kept += make_comments(1, status="spam")

    form = {}
    for field in soup(question).select("#content form [name]"):
        form.setdefault(field["name"], []).append(field["value"])
    answer = owner.post(url, form, follow=True)
    assert texts(answer, ".success") == ["Deleted 10,002 comments for good."]
    assert list(Comment.objects.order_by("pk")) == kept
