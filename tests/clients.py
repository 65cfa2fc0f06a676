"""Django's test client, speaking as the site's users do."""

from urllib.parse import urlencode

from bs4 import BeautifulSoup
from django.test import Client

from doors.comments.database.ids import new_version
from doors.comments.models import Comment, Decision, Thread

DOOR = "/roundup/"
COMMENTS = "/roundup/comments/"
QUEUE = "/admin/comments/comment/"
HTMX = {"HX-Request": "true"}
FORM = "application/x-www-form-urlencoded"


def soup(response):
    return BeautifulSoup(response.content.decode(), "html.parser")


def texts(response, selector):
    return [element.get_text() for element in soup(response).select(selector)]


def refusal(response):
    return response.status_code, "".join(texts(response, ".refusal"))


def kept_text(response):
    """Browsers drop the line break that opens a textarea."""
    return soup(response).textarea.get_text().removeprefix("\n")


def statuses():
    return list(Comment.objects.order_by("pk").values_list("status", flat=True))


def set_policy(policy):
    Thread.objects.update(policy=policy, version=new_version())


def make_comments(count, **fields):
    """Many comments at once, past the rate limit."""
    fields = {"thread_id": "roundup"} | fields
    made = Comment.objects.bulk_create(Comment(body=f"c{n}", **fields) for n in range(count))
    Comment.objects.recount_replies()
    Thread.objects.recount()
    return made


class Visitor(Client):
    def send(self, url=COMMENTS, headers=None, **fields):
        return self.post(url, urlencode(fields), FORM, headers=headers)

    def say(self, body, url=COMMENTS, **fields):
        response = self.send(url, body=body, **fields)
        assert refusal(response) == (303, "")
        return Comment.objects.latest("pk")

    def act(self, deed, comment, **fields):
        return self.send(f"{COMMENTS}{comment.pk}/{deed}/", **fields)

    def sees(self, url=DOOR):
        return texts(self.get(url), ".words")

    def count(self):
        return texts(self.get(DOOR), "#comment-count")[0]


class Moderator(Client):
    def __init__(self, user):
        super().__init__()
        self.force_login(user)

    def decide(self, action, comment, **fields):
        return self.post(QUEUE, {"decide": f"{action} {comment.pk}", **fields}, follow=True)

    def bulk(self, action, rows, url=QUEUE, **fields):
        chosen = {"action": action, "index": 0, "_selected_action": [row.pk for row in rows]}
        return self.post(url, chosen | fields, follow=True)

    def undo(self, decision=None):
        decision = decision or Decision.objects.latest("pk")
        return self.post(f"/admin/comments/decision/{decision.pk}/undo/", follow=True)
