import itertools
import os
import signal
from contextlib import ExitStack
from http.client import HTTPException

import pytest

from bench import harness
from tests.clients import COMMENTS, DOOR, FORM, soup
from tests.sites import at_once

POSTERS = 32
GET = "GET /about/ HTTP/1.1\r\nHost: localhost\r\n"


@pytest.mark.journey
def test_32_visitors_each_get_their_own_comment_back_and_a_repeat_is_one_comment(shared_site):
    def post(number):
        visitor = shared_site.browser(f"2001:db8:32:{number}::")
        comment_id = visitor.say(f"from {number}")
        return soup(visitor.get(f"{COMMENTS}{comment_id}/")).select_one(".words").get_text()

    assert at_once(POSTERS, post) == [f"from {number}" for number in range(POSTERS)]
    assert len(set(at_once(16, lambda _: shared_site.browser("192.0.2.16").say("once")))) == 1
    assert shared_site.browser().sees().count("once") == 1


def test_of_edits_that_race_from_one_form_one_is_saved_and_the_rest_are_warned(shared_site):
    author = shared_site.browser("192.0.2.17")
    url = f"{COMMENTS}{author.say('before the race')}/edit/"
    replaces = soup(author.get(url)).select_one("[name=replaces]")["value"]
    saves = at_once(16, lambda tab: author.send(url, body=f"tab {tab}", replaces=replaces))
    assert sorted(response.status_code for response in saves) == [303] + [409] * 15


def test_idle_connections_hold_up_nobody_and_can_still_be_used(shared_site):
    with ExitStack() as stack:
        # With a thread for each, the page would wait for minutes and time out.
        for _ in range(400):
            idle = stack.enter_context(shared_site.connect())
        idle.sendall(f"{GET}\r\n".encode())
        assert b" 200 " in idle.recv(100)
        shared_site.browser("192.0.2.40").say("among the idle")
        assert "among the idle" in shared_site.browser().sees()


def test_clients_that_are_slow_to_hang_up_hold_up_nobody(shared_site):
    with ExitStack() as stack:
        # If a worker waited two seconds for each, the last would time out.
        clients = [stack.enter_context(shared_site.connect()) for _ in range(100)]
        for client in clients:
            client.sendall(f"{GET}Connection: close\r\n\r\n".encode())
        for client in reversed(clients):
            with client.makefile("rb") as answer:
                assert answer.read().rstrip().endswith(b"</html>")
        assert shared_site.browser().get(DOOR).status_code == 200


def test_an_answer_arrives_whole_though_the_request_was_not_read_to_its_end(shared_site):
    headers = {"Content-Type": FORM, "Connection": "close"}
    response = shared_site.browser().request("POST", COMMENTS, "x" * 3_000_000, headers)
    assert (response.status_code, response.content.rstrip()[-7:]) == (413, b"</html>")


def test_posts_that_take_every_thread_of_theirs_leave_those_of_the_pages(shared_site):
    head = f"POST {COMMENTS} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {FORM}\r\n"
    with ExitStack() as stack:
        for _ in range(32):
            slow = stack.enter_context(shared_site.connect())
            slow.sendall(f"{head}Content-Length: 99\r\n\r\nbody=".encode())
        for url in [DOOR, "/healthz"]:
            statuses = at_once(8, lambda _, url=url: shared_site.browser().get(url).status_code)
            assert statuses == [200] * 8


def test_two_servers_on_one_database_are_one_site(new_site):
    first = new_site()
    second = new_site(DATABASE_URL=first.database_url)
    with first.serving(), second.serving():
        sites = [first, second]

        def every_worker_sees(bodies):
            return at_once(16, lambda n: sites[n % 2].browser().sees()) == [bodies] * 16

        assert every_worker_sees([])
        comment_id = first.browser("192.0.2.1").say("hello")
        assert every_worker_sees(["hello"])
        second.browser().sign_in().remove(comment_id)
        assert every_worker_sees([])

        sent = at_once(16, lambda n: sites[n % 2].browser("192.0.2.2").send(body=f"post {n}"))
        assert sorted(response.status_code for response in sent) == [303] * 5 + [429] * 11


def test_killed_workers_lose_and_double_nothing(new_site):
    posts_each, acknowledged, broken = 6, itertools.count(1), []

    def post_until_acknowledged(visitor, body):
        for _ in range(50):
            try:
                return visitor.say(body)
            except (OSError, HTTPException):
                broken.append(body)
        raise AssertionError(f"{body} was never acknowledged")

    def poster(number):
        visitor = site.browser(f"192.0.2.{number}")
        for post in range(posts_each):
            post_until_acknowledged(visitor, f"{number}-{post}")
            if next(acknowledged) % 40 == 0:
                for worker in harness.workers_of(site.process)[:1]:
                    os.kill(worker, signal.SIGKILL)

    with new_site(LOGFILE_POSTS_PER_MINUTE="100").serving() as site:
        at_once(POSTERS, poster)
        count = soup(site.browser().get(DOOR)).select_one("#comment-count").get_text()
    assert broken, "no request was cut off, so nothing was tested"
    expected = [f"{number}-{post}" for number in range(POSTERS) for post in range(posts_each)]
    assert sorted(site.bodies()) == sorted(expected)
    assert count == f"{len(expected)} comments"
