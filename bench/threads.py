"""The admin and a list of counts, with 100,000 threads on another site."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

from bench.site import contenders
from bench.site.contenders import FIRST_ID
from bench.site.owner import Owner

THREADS = 100_000
BLOG = "https://blog.example"


def spread_over_threads(database_file: Path) -> None:
    """Give each comment a page of its own."""
    with closing(sqlite3.connect(database_file)) as database:
        database.executescript(
            f"""UPDATE comments_comment SET thread_id = 'post-' || (id - {FIRST_ID});
            INSERT INTO comments_thread (slug, policy, count, version, title, address)
                SELECT thread_id, 'open', 1, 1, 'About ' || thread_id, '{BLOG}/' || thread_id
                FROM comments_comment;
            INSERT INTO comments_pageaddress (key, path, thread_id, imported)
                SELECT 'blog.example/' || thread_id, '/' || thread_id, thread_id, true
                FROM comments_comment;"""
        )


with contenders.workbench() as (stack, folder):
    site = contenders.ours(stack, folder, THREADS, LOGFILE_EMBED_ORIGINS=BLOG)
    spread_over_threads(folder / "db.sqlite3")
    pages = {
        "the queue and its filters": "admin/comments/comment/?status__exact=held",
        "all comments": "admin/comments/comment/",
        "one thread's comments": "admin/comments/comment/?thread__slug__exact=post-4242",
        "the list of threads": "admin/comments/thread/",
        "the closed ones": "admin/comments/thread/?policy__exact=closed",
        "a search of them": "admin/comments/thread/?q=post-4242",
        "a thread's form": "admin/comments/thread/post-4242/change/",
        "choosing one to merge into": "admin/comments/thread/post-4242/merge/?q=post-777",
    }
    owner = Owner(site)
    seconds = {name: owner.seconds(f"{site.url}/{path}") for name, path in pages.items()}
    counts = f"{site.url}/embed.txt?{urlencode({'embedded_in': BLOG, 'page': BLOG})}"
    fifty = "\0".join(f"/post-{n}/" for n in range(0, THREADS, THREADS // 50)).encode()
    assert owner.open(counts, fifty).split() == ["1"] * 50
    seconds["the counts of fifty"] = owner.seconds(counts, [fifty] * 5)
    for name, median in seconds.items():
        print(f"At {THREADS:,} threads, {name}: {median * 1000:.0f} ms")
