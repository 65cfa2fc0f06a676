"""Screened posts beside the peers' plain ones."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import product
from statistics import median

from bench import harness
from bench.site import contenders, owner, teaching
from bench.site.contenders import FEW, POSTED, Ours
from bench.site.wrk import compare, race

LESSONS = 100_000


def restarted(stack: ExitStack, site: Ours) -> Ours:
    site.process.terminate()
    site.process.wait()
    start = time.perf_counter()
    site = contenders.started(stack, site.env)
    harness.status_of(f"{site.url}/roundup/")
    seconds = time.perf_counter() - start
    with ThreadPoolExecutor(2) as visitors:
        slowest = max(visitors.map(site.seconds_to_post, [POSTED] * 10))
    print(f"  First page after {seconds:.2f} s; slowest of ten posts {slowest * 1000:.0f} ms")
    return site


with contenders.workbench() as (stack, folder):
    ceiling, _, contrib = contenders.stock(stack, folder, FEW)
    _, isso = contenders.isso(stack, folder, FEW, stub=ceiling.url)
    site = contenders.ours(stack, folder / "new", FEW)
    print(f"Restarts with {FEW} comments:")
    for _restart in range(3):
        site = restarted(stack, site)
    site = contenders.ours(stack, folder / "taught", FEW, lessons=LESSONS)
    print(f"With {LESSONS:,} lessons: {owner.learner_status(site)}")
    for words in (0, 10_000, 1_000):
        teaching.set_blocked_words(folder / "taught/db.sqlite3", words)
        longest = median(site.seconds_to_post(teaching.prose(seed, 400)) for seed in range(41))
        print(f"The longest post, {words:,} blocked words: {longest * 1000:.1f} ms")
    print("Restarts with those lessons:")
    for _restart in range(3):
        site = restarted(stack, site)
    floor = contenders.ours(stack, folder / "floor", FEW, variant="unscreened")
    ours = {"post": site.post, "unscreened post": floor.post}
    peers = {"contrib post": contrib, "Isso post": isso}
    rates = race(ours | peers)
    for pair in product(ours, peers):
        compare(rates, *pair)
    peak = max(owner.memory_mb(pid, "VmHWM") for pid in harness.workers_of(site.process))
    print(f"Worker memory with {LESSONS:,} lessons: {peak:.0f} MB at most")
