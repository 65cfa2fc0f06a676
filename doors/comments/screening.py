"""The older name of `doors.comments.spam.screening`."""

from doors.comments.spam.screening import *  # noqa: F403
