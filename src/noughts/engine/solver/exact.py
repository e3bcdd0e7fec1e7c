"""Exact results and distances, found by asking a prover at growing depths."""

from typing import Protocol

from noughts.engine.solver.verdict import ProvenResult
from noughts.rules import Side, State, other_side

MOST_EXACT_CELLS = 25
"""The largest board on which the solver is the first resort, and every best move is listed."""

_SHORT_WIN_PLIES = 7


class Prover(Protocol):
    def forces_win(self, state: State, side: Side, plies: int) -> bool:
        """Whether `side` can force a win within `plies` moves by both sides.

        The position is unfinished. Either answer is certain. It may raise OutOfBudgetError.
        """


class Solver:
    """Exact answers about one unfinished position. Any method may raise OutOfBudgetError.

    Every count of plies starts at this position, so it includes the move that is asked about.
    """

    def __init__(self, state: State, prover: Prover, most_plies: int) -> None:
        """`most_plies` is the longest that the rest of the game can be."""
        self._state, self._prover, self._most_plies = state, prover, most_plies
        self._mover, self._opponent = state.turn, other_side(state.turn)

    def value(self) -> tuple[ProvenResult, int | None]:
        """The result for the side to move, and the plies until it unless it is a draw."""
        state, sides = self._state, [self._mover, self._opponent]
        for plies in range(1, self._most_plies + 1):
            # Most wins are short. Before looking for a long one, find out whether there is any.
            if plies == _SHORT_WIN_PLIES + 1:
                sides = [side for side in sides if self._forces_win(state, side, self._most_plies)]
            for side in sides:
                if self._forces_win(state, side, plies):
                    return "win" if side == self._mover else "loss", plies
        return "draw", None

    def achieves(self, cell: int, result: ProvenResult, plies: int | None) -> bool:
        """Whether a move is a best one, given the position's `value`."""
        if plies is None:
            return not self._forces_win(self._state.after(cell), self._opponent, self._most_plies)
        if result == "win":
            return self.wins(cell, plies)
        return not self.loses(cell, plies - 1)

    def wins(self, cell: int, plies: int) -> bool:
        """Whether a move wins within so many plies."""
        return self._forces_win(self._state.after(cell), self._mover, plies - 1)

    def loses(self, cell: int, plies: int) -> bool:
        """Whether a move loses within so many plies."""
        return self._forces_win(self._state.after(cell), self._opponent, plies - 1)

    def result_of(self, cell: int) -> ProvenResult:
        """What a move brings the side that makes it, however far off that is."""
        after = self._state.after(cell)
        if self._forces_win(after, self._mover, self._most_plies):
            return "win"
        return "loss" if self._forces_win(after, self._opponent, self._most_plies) else "draw"

    def value_of(self, cell: int) -> tuple[ProvenResult, int | None]:
        """A move's result, and the plies until it unless it is a draw."""
        if (result := self.result_of(cell)) == "draw":
            return result, None
        ends_within = self.wins if result == "win" else self.loses
        distances = range(1, self._most_plies + 1)
        return result, next(plies for plies in distances if ends_within(cell, plies))

    def _forces_win(self, state: State, side: Side, plies: int) -> bool:
        if state.outcome:
            return plies >= 0 and state.outcome.winner == side
        return self._prover.forces_win(state, side, plies)
