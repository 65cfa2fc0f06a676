"""Imports 100,000 comments of each format into a site that is serving, while visitors post.

With --postgres it makes its databases on the server of DATABASE_URL. With no flag it measures
SQLite, and then runs itself so on a throwaway server.
"""

import argparse
import gzip
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import psycopg

from bench import harness
from bench.site.contenders import FORM, bodies, send
from bench.site.owner import memory_mb

COMMENTS = 100_000
POSTS_A_SECOND = 5
GIVE_UP_SECONDS = 300
SLUGS = ["roundup", "sheep", "chicks", *(f"post-{number}" for number in range(97))]
START = datetime(2015, 1, 1, tzinfo=UTC)


class Old(NamedTuple):
    id: int
    parent: int
    slug: str
    created: datetime
    body: str


def old_comments() -> list[Old]:
    """Every second one answers the one before it. Each thread has a thousand."""
    return [
        Old(n + 1, n * (n % 2), SLUGS[n * len(SLUGS) // COMMENTS], START + timedelta(minutes=n), b)
        for n, b in enumerate(bodies(COMMENTS))
    ]


def write_ours(path: Path, comments: list[Old]) -> None:
    def records() -> Iterator[object]:
        yield {"format": "logfile-doors-comments", "version": 1}
        yield from ({"type": "thread", "slug": slug, "policy": "open"} for slug in SLUGS)
        for old in comments:
            yield {
                **{"type": "comment", "id": old.id, "thread": old.slug, "name": f"n{old.id}"},
                **{"parent": old.parent or None, "body": old.body, "from_site": False},
                **{"created": old.created.isoformat(), "edited": None, "status": "published"},
                **{"reason": "", "visitor": f"{old.id:032x}", "fingerprint": "", "mailed": True},
            }
        yield {"type": "end", "records": len(SLUGS) + len(comments)}

    with path.open("w") as file:
        file.writelines(f"{json.dumps(record)}\n" for record in records())


def write_wordpress(path: Path, comments: list[Old]) -> None:
    with path.open("w") as file:
        file.write('<rss xmlns:wp="http://wordpress.org/export/1.2/"><channel>\n')
        for slug in SLUGS:
            file.write(f"<item><link>https://example.org/{slug}/</link>\n")
            for old in (old for old in comments if old.slug == slug):
                fields = {
                    **{"id": old.id, "author": f"n{old.id}", "author_email": "n@example.org"},
                    **{"author_url": "", "author_IP": "192.0.2.1", "content": old.body},
                    **dict.fromkeys(["date", "date_gmt"], f"{old.created:%Y-%m-%d %H:%M:%S}"),
                    **{"approved": 1, "type": "comment", "parent": old.parent, "user_id": 0},
                }
                tags = (
                    f"<wp:comment_{k}><![CDATA[{v}]]></wp:comment_{k}>\n" for k, v in fields.items()
                )
                file.write(f"<wp:comment>{''.join(tags)}</wp:comment>\n")
            file.write("</item>\n")
        file.write("</channel></rss>\n")


def write_disqus(path: Path, comments: list[Old]) -> None:
    with gzip.open(path, "wt", compresslevel=1) as file:
        file.write(
            '<disqus xmlns="http://disqus.com" xmlns:dsq="http://disqus.com/disqus-internals">'
        )
        for slug in SLUGS:
            file.write(f'<thread dsq:id="{slug}"><link>https://example.org/{slug}</link></thread>')
        for old in comments:
            parent = f'<parent dsq:id="{old.parent}"/>' if old.parent else ""
            file.write(
                f"""<post dsq:id="{old.id}"><id/><message><![CDATA[<p>{old.body}</p>]]></message>
                <createdAt>{old.created:%Y-%m-%dT%H:%M:%SZ}</createdAt>
                <isDeleted>false</isDeleted><isSpam>false</isSpam>
                <author><name>n{old.id}</name><isAnonymous>true</isAnonymous></author>
                <thread dsq:id="{old.slug}"/>{parent}</post>"""
            )
        file.write("</disqus>")


def write_isso(path: Path, comments: list[Old]) -> None:
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE threads (id INTEGER PRIMARY KEY, uri, title)")
        database.execute(
            """CREATE TABLE comments
            (id INTEGER PRIMARY KEY, tid, parent, created, modified, mode, author, text)"""
        )
        database.executemany("INSERT INTO threads VALUES (?, '/' || ?, NULL)", enumerate(SLUGS))
        database.executemany(
            "INSERT INTO comments VALUES (?, ?, ?, ?, NULL, 1, 'n', ?)",
            (
                (c.id, SLUGS.index(c.slug), c.parent, c.created.timestamp(), c.body)
                for c in comments
            ),
        )


ORDERS: dict[str, Callable[[Old], int]] = {
    "shuffled": lambda old: crc32(str(old.id).encode()),
    "each reply after its parent": lambda old: old.id,
}
CASES = [
    *((None, write_ours, order) for order in ORDERS),
    ("wordpress", write_wordpress, "each reply after its parent"),
    ("disqus", write_disqus, "shuffled"),
    ("isso", write_isso, "each reply after its parent"),
]


def seconds_to_post(url: str, number: int) -> float | None:
    """None if it failed."""
    start = time.perf_counter()
    sender = {"X-Forwarded-For": f"2001:db8:{number:x}::1", "HX-Request": "true"}
    try:
        send(f"{url}/roundup/comments/", f"body=Round {number}", FORM | sender)
    except OSError:
        return None
    return time.perf_counter() - start


def measure(folder: Path, arguments: list[str], database: str) -> tuple[str, bool]:
    """The figures in words, and whether every post got in."""
    env = {"DATABASE_URL": database, "LOGFILE_TRUSTED_PROXIES": "127.0.0.1", "LOGFILE_UPKEEP": "0"}
    with harness.serve(folder, **env) as url, ThreadPoolExecutor(32) as visitors:
        post, numbers = partial(seconds_to_post, url), count(1)
        posts: list[Future[float | None]] = []
        # A process's first post loads the learner.
        list(visitors.map(post, [next(numbers) for _ in range(8)]))
        env = harness.clean_env(LOGFILE_DATA_DIR=str(folder), **env)
        command = [harness.LOGFILE, "import", *arguments]
        start, cpu, peak = time.perf_counter(), sum(os.times()[2:4]), 0.0
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as run:
            while run.poll() is None:
                peak = max(peak, memory_mb(run.pid, "VmHWM"))
                if (passed := time.perf_counter() - start) > GIVE_UP_SECONDS:
                    run.kill()
                elif len(posts) < passed * POSTS_A_SECOND:
                    posts.append(visitors.submit(post, next(numbers)))
                time.sleep(0.02)
            seconds, cpu = time.perf_counter() - start, sum(os.times()[2:4]) - cpu
            if f"{COMMENTS:,} comments" not in run.communicate()[0].partition("\n")[0]:
                raise RuntimeError("logfile import did not add every comment")
        waits = [wait for sent in posts if (wait := sent.result())]
    failed = f"{len(posts) - len(waits)} of {len(posts)} posts failed"
    slowest = f"the slowest took {max(waits, default=0) * 1000:.0f} ms"
    figures = f"{seconds:.1f} s ({cpu:.1f} s of CPU), {peak:.0f} MB, {failed}, {slowest}"
    return figures, len(waits) == len(posts)


def new_postgres_database() -> str:
    server, name = os.environ["DATABASE_URL"], f"bench_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{server.rpartition('/')[0]}/{name}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    on_postgres = parser.parse_args().postgres
    comments, all_posted = old_comments(), True
    print(f"Importing {COMMENTS:,} comments into {'PostgreSQL' if on_postgres else 'SQLite'}")
    for source, write, order in CASES:
        with tempfile.TemporaryDirectory() as name:
            file = Path(name) / "comments"
            write(file, sorted(comments, key=ORDERS[order]))
            arguments = [str(file), *(["--from", source] if source else [])]
            database = new_postgres_database() if on_postgres else ""
            figures, posted = measure(Path(name) / "data", arguments, database)
        print(f"  {source or 'ours'}, {order}: {figures}", flush=True)
        all_posted &= posted
    if not on_postgres:
        again = ["scripts/with-postgres", sys.executable, "-m", "bench.imports", "--postgres"]
        all_posted &= subprocess.run(again).returncode == 0
    sys.exit(not all_posted)


if __name__ == "__main__":
    main()
