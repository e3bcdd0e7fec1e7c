"""What a position is worth: proven where that is in reach, and otherwise estimated."""

from msgspec import Struct

from noughts.engine import (
    MOST_EXACT_CELLS,
    AnalysisOptions,
    Budget,
    ProvenResult,
    analyse,
    best_candidate,
    chance_of,
    proofs_for,
    solve,
    solver_for,
)
from noughts.rules import State

# The share of the budget that goes to a proof, before the rest goes to an estimate.
_SOLVER_SHARE_SMALL = 0.8
_SOLVER_SHARE_LARGE = 0.35
_NODES_WHEN_OUT_OF_TIME = 1000
_LEAST_ESTIMATE = 0.02  # so that an estimate never looks like a proof

CHANCES: dict[ProvenResult, float] = {"win": 1, "draw": 0.5, "loss": 0}
OPPOSITE: dict[ProvenResult | None, ProvenResult | None] = {
    "win": "loss",
    "draw": "draw",
    "loss": "win",
    None: None,
}


class Assessment(Struct, frozen=True):
    """For the side to move."""

    result: ProvenResult | None
    """None where nothing is proven."""
    plies: int | None
    chance: float
    """The share of the points to expect."""
    best: tuple[int, ...]
    line: tuple[int, ...] = ()
    """Best play by both sides, from one of `best`, where it is known.

    The line of a proven win or loss ends the game. Any other is only what the search expects.
    """


def assess(state: State, budget: Budget) -> Assessment:
    game = state.game
    share = _SOLVER_SHARE_SMALL if game.size <= MOST_EXACT_CELLS else _SOLVER_SHARE_LARGE
    verdict = solve(state, budget.part(share), with_line=True)
    if verdict.result != "unknown":
        best, line = (tuple(map(game.parse_move, names)) for names in (verdict.best, verdict.line))
        return Assessment(verdict.result, verdict.plies, CHANCES[verdict.result], best, line)

    *_, analysis = analyse(state, budget, AnalysisOptions())
    candidate = analysis.best
    if analysis.depth == 0:  # Its score of 0 would pass for an even game.
        candidate = best_candidate(state, budget.unlimited().part(nodes=_NODES_WHEN_OUT_OF_TIME))
    chance = max(_LEAST_ESTIMATE, min(1 - _LEAST_ESTIMATE, chance_of(candidate.score)))
    return Assessment(None, None, chance, (candidate.cell,), candidate.line)


def own_moves(plies: int) -> int:
    """How many of the plies until a win are the winner's."""
    return (plies + 1) // 2


class MoveProver:
    """Exact answers about the moves of one position, up to five plies in any game.

    Any method may raise OutOfBudgetError.
    """

    def __init__(self, state: State, budget: Budget) -> None:
        small = state.game.size <= MOST_EXACT_CELLS
        prover = solver_for(state, budget) if small else proofs_for(state, budget)
        self.wins, self.loses = prover.wins, prover.loses
