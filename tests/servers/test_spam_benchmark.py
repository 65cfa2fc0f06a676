import csv
import subprocess
import sys
from pathlib import Path

from tests.comments.samples import made_up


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
