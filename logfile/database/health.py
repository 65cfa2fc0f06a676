from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.models import Thread
from logfile.database import outages, patience


def can_take_posts() -> bool:
    if outages.of_writing.reason_after_grace():
        return False
    limits = patience.current()
    try:
        Thread.objects.exists()
        patience.database().check_room()
    except DATABASE_ERRORS:
        # A writer that is ahead of us is no fault, until posts have given up on it.
        return limits.met_lock
    return True
