import csv
import json
import subprocess
import sys
import time
from pathlib import Path

from doors.comments.spam.learner.worker import LOOK_EVERY_SECONDS
from tests.comments.samples import made_up

STORE = """
from doors.comments.models import Comment
Comment.objects.bulk_create(Comment(thread_id="sheep", body=b, status={!r}) for b in {!r})
"""


def test_every_worker_knows_what_was_stored_and_follows_what_changes(new_site):
    site, unseen = new_site(), iter(enumerate(made_up("spam", 500)[30:]))
    site.run("migrate")
    for kind, count, status in [("real", 60, "approved"), ("spam", 30, "spam")]:
        site.run("shell", "-v0", "-c", STORE.format(status, made_up(kind, count)))

    def statuses_of_new_spam():
        posts = [next(unseen) for _ in range(12)]
        ids = [site.browser(f"2001:db8:{number:x}::").say(body) for number, body in posts]
        records = map(json.loads, site.run("export").splitlines())
        return {record["status"] for record in records if record.get("id") in ids}

    with site.serving():
        assert statuses_of_new_spam() == {"held"}
        site.run("shell", "-v0", "-c", "Comment.objects.filter(status='spam').delete()")
        for _ in range(10):
            time.sleep(LOOK_EVERY_SECONDS / 2)
            if statuses_of_new_spam() == {"published"}:
                return
        raise AssertionError("A worker still holds what it was taught.")


def bench_spam(path):
    command = [sys.executable, "-m", "bench.spam", path, "--draws=1"]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)


def test_the_spam_benchmark_judges_a_labelled_file(tmp_path):
    rows = [(kind == "spam", text) for kind in ("spam", "real") for text in made_up(kind, 80)]
    with (tmp_path / "set.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([("Spam", "Text"), *rows])
    assert "80 spam held, 0 real by the learner" in bench_spam(tmp_path / "set.csv").stdout

    (tmp_path / "set.csv").write_text("spam,text\nmaybe,hello\n")
    assert "line 2 needs a spam of 1 or 0" in bench_spam(tmp_path / "set.csv").stderr
