"""Holds a whole file between its check and its first write, on disk and not in memory."""

import pickle
import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
Key = int | str

# A batch is written under the lock for which posts wait. These keep it to hundredths of a second.
BATCH_ROWS = 250
BATCH_BYTES = 500_000


class DiskTable(Generic[T]):
    """A dictionary in a temporary SQLite file, which is never the site's database."""

    def __init__(self) -> None:
        self.file = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self.file.close)
        self.file.execute("CREATE TABLE items (key PRIMARY KEY, rank, item)")

    def add(self, key: Key, item: T, rank: int = 0) -> bool:
        """False if the key is taken, which keeps its item."""
        query = "INSERT OR IGNORE INTO items VALUES (?, ?, ?)"
        return self.file.execute(query, (key, rank, pickle.dumps(item))).rowcount > 0

    def get(self, key: Key) -> T | None:
        found = self.file.execute("SELECT item FROM items WHERE key = ?", (key,)).fetchone()
        return pickle.loads(found[0]) if found else None

    def batches(self) -> Iterator[list[T]]:
        """By rank, then by key: a database takes rows far sooner in the order of their ids."""
        self.file.execute("CREATE INDEX IF NOT EXISTS in_order ON items (rank, key)")
        in_order = self.file.execute("SELECT item FROM items ORDER BY rank, key")
        return in_batches((pickle.loads(item), len(item)) for (item,) in in_order)


def in_batches(items_and_sizes: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    batch, total = [], 0
    for item, size in items_and_sizes:
        batch.append(item)
        total += size
        if len(batch) == BATCH_ROWS or total > BATCH_BYTES:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
