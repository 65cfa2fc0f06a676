from doors.comments.admin import log, queue, rules

__all__ = ["log", "queue", "rules"]
