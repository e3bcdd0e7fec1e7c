"""How a position stands: proven where that is in reach, and otherwise estimated."""

from dataclasses import dataclass

from noughts.engine import MOST_EXACT_CELLS, Budget, Result, Solver, solve
from noughts.rules import State

CHANCES: dict[Result, float] = {"win": 1, "draw": 0.5, "loss": 0}
OPPOSITE: dict[Result | None, Result | None] = {
    "win": "loss",
    "draw": "draw",
    "loss": "win",
    None: None,
}


@dataclass(frozen=True, slots=True)
class Assessment:
    """For the side to move."""

    result: Result | None
    """None where nothing is proven."""
    plies: int | None
    chance: float
    """The share of the points to expect."""
    best: tuple[int, ...]


def assess(state: State, budget: Budget) -> Assessment:
    game = state.game
    verdict = solve(state, budget.part(0.8 if game.size <= MOST_EXACT_CELLS else 0.35))
    if verdict.result != "unknown":
        best = tuple(map(game.parse_move, verdict.best))
        return Assessment(verdict.result, verdict.plies, CHANCES[verdict.result], best)

    from noughts.engine.search import best_move, chance, search_for

    search = search_for(state, budget)
    cell, score = best_move(search, search.moves(), game.size - state.mark_count)
    return Assessment(None, None, max(0.02, min(0.98, chance(score))), (cell,))


def own_moves(plies: int) -> int:
    """How many of the plies until a win are the winner's."""
    return (plies + 1) // 2


class MoveProver:
    """Exact answers about the moves of one position, up to five plies in any game.

    Any method may raise OutOfBudgetError.
    """

    def __init__(self, state: State, budget: Budget) -> None:
        from noughts.engine.proofs import Proofs

        small = state.game.size <= MOST_EXACT_CELLS
        self._judge = Solver(state, budget) if small else Proofs(state, budget)
        self.wins, self.loses = self._judge.wins, self._judge.loses
