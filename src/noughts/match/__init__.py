"""One game under way: seats, turns, undo, clocks, the view and the record. No I/O, no threads."""

from noughts.match.board import BoardView, board_of
from noughts.match.clock import TimeControl, clock_face
from noughts.match.history_entry import HistoryEntry, Skill
from noughts.match.match import Action, CommandError, GameCommand, Match, Presence
from noughts.match.names import (
    check_marks,
    check_name,
    cleaned_name,
    name_key,
    split_marks,
    without_controls,
)
from noughts.match.record import Ending, EndReason, Record, Seat, new_uid
from noughts.match.record_json import field, from_json, to_json
from noughts.match.scene import Scene, scene_of, scene_of_view
from noughts.match.view import (
    Advice,
    GameView,
    HintView,
    MoveLabel,
    SeatView,
    SideView,
    side_views,
    view_of,
)

__all__ = [
    "Action",
    "Advice",
    "BoardView",
    "CommandError",
    "EndReason",
    "Ending",
    "GameCommand",
    "GameView",
    "HintView",
    "HistoryEntry",
    "Match",
    "MoveLabel",
    "Presence",
    "Record",
    "Scene",
    "Seat",
    "SeatView",
    "SideView",
    "Skill",
    "TimeControl",
    "board_of",
    "check_marks",
    "check_name",
    "cleaned_name",
    "clock_face",
    "field",
    "from_json",
    "name_key",
    "new_uid",
    "scene_of",
    "scene_of_view",
    "side_views",
    "split_marks",
    "to_json",
    "view_of",
    "without_controls",
]
