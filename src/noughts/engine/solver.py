"""Results, distances and best moves: exact where that is in reach, and otherwise what is proven."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from noughts.engine.budget import Budget, OutOfBudgetError
from noughts.engine.prover import MOST_CELLS, Prover
from noughts.rules import Side, State, other_side

Result = Literal["win", "draw", "loss"]

MOST_EXACT_CELLS = 25
_SHALLOW_PLIES = 7


@dataclass(frozen=True, slots=True)
class Verdict:
    """What perfect play brings the side to move."""

    result: Literal["win", "draw", "loss", "unknown"]
    """It is "unknown" if nothing was proven in time."""
    plies: int | None
    """Moves by both sides until that win or loss; None for a draw, or where it is not known."""
    best: tuple[str, ...]
    """The fastest wins, else the draws, else the slowest losses. Complete up to 25 cells."""


UNKNOWN = Verdict("unknown", None, ())


def solve(state: State, budget: Budget) -> Verdict:
    game = state.game
    if state.outcome:
        if state.outcome.winner is None:
            return Verdict("draw", None, ())
        return Verdict("win" if state.outcome.winner == state.turn else "loss", 0, ())
    if game.size > MOST_EXACT_CELLS:
        from noughts.engine.large import solve_large

        return solve_large(state, budget)
    with suppress(OutOfBudgetError):
        solver = Solver(state, budget)
        result, plies = solver.value()
        best = [
            game.cell_names[cell] for cell in state.legal_moves if solver.keeps(cell, result, plies)
        ]
        return Verdict(result, plies, tuple(best))
    return UNKNOWN


def in_reach(state: State) -> bool:
    """Whether `Solver` takes the game at all."""
    return state.game.free_placement and state.game.size <= MOST_CELLS


class Solver:
    """Exact answers about one unfinished position. Any method may raise OutOfBudgetError."""

    def __init__(self, state: State, budget: Budget) -> None:
        self._state = state
        self._free = state.legal_mask.bit_count()
        table_bits = min(22, max(8, self._free - (0 if state.game.line_loses else 3)))
        self._prover = Prover(state.game, table_bits, budget)

    def value(self) -> tuple[Result, int | None]:
        """The result for the side to move, and the plies until it unless it is a draw."""
        state = self._state
        sides = [state.turn, other_side(state.turn)]
        for plies in range(1, self._free + 1):
            # Most wins are short. Before looking for a long one, find out whether there is any.
            if plies == _SHALLOW_PLIES + 1 and state.game.size <= MOST_EXACT_CELLS:
                sides = [side for side in sides if self._forces(state, side, self._free)]
            for side in sides:
                if self._forces(state, side, plies):
                    return "win" if side == state.turn else "loss", plies
        return "draw", None

    def keeps(self, cell: int, result: Result, plies: int | None) -> bool:
        """Whether a move is as good as the position's `value`."""
        mover, after = self._state.turn, self._state.after(cell)
        if plies is None:
            return not self._forces(after, other_side(mover), self._free)
        if result == "win":
            return self._forces(after, mover, plies - 1)
        return not self._forces(after, other_side(mover), plies - 2)

    def wins(self, cell: int, plies: int) -> bool:
        """Whether a move wins within so many plies, itself included."""
        return self._forces(self._state.after(cell), self._state.turn, plies - 1)

    def loses(self, cell: int, plies: int) -> bool:
        return self._forces(self._state.after(cell), other_side(self._state.turn), plies - 1)

    def value_of(self, cell: int) -> tuple[Result, int | None]:
        """`result_of`, and the plies until it unless it is a draw."""
        if (result := self.result_of(cell)) == "draw":
            return result, None
        comes = self.wins if result == "win" else self.loses
        return result, next(plies for plies in range(1, self._free + 1) if comes(cell, plies))

    def result_of(self, cell: int) -> Result:
        """What a move brings the side that makes it, however far off."""
        mover, after = self._state.turn, self._state.after(cell)
        if self._forces(after, mover, self._free):
            return "win"
        return "loss" if self._forces(after, other_side(mover), self._free) else "draw"

    def _forces(self, state: State, side: Side, plies: int) -> bool:
        """Whether `side` can win within `plies` moves by both sides."""
        if state.outcome:
            return plies >= 0 and state.outcome.winner == side
        to_move = state.turn == side
        maker_to_move = to_move != state.game.line_loses
        moves = (plies + maker_to_move) // 2
        return self._prover.wins(
            state.marks_of(side), state.marks_of(other_side(side)), to_move, moves
        )
