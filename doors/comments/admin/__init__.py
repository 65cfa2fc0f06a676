from doors.comments.admin import bans, log, queue, threads, words

__all__ = ["bans", "log", "queue", "threads", "words"]
