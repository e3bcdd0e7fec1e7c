"""What the environments agree on: actions, rewards, and when a game is cut short."""

import operator
from typing import Any

from noughts.rules import Game, Side, State

ILLEGAL_MOVE_REWARD = -1
_LONGEST_ENDLESS_GAME = 100


def cell_for(game: Game, action: Any) -> int:
    """The cell that an action names, whether or not it is legal."""
    try:
        cell = operator.index(action)
    except TypeError:
        cell = None
    if cell is None or not 0 <= cell < game.size:
        raise ValueError(f"an action is 0 to {game.size - 1}, not {action!r}")
    return cell


def reward_for(state: State, side: Side) -> int:
    """1 if `side` has won, -1 if it has lost, and otherwise 0."""
    if state.outcome is None or state.outcome.winner is None:
        return 0
    return 1 if state.outcome.winner == side else -1


def move_limit(game: Game) -> int | None:
    """A game in which marks vanish need never end, so it is truncated after so many moves."""
    return None if game.most_marks is None else _LONGEST_ENDLESS_GAME
