"""Replying as the site, and what becomes of replies when a comment is deleted."""

from doors.comments.models import Comment
from tests.clients import DOOR, QUEUE, make_comments, soup, texts


def reply(moderator, comment, body):
    return moderator.post(f"{QUEUE}{comment.pk}/change/", {"reply": body}, follow=True)


def test_the_same_thanks_to_two_comments_is_two_replies(visitor, reader, moderator):
    root = visitor.say("first")
    answer = reader.say("second", parent=root.pk)
    for comment in (root, answer, visitor.say("third")):
        reply(moderator, comment, "Thanks!")
    assert reader.sees().count("Thanks!") == 3


def test_a_double_click_posts_one_reply_and_says_so(moderator):
    (comment,) = make_comments(1)
    reply(moderator, comment, "Thanks")
    assert texts(reply(moderator, comment, "Thanks"), ".warning") == ["That reply is already up."]
    assert comment.replies.count() == 1


def test_a_reply_ends_where_the_moderator_was(moderator):
    older, _ = make_comments(2, status="held")
    waiting = f"{QUEUE}?status__exact=held&q=c"
    link = soup(moderator.get(waiting)).select_one(".card .links a")["href"]
    assert not soup(moderator.get(link)).select_one("#comment_form").get("action")
    assert moderator.post(link, {"reply": "Thanks"})["Location"] == f"{waiting}#card-{older.pk}"
    undo = soup(moderator.get(waiting)).select_one(".decided")["action"]
    assert moderator.post(undo)["Location"].startswith(waiting)


def test_the_page_that_the_digest_links_to_decides_and_posts_no_reply(moderator, visitor):
    page = f"{QUEUE}{visitor.say('see https://example.org').pk}/change/"
    buttons = soup(moderator.get(page)).select("[name=decide]")
    assert [button.get_text() for button in buttons] == ["Approve", "Remove", "Spam"]
    done = moderator.post(page, {"decide": buttons[1]["value"], "reply": "Half"}, follow=True)
    assert (done.request["PATH_INFO"], texts(done, ".card .status")) == (page, ["Removed"])
    assert moderator.post(soup(done).select_one(".decided")["action"]).url == page
    assert Comment.objects.get().status == "held"


def test_the_moderator_sees_whom_a_reply_answers(new_visitor, owner):
    root = new_visitor().say("root", name="Ann")
    answer = new_visitor().say("answer", name="Bo", parent=root.pk)
    last = new_visitor().say("last", parent=answer.pk)
    assert texts(owner.get(QUEUE), ".answering") == ["Answering Bo: answer", "Answering Ann: root"]
    assert texts(owner.get(f"{QUEUE}{last.pk}/change/"), ".answering") == ["Answering Bo: answer"]
    owner.post(f"{QUEUE}{answer.pk}/delete/", {"post": "yes"})
    assert texts(owner.get(QUEUE), ".answering") == ["Answering a deleted comment"]


def test_the_replies_to_a_deleted_comment_stay_replies(visitor, reader, owner):
    root = visitor.say("secret", name="Ann")
    answer = reader.say("answer", parent=root.pk)
    reader.act("report", root)
    url = f"{QUEUE}{root.pk}/delete/"
    assert "1 reply stays where it is" in texts(owner.get(url, {"post": "yes"}), "#content")[0]
    assert reader.sees() == ["secret", "answer"]

    owner.post(url, {"post": "yes"})
    assert (reader.sees(), reader.count()) == (["answer"], "1 comment")
    assert "Deleted by a moderator" in texts(reader.get(DOOR), "#comments")[0]
    assert list(Comment.objects.values_list("pk", "parent")) == [(answer.pk, root.pk)]
    placeholder = Comment.with_placeholders.get(pk=root.pk)
    kept = [placeholder.name, placeholder.body, placeholder.visitor, placeholder.fingerprint]
    assert (kept, placeholder.reports.count()) == ([""] * 4, 0)
    assert texts(owner.get(QUEUE), ".answering") == ["Answering a deleted comment"]


def test_a_placeholder_follows_its_replies_and_goes_with_the_last(reader, owner):
    (root,) = make_comments(1)
    (answer,) = make_comments(1, parent=root)
    owner.bulk("delete_selected", [root], post="yes")
    owner.decide("remove", answer)
    assert Comment.with_placeholders.get(pk=root.pk).reply_count == 0
    owner.undo()
    assert reader.sees() == [answer.body]
    owner.bulk("delete_selected", [answer], post="yes")
    assert not Comment.with_placeholders.exists()


def test_a_conversation_deleted_whole_leaves_nothing(owner):
    (root,) = make_comments(1)
    comments = [root, *make_comments(2, parent=root)]
    assert "repl" not in texts(owner.bulk("delete_selected", comments), "#content")[0]
    owner.bulk("delete_selected", comments, post="yes")
    assert not Comment.with_placeholders.exists()
