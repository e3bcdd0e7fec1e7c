"""One game under way: seats, turns, undo, clocks and the record. It has no I/O and no threads."""

from noughts.match.clock import TimeControl, clock_face
from noughts.match.history_entry import HistoryEntry, Skill
from noughts.match.match import CommandError, Match, Seats
from noughts.match.names import (
    check_marks,
    check_name,
    cleaned_name,
    name_key,
    split_characters,
    without_controls,
)
from noughts.match.record import COMPUTER_NAME, Ending, Record, Seat, SeatIndex, new_uid, other_seat
from noughts.match.record_data import from_data, to_data

__all__ = [
    "COMPUTER_NAME",
    "CommandError",
    "Ending",
    "HistoryEntry",
    "Match",
    "Record",
    "Seat",
    "SeatIndex",
    "Seats",
    "Skill",
    "TimeControl",
    "check_marks",
    "check_name",
    "cleaned_name",
    "clock_face",
    "from_data",
    "name_key",
    "new_uid",
    "other_seat",
    "split_characters",
    "to_data",
    "without_controls",
]
