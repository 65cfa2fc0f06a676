"""What an import did, or would do, in words."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from doors.comments.models import Status
from doors.comments.text import counted

# A noun, and what is said of those that were counted.
Reason = tuple[str, str]
ALREADY_HERE = ("comment", "already here")


class Summary:
    def __init__(self, dry_run: bool = False) -> None:
        self.dry_run = dry_run
        self.added: Counter[str] = Counter()
        self.left_out: Counter[Reason] = Counter()
        self.altered: Counter[Reason] = Counter()
        self.moved = 0
        # Threads that were here, without the address of their page.
        self.addressed = 0
        self.notes: list[str] = []
        self.differences: list[str] = []
        # By its slug here and its address in the file: how many comments have each status.
        self.threads: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def include(self, batch: "Summary") -> None:
        self.added.update(batch.added)
        self.left_out.update(batch.left_out)
        self.addressed += batch.addressed
        self.notes += batch.notes
        self.differences += batch.differences

    def lines(self, doors: Collection[str]) -> Iterator[str]:
        if self.dry_run:
            yield from self.thread_lines(doors)
        # An address is a detail of its thread.
        added = {kind: n for kind, n in self.added.items() if n and kind != "page_address"}
        news = [counted(n, kind.replace("_", " ")) for kind, n in added.items()]
        if self.addressed:
            news.append(f"an address to {counted(self.addressed, 'thread')}")
        is_all_here = self.left_out.total() == self.left_out[ALREADY_HERE]
        is_all_here &= not self.differences
        nothing = "nothing: it is all here already" if is_all_here else "nothing"
        yield f"{'Would add' if self.dry_run else 'Added'} {', '.join(news) or nothing}."
        if self.moved:
            moved = counted(self.moved, "conversation")
            yield f"{'Would move' if self.dry_run else 'Moved'} {moved} from threads with no door."
        yield from listed("Left out:", self.left_out)
        yield from listed("Changed to fit:", self.altered)
        yield from self.notes
        yield from self.difference_lines()
        yield from self.shared_lines()
        yield from self.doorless_lines(doors)
        if self.dry_run:
            yield "This was a dry run. Nothing was imported."

    def thread_lines(self, doors: Collection[str]) -> Iterator[str]:
        for (slug, address), statuses in sorted(self.threads.items()):
            parts = [f"{statuses[s]:,} {s.label.lower()}" for s in Status if statuses[s]]
            count = counted(statuses.total(), "comment") + (f" ({', '.join(parts)})" * bool(parts))
            yield f"{address} -> {slug}{'' if slug in doors else ' (no door yet)'}: {count}"

    def difference_lines(self) -> Iterator[str]:
        if self.differences:
            yield "These differ from the file, and stay as they are here:"
            yield from (f"  {difference}" for difference in self.differences)
            if self.added["decision"]:
                yield "The log gains the file's decisions, but they were not carried out on these."

    def shared_lines(self) -> Iterator[str]:
        addresses = Counter(slug for slug, _ in self.threads)
        if shared := sorted(slug for slug, count in addresses.items() if count > 1):
            yield f"Several addresses share a thread at: {', '.join(shared)}."

    def doorless_lines(self, doors: Collection[str]) -> Iterator[str]:
        counts: Counter[str] = Counter()
        for (slug, _), statuses in sorted(self.threads.items()):
            if slug not in doors:
                counts[slug] += statuses.total()
        if counts:
            yield (
                f"No door yet for {counted(len(counts), 'thread')}. A thread shows on its old page "
                "once that has /embed.js and its site is in LOGFILE_EMBED_ORIGINS. It also shows "
                "once a door has its slug, or once you import again with --map SLUG=DOOR."
            )
        if not self.dry_run:
            yield from (f"  {slug}: {counted(count, 'comment')}" for slug, count in counts.items())


def listed(heading: str, reasons: Counter[Reason]) -> Iterator[str]:
    if reasons.total():
        yield heading
    for (noun, why), count in reasons.most_common():
        if count:
            yield f"  {counted(count, noun.replace('_', ' '))}: {why}"
