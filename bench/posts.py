"""Screened posts beside the peers' plain ones."""

from bench import harness
from bench.site import contenders, owner, teaching
from bench.site.contenders import FEW
from bench.site.wrk import compare, race

LESSONS = 100_000

with contenders.workbench() as (stack, folder):
    ceiling, _, contrib = contenders.stock(stack, folder, FEW)
    _, isso = contenders.isso(stack, folder, FEW, stub=ceiling.url)
    site = contenders.ours(stack, folder / "taught", FEW, lessons=LESSONS)
    print(f"With {LESSONS:,} lessons: {owner.learner_status(site)}")
    for words in (0, 10_000, 1_000):
        teaching.set_blocked_words(folder / "taught/db.sqlite3", words)
        print(f"The longest post, {words:,} blocked words: {site.seconds_to_post() * 1000:.1f} ms")
    rates = race({"post": site.post, "contrib post": contrib, "Isso post": isso})
    compare(rates, "post", "contrib post")
    compare(rates, "post", "Isso post")
    peak = max(owner.memory_mb(pid, "VmHWM") for pid in harness.workers_of(site.process))
    print(f"Worker memory with {LESSONS:,} lessons: {peak:.0f} MB at most")
