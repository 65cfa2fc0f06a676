"""Files' bytes, kept in the database under their digests, and never whole in memory."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from hashlib import sha256
from itertools import count

from django.db import reset_queries
from django.utils import timezone

from doors.comments.archive.disk_table import in_batches
from doors.comments.database.pauses import with_pauses
from doors.comments.database.transactions import writing
from doors.models import Chunk, Content, Door, Version

# A content that nothing holds stays this long, since its upload or import may be under way.
GRACE = timedelta(hours=1)


class Damaged(Exception):
    """The stored bytes have changed, which neither database notices by itself."""


def read(digest: str) -> Iterator[bytes]:
    """Raises `Damaged` in place of the last chunk, so that no reader takes it for whole."""
    seen, held = sha256(), b""
    for number in count():
        chunk = Chunk.objects.filter(content=digest, number=number).values_list("data", flat=True)
        if data := bytes(chunk.first() or b""):
            if held:
                yield held
            seen.update(held := data)
        if len(data) < Chunk.SIZE:
            break
    if seen.hexdigest() != digest:
        raise Damaged(digest)
    yield held


def is_whole(digest: str) -> bool:
    try:
        for _ in read(digest):
            pass
    except Damaged:
        return False
    return True


def chunks_of(digest: str, size: int, pieces: Iterable[bytes]) -> Iterator[Chunk]:
    """Every piece but the last is of `Chunk.SIZE`."""
    content = Content(digest, size)
    return (Chunk(content=content, number=n, data=data) for n, data in enumerate(pieces))


def write(chunks: Iterable[Chunk]) -> None:
    """In turns that let posts through. It writes over what is here, which mends any damage."""
    for batch in with_pauses(in_batches((chunk, len(chunk.data)) for chunk in chunks)):
        # Under DEBUG, Django would keep every one of these long queries.
        reset_queries()
        with writing():
            Content.objects.bulk_create(
                {chunk.content for chunk in batch},
                update_conflicts=True,
                unique_fields=["digest"],
                update_fields=["size", "stored"],
            )
            Chunk.objects.bulk_create(
                batch,
                update_conflicts=True,
                unique_fields=["content", "number"],
                update_fields=["data"],
            )


def delete_unused() -> None:
    unused = (
        Content.objects.filter(stored__lt=timezone.now() - GRACE, files=None)
        .exclude(digest__in=Version.objects.values("digest"))
        .exclude(digest__in=Door.objects.values("cover"))
    )
    chunks = list(Chunk.objects.filter(content__in=unused).values_list("pk", "content__size"))
    for batch in with_pauses(in_batches(chunks)):
        with writing():
            # Asked again under the lock, since an upload may just have taken one up.
            still_unused = unused.filter(chunks__in=batch)
            Chunk.objects.filter(pk__in=batch, content__in=still_unused).delete()
    with writing():
        unused.filter(chunks=None).delete()
