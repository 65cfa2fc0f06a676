import json
import re
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def test_the_readme_names_the_node_that_package_json_asks_for():
    (stated,) = set(re.findall(r"Node (\d+)", (ROOT / "README.md").read_text()))
    assert json.loads((ROOT / "package.json").read_text())["engines"]["node"] == f">={stated}"


@pytest.fixture
def make_bench(tmp_path):
    """Runs it with a Python that only says what it was asked for, and fails at `bench.pages`."""
    (tmp_path / "scripts").mkdir()
    for name, body in {"scripts/need": "", "python": 'echo "$2"; [ "$2" != bench.pages ]'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    installed = ["--assume-old=tools", "--assume-old=.bench/peers.stamp"]
    command = ["make", "--silent", "--file", ROOT / "Makefile", *installed, "BIN=.", "bench"]
    return lambda *more: subprocess.run(
        [*command, *more], cwd=tmp_path, capture_output=True, text=True
    )


def test_make_bench_runs_every_benchmark_and_then_reports_a_failure(make_bench):
    result = make_bench()
    assert result.returncode != 0
    assert "Failed: bench.pages\n" in result.stderr
    listed = re.findall(
        r"^\| `(\w+)` \|", (ROOT / "docs/engineers/performance.md").read_text(), re.M
    )
    assert result.stdout.split() == [f"bench.{name}" for name in listed]
    assert all(map(find_spec, result.stdout.split()))


def test_make_bench_takes_a_name(make_bench):
    result = make_bench("NAME=posts")
    assert (result.returncode, result.stdout) == (0, "bench.posts\n")
