"""Nothing here is timed. A request that waited would wait for the whole outage, and time out."""

import resource
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from bench import harness
from tests.clients import DOOR, QUEUE, kept_text, refusal, soup
from tests.sites import at_once, eventually

TAKE_WRITE_LOCK = "from doors.comments.models import writing; turn = writing(); turn.__enter__()"


def assert_only_the_games_work(site):
    browser = site.browser()
    page = soup(browser.get(DOOR))
    assert page.select("#game [data-hud]")
    for asset in page.select("script[src], link[rel=stylesheet]"):
        assert browser.get(asset.get("src") or asset["href"]).status_code == 200
    for url in ["/", "/sheep/", "/chicks/", "/sheep/download/"]:
        assert browser.get(url).status_code == 200
    response = browser.send(body="during")
    assert (response.status_code, kept_text(response)) == (503, "during")


def assert_it_recovers(site):
    eventually(
        lambda: at_once(8, lambda _: site.browser().get("/healthz").status_code) == [200] * 8
    )
    eventually(lambda: site.browser("192.0.2.200").send(body="after").status_code == 303)
    site.browser().sign_in()
    assert "during" not in site.bodies()
    assert "Traceback" not in site.log.read_text()


def test_under_a_held_write_lock_posts_are_refused_and_pages_are_whole(new_site):
    def post(number):
        response = site.browser(f"192.0.2.{number}").send(body=f"post {number}")
        return response.status_code, kept_text(response)

    with new_site().serving() as site, ThreadPoolExecutor(1) as pool:
        site.browser().say("before")
        with site.holding(TAKE_WRITE_LOCK):
            # If each waited its two seconds, the last would time out.
            posts = pool.submit(at_once, 250, post)
            while not posts.done():
                assert site.browser().sees() == ["before"]
            assert posts.result() == [(503, f"post {number}") for number in range(250)]
            assert site.browser().get("/healthz").status_code == 503
        assert_it_recovers(site)


def test_a_start_under_a_held_write_lock_shows_the_comments(new_site):
    with new_site(DATABASE_URL="").serving() as site:
        site.browser().say("before")
    with site.holding(TAKE_WRITE_LOCK) as let_go, site.serving():
        assert_only_the_games_work(site)
        assert site.browser().sees() == ["before"]
        let_go()
        assert_it_recovers(site)


def test_a_start_with_no_database_names_the_cause_and_serves_the_games(new_site):
    url = f"postgres://me@127.0.0.1:{harness.free_port()}/doors"
    with new_site(DATABASE_URL=url).serving() as site:
        assert_only_the_games_work(site)
        assert site.browser().get("/healthz").status_code == 503
    assert "Cannot use the database yet" in site.log.read_text()


def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))


@pytest.mark.parametrize("is_first_start", [False, True])
def test_a_start_on_a_full_disk_serves_the_games_and_migrates_later(new_site, is_first_start):
    site = new_site(DATABASE_URL="", starts_blank=True)
    if is_first_start:
        shutil.rmtree(site.data_dir)
    else:
        site.run("migrate", "sessions", "zero")
    with site.serving(preexec_fn=fill_the_disk):
        assert_only_the_games_work(site)
        assert site.browser().get("/healthz").status_code == 503
        site.limit_files()
        assert_it_recovers(site)
        owner = site.browser().sign_in()
    assert len(list(site.data_dir.glob("backups/before-migration-*"))) == (not is_first_start)

    with site.serving():
        assert owner.get("/admin/").status_code == 200, "the key was kept"
        script = soup(owner.get(DOOR)).select_one("script[src*='roundup/main']")["src"]
        assert "immutable" in owner.get(script).headers["Cache-Control"]


@pytest.mark.journey
def test_a_disk_that_fills_refuses_posts_and_keeps_the_games(new_site):
    with new_site(DATABASE_URL="").serving() as site:
        visitor, owner = site.browser(), site.browser().sign_in()
        reply_page = f"{QUEUE}{visitor.say('before')}/change/"
        token = soup(owner.get(reply_page)).select_one("[name=csrfmiddlewaretoken]")["value"]

        site.limit_files((site.data_dir / "db.sqlite3-wal").stat().st_size + 20_000)
        assert at_once(8, lambda _: site.browser().get("/healthz").status_code) == [503] * 8

        site.limit_files(0)
        response = visitor.send(body="during")
        assert (refusal(response)[0], kept_text(response)) == (503, "during")
        assert soup(visitor.get(DOOR)).select("#game [data-hud]")
        response = owner.send(reply_page, reply="my reply", csrfmiddlewaretoken=token)
        assert (response.status_code, kept_text(response)) == (503, "my reply")

        site.limit_files()
        assert visitor.get("/healthz").status_code == 200
        visitor.say("after")
        assert visitor.sees() == ["after", "before"]
