from contextlib import ExitStack

from tests.postgres.cluster import own_cluster
from tests.servers.test_outages import assert_it_recovers, assert_only_the_games_work
from tests.sites import at_once, new_database, on_postgres

LOCK_TABLES = """from django.db import connection
connection.cursor().execute("BEGIN; LOCK TABLE comments_thread, doors_revision")"""


def assert_no_request_waits(site):
    # If each waited its three seconds, the last would time out.
    assert at_once(200, lambda _: site.browser().get("/sheep/").status_code) == [200] * 200
    assert_only_the_games_work(site)
    assert site.browser().get("/healthz").status_code == 503


def test_a_frozen_database_keeps_the_games(new_site):
    with own_cluster() as cluster, new_site(DATABASE_URL=cluster.url).serving() as site:
        owner = site.browser().sign_in()
        at_once(16, lambda number: site.browser(f"192.0.2.{number}").say("before"))
        at_once(16, lambda _: site.browser().sees())
        with cluster.frozen():
            assert owner.get("/admin/").status_code == 503
            assert_no_request_waits(site)
        assert_it_recovers(site)


def test_a_start_with_the_database_frozen_migrates_when_it_thaws(new_site):
    with own_cluster() as cluster, ExitStack() as freeze:
        freeze.enter_context(cluster.frozen())
        with new_site(DATABASE_URL=cluster.url).serving() as site:
            assert_no_request_waits(site)
            freeze.close()
            assert_it_recovers(site)


def test_a_start_with_the_database_missing_migrates_when_it_is_there(new_site):
    url = f"{new_database()}_late"
    with new_site(DATABASE_URL=url).serving() as site:
        assert_only_the_games_work(site)
        on_postgres(f"CREATE DATABASE {url.rpartition('/')[2]}")
        assert_it_recovers(site)


def test_locked_tables_keep_the_games(new_site):
    with new_site().serving() as site:
        with site.holding(LOCK_TABLES):
            assert_no_request_waits(site)
        assert_it_recovers(site)


def test_healthz_knows_a_database_that_can_only_be_read(new_site):
    with new_site().serving() as site:
        name = site.env["DATABASE_URL"].rpartition("/")[2]
        on_postgres(
            f"ALTER DATABASE {name} SET default_transaction_read_only = on",
            f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname='{name}'",
        )
        assert_only_the_games_work(site)
        assert site.browser().get("/healthz").status_code == 503
