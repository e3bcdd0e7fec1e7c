"""One game under way: seats, turns, undo, clocks, the view and the record. No I/O, no threads."""

from noughts.match.board import Board, board_of
from noughts.match.clock import TimeControl, clock_face
from noughts.match.history_entry import Entry, Skill
from noughts.match.match import Action, Command, CommandError, Match, Presence
from noughts.match.names import (
    check_marks,
    check_name,
    cleaned_name,
    harmless,
    name_key,
    split_marks,
)
from noughts.match.record import Ending, Reason, Record, Seat, new_uid
from noughts.match.record_json import field, from_plain, to_plain
from noughts.match.scene import Scene, scene_of, scene_of_view
from noughts.match.view import Advice, HintView, Label, Look, SeatView, View, looks_of, view_of

__all__ = [
    "Action",
    "Advice",
    "Board",
    "Command",
    "CommandError",
    "Ending",
    "Entry",
    "HintView",
    "Label",
    "Look",
    "Match",
    "Presence",
    "Reason",
    "Record",
    "Scene",
    "Seat",
    "SeatView",
    "Skill",
    "TimeControl",
    "View",
    "board_of",
    "check_marks",
    "check_name",
    "cleaned_name",
    "clock_face",
    "field",
    "from_plain",
    "harmless",
    "looks_of",
    "name_key",
    "new_uid",
    "scene_of",
    "scene_of_view",
    "split_marks",
    "to_plain",
    "view_of",
]
