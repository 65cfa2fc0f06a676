# ruff: noqa: F401, F403
# The first two lines are older names, which migrations and owners' scripts use.
from doors.comments.database.ids import ID_DIGITS, MAX_ID, new_id, new_version
from doors.comments.database.transactions import ROWS_IN_A_TURN, WRITE_LOCK, write_in_turns, writing
from doors.comments.models.choices import *
from doors.comments.models.comments import *
from doors.comments.models.decisions import *
