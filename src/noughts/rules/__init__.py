"""Games, positions and notation.

Inside the program a cell is a number and a position is a `State`. `Position` is the same thing as
the library's users see it, with cells called by name.
"""

from noughts.rules.diagram import diagram
from noughts.rules.errors import GameError, MoveError, SetupError
from noughts.rules.foul import Foul
from noughts.rules.game import GAME_OVER, Game, PanelState, normalise
from noughts.rules.layout import Layout
from noughts.rules.notation import format_state, parse_state
from noughts.rules.position import Position, state_of
from noughts.rules.registry import FEATURED, game_for
from noughts.rules.set_up import set_up, set_up_by_name
from noughts.rules.state import SIDES, Outcome, Side, State, cells_in, mask_of, other_side

__all__ = [
    "FEATURED",
    "GAME_OVER",
    "SIDES",
    "Foul",
    "Game",
    "GameError",
    "Layout",
    "MoveError",
    "Outcome",
    "PanelState",
    "Position",
    "SetupError",
    "Side",
    "State",
    "cells_in",
    "diagram",
    "format_state",
    "game_for",
    "mask_of",
    "normalise",
    "other_side",
    "parse_state",
    "set_up",
    "set_up_by_name",
    "state_of",
]
