"""One game under way: seats, turns, undo, clocks, the view and the record. No I/O, no threads."""

from noughts.match.board import Board, board_of
from noughts.match.clock import TimeControl, clock_face
from noughts.match.match import Action, Command, CommandError, Match
from noughts.match.record import Ending, Reason, Record, Seat
from noughts.match.scene import Scene, scene_of
from noughts.match.text import check_marks, split_marks
from noughts.match.view import Look, SeatView, View, looks_of, view_of

__all__ = [
    "Action",
    "Board",
    "Command",
    "CommandError",
    "Ending",
    "Look",
    "Match",
    "Reason",
    "Record",
    "Scene",
    "Seat",
    "SeatView",
    "TimeControl",
    "View",
    "board_of",
    "check_marks",
    "clock_face",
    "looks_of",
    "scene_of",
    "split_marks",
    "view_of",
]
