"""An opponent as the library's users see it."""

import math
from random import Random

from noughts.engine import Budget
from noughts.players.base_opponent import Opponent
from noughts.rules import GAME_OVER, MoveError, Position, Side, state_of


class Bot:
    """A computer player with a random generator of its own. Get one from `noughts.bot`."""

    def __init__(self, opponent: Opponent, seed: int | None) -> None:
        self._opponent = opponent
        self._rng = Random(seed)
        self._side: Side = "X"

    def choose(self, position: Position, seconds: float | None = None) -> str:
        """A legal move. On a large board, `seconds` limits level 4 and the upper rungs."""
        state = state_of(position)
        if state.outcome:
            raise MoveError(GAME_OVER)
        self._opponent.check_plays(state.game)
        self._side = state.turn
        budget = Budget(math.inf if seconds is None else seconds)
        return state.game.cell_names[self._opponent.choose(state, self._rng, budget)]

    def observe_winner(self, winner: Side | None) -> None:
        """Tell it who won the game that it last moved in. Only "adaptive" takes any notice."""
        if self._opponent.follows_results:
            self._opponent.observe_result((), self._side, winner)

    def __repr__(self) -> str:
        return f"<Bot {self._opponent.key}>"
