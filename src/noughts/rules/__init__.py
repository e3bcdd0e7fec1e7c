"""Games, positions and notation. Standard library only.

Inside the program a cell is a number and a position is a `State`. `Position` is the same thing as
the library's users see it, with cells called by name.
"""

from noughts.rules.diagram import diagram
from noughts.rules.errors import (
    GameError,
    MoveError,
    NoughtsError,
    counted,
    printable,
    quoted,
    sentence,
)
from noughts.rules.game import Game, PanelState, normalise
from noughts.rules.layout import Layout
from noughts.rules.position import Position, state_of
from noughts.rules.registry import FEATURED, game_for
from noughts.rules.state import Outcome, Side, State, cells_in, other_side

__all__ = [
    "FEATURED",
    "Game",
    "GameError",
    "Layout",
    "MoveError",
    "NoughtsError",
    "Outcome",
    "PanelState",
    "Position",
    "Side",
    "State",
    "cells_in",
    "counted",
    "diagram",
    "game_for",
    "normalise",
    "other_side",
    "printable",
    "quoted",
    "sentence",
    "state_of",
]
