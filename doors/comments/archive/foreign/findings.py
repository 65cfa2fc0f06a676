"""What a reader of another system finds, in whatever order its file has them."""

from datetime import datetime
from typing import NamedTuple


class ForeignThread(NamedTuple):
    """What was commented on. `key` is only for the comments of the same file to name it by."""

    key: str
    address: str
    slug: str
    title: str
    is_public: bool = True


class ForeignComment(NamedTuple):
    """With its time, `identity` is the same in every export that holds it."""

    place: int | str
    thread: str
    id: str
    parent: str
    identity: str
    name: str
    body: str
    created: datetime
    status: str
    edited: datetime | None = None


Finding = ForeignThread | ForeignComment
