"""What a position is worth: proven where that is in reach, and otherwise estimated."""

from msgspec import Struct

from noughts.engine import (
    MOST_EXACT_CELLS,
    Budget,
    Candidate,
    ProvenResult,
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
_LEAST_ESTIMATE = 0.02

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
    small = state.game.size <= MOST_EXACT_CELLS
    share = _SOLVER_SHARE_SMALL if small else _SOLVER_SHARE_LARGE
    return proven(state, budget.part(share)) or estimated(best_candidate(state, budget))


def proven(state: State, budget: Budget) -> Assessment | None:
    """None if the budget does not reach a proof."""
    verdict = solve(state, budget, with_line=True)
    if verdict.result == "unknown":
        return None
    best, line = (
        tuple(map(state.game.parse_move, names)) for names in (verdict.best, verdict.line)
    )
    return Assessment(verdict.result, verdict.plies, CHANCES[verdict.result], best, line)


def proven_move(state: State, cell: int, budget: Budget) -> Assessment | None:
    """What one move brings its player. None if the budget does not reach a proof."""
    reply = proven(state.after(cell), budget)
    if reply is None:
        return None
    plies = None if reply.plies is None else reply.plies + 1
    return Assessment(OPPOSITE[reply.result], plies, 1 - reply.chance, (cell,), (cell, *reply.line))


def estimated(candidate: Candidate) -> Assessment:
    return Assessment(
        None, None, as_estimate(chance_of(candidate.score)), (candidate.cell,), candidate.line
    )


def as_estimate(chance: float) -> float:
    """An estimate stops short of 0 and 1, so that it never looks like a proof."""
    return max(_LEAST_ESTIMATE, min(1 - _LEAST_ESTIMATE, chance))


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
