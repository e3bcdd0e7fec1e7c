"""How a position stands: proven where that is in reach, and otherwise estimated."""

from dataclasses import dataclass

from noughts.engine import (
    MOST_EXACT_CELLS,
    Budget,
    ProvenResult,
    best_move,
    chance_of,
    engine_for,
    proofs_for,
    search_for,
    solve,
    solver_for,
)
from noughts.rules import State

CHANCES: dict[ProvenResult, float] = {"win": 1, "draw": 0.5, "loss": 0}
OPPOSITE: dict[ProvenResult | None, ProvenResult | None] = {
    "win": "loss",
    "draw": "draw",
    "loss": "win",
    None: None,
}


@dataclass(frozen=True, slots=True)
class Assessment:
    """For the side to move."""

    result: ProvenResult | None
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

    search = search_for(state, budget)
    cell, score = best_move(search, search.moves(), engine_for(game).most_plies_left(state))
    return Assessment(None, None, max(0.02, min(0.98, chance_of(score))), (cell,))


def own_moves(plies: int) -> int:
    """How many of the plies until a win are the winner's."""
    return (plies + 1) // 2


class MoveProver:
    """Exact answers about the moves of one position, up to five plies in any game.

    Any method may raise OutOfBudgetError.
    """

    def __init__(self, state: State, budget: Budget) -> None:
        small = state.game.size <= MOST_EXACT_CELLS
        self._judge = solver_for(state, budget) if small else proofs_for(state, budget)
        self.wins, self.loses = self._judge.wins, self._judge.loses
