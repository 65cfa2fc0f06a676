"""Pages, the admin and an export with a million comments."""

from bench import harness
from bench.site import contenders, owner
from bench.site.contenders import FEW, FIRST_ID, Ours
from bench.site.wrk import Load, compare, race

MANY = 1_000_000


def report_memory(site: Ours) -> None:
    def largest_worker() -> float:
        return max(map(owner.memory_mb, harness.workers_of(site.process)))

    junk = Load(f"{site.url}/roundup/?seed=@N@&before=@N@")
    pages = Load(f"{site.url}/roundup/comments/?before=@N@")
    sizes = []
    for _ in range(4):
        junk.per_second()
        pages.per_second()
        sizes.append(f"{largest_worker():.0f}")
    print(f"Worker memory after each flood of query strings: {', '.join(sizes)} MB")


with contenders.workbench() as (stack, folder):
    small = contenders.ours(stack, folder / "small", FEW)
    large = contenders.ours(stack, folder / "large", MANY)
    rates = race(
        {
            "door page": Load(f"{small.url}/roundup/"),
            "door page, 1,000,000": Load(f"{large.url}/roundup/"),
            "oldest page, 1,000,000": Load(f"{large.url}/roundup/comments/?before={FIRST_ID + 20}"),
        }
    )
    compare(rates, "door page, 1,000,000", "door page")
    compare(rates, "oldest page, 1,000,000", "door page")

    report_memory(large)
    for name, seconds in owner.admin_seconds(large).items():
        print(f"Admin at 1,000,000, {name}: {seconds * 1000:,.0f} ms")
    for count, site in {FEW: small, MANY: large}.items():
        seconds, megabytes = owner.export_cost(site)
        print(f"Export of {count:,}: {seconds:.1f} s, {megabytes:.0f} MB at most")
