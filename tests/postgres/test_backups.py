"""A backup and a restore touch this site's tables on this site's server, and nothing else."""

import os
import shutil
import subprocess
from urllib.parse import urlsplit

import psycopg

from tests.postgres.cluster import own_cluster
from tests.sites import Site, new_database

SHOP = """CREATE TABLE comments_shop (id serial PRIMARY KEY, item text);
    CREATE INDEX ON comments_shop (item)"""
SHAPE = """SELECT indexname::text FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
    UNION ALL SELECT sequencename || last_value FROM pg_sequences ORDER BY 1"""


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return [value for (value,) in cursor] if cursor.description else None


def site_with(folder, body, url, **env):
    site = Site(folder / body, DATABASE_URL=url, **env)
    site.run("migrate")
    site.shell(f"Comment.objects.create(thread_id='sheep', body={body!r})")
    return site


def rewrite(url, body):
    sql(url, f"UPDATE comments_comment SET body = '{body}'")


def bodies(url):
    return sql(url, "SELECT body FROM comments_comment")


def whole_dump(url, path):
    """As the releases up to 1.0.0 made their backups."""
    subprocess.run(["pg_dump", "--format=custom", f"--file={path}", url], check=True)
    return path


def test_the_tools_use_the_server_that_the_urls_query_names(tmp_path):
    with own_cluster() as cluster:
        ours = urlsplit(url := new_database())
        sql(cluster.url, f"CREATE DATABASE {ours.path[1:]}")
        theirs = urlsplit(cluster.url)._replace(path=ours.path)
        site_with(tmp_path, "theirs", theirs.geturl())
        query = f"host={ours.hostname}&port={ours.port}"
        with_query = f"postgres://{ours.username}@{ours.path}?{query}"
        # The server for a tool that is told of none.
        default = {"PGHOST": theirs.hostname, "PGPORT": str(theirs.port)}
        site = site_with(tmp_path, "ours", with_query, **default)
        backup = site.run("backup").strip()
        rewrite(url, "ours, later")
        rewrite(theirs.geturl(), "theirs, later")
        site.run("restore", backup)
        assert (bodies(url), bodies(theirs.geturl())) == (["ours"], ["theirs, later"])


def test_no_password_is_on_a_command_line(tmp_path):
    log = tmp_path / "command-lines"
    for tool in ("pg_dump", "psql"):
        (tmp_path / tool).write_text(
            f'#!/bin/sh\necho "$@" >>{log}\nexec {shutil.which(tool)} "$@"'
        )
        (tmp_path / tool).chmod(0o755)
    url = f"{new_database()}?password=secret-one&sslpassword=secret-two"
    site = site_with(tmp_path, "kept", url, PATH=f"{tmp_path}:{os.environ['PATH']}")
    site.run("restore", site.run("backup").strip())
    assert (log.read_text().count("--dbname"), "secret-" in log.read_text()) == (3, False)


def test_another_applications_tables_are_neither_copied_nor_rolled_back(tmp_path):
    site = site_with(tmp_path, "kept", url := new_database())
    sql(url, SHOP)
    ours, released = site.run("backup").strip(), whole_dump(url, tmp_path / "whole")
    sql(url, "INSERT INTO comments_shop (item) VALUES ('hay')")
    shape = sql(url, SHAPE)
    for backup in (ours, released):
        rewrite(url, "later")
        said = site.run("restore", backup)
        assert (bodies(url), sql(url, "SELECT item FROM comments_shop")) == (["kept"], ["hay"])
        assert ("public.comments_shop" in said) == (backup == released)
        assert sql(url, SHAPE) == shape

    sql(url, "CREATE VIEW their_report AS SELECT body FROM comments_comment")
    rewrite(url, "later")
    assert "their_report" in site.fails("restore", ours)
    assert sql(url, "SELECT body FROM their_report") == ["later"]


def test_two_sites_in_schemas_of_one_database_stay_apart(tmp_path):
    site = site_with(tmp_path, "first", url := new_database())
    sql(url, "CREATE SCHEMA second")
    second = site_with(tmp_path, "second", second_url := f"{url}?options=-csearch_path%3Dsecond")
    assert "schema second" in second.fails("restore", site.run("backup").strip())
    for backup in (second.run("backup").strip(), whole_dump(url, tmp_path / "whole")):
        rewrite(url, "first, later")
        rewrite(second_url, "second, later")
        second.run("restore", backup)
        assert (bodies(url), bodies(second_url)) == (["first, later"], ["second"])
