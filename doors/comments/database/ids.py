"""Ids and versions that mean the same on any site, and after a restore."""

import secrets
import threading
import time

# As many digits as a database integer always holds.
ID_DIGITS = 18
MAX_ID: int = 10**ID_DIGITS

id_lock = threading.Lock()
last_id = 0


def new_id() -> int:
    """The present microsecond.

    Such ids sort by time and do not clash between sites, so an import can keep them, and with
    them every permalink.
    """
    global last_id
    with id_lock:
        last_id = max(last_id + 1, time.time_ns() // 1000)
        return last_id


def new_version() -> int:
    # Random, not counted: after a restore a count would repeat, and revive stale cached pages.
    return secrets.randbits(62)
