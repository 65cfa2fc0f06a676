"""A door's page beside the peers' lists of the same comments."""

from bench.site import contenders
from bench.site.contenders import FEW
from bench.site.wrk import Load, compare, race

with contenders.workbench() as (stack, folder):
    cached = contenders.ours(stack, folder / "cached", FEW)
    afresh = contenders.ours(stack, folder / "afresh", FEW, variant="uncached")
    ceiling, contrib_page, _ = contenders.stock(stack, folder, FEW)
    isso_page, _ = contenders.isso(stack, folder, FEW, stub=ceiling.url)
    rates = race(
        {
            "ceiling": ceiling,
            "door page": Load(f"{cached.url}/roundup/"),
            "door page afresh": Load(f"{afresh.url}/roundup/"),
            "contrib page": contrib_page,
            "Isso newest 20": isso_page,
        }
    )
    compare(rates, "door page", "ceiling")
    compare(rates, "door page", "contrib page")
    compare(rates, "door page", "Isso newest 20")
    compare(rates, "door page afresh", "contrib page")
