"""The levels on boards of more than 16 cells, where they search and estimate."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from noughts.engine import MOST_EXACT_CELLS, Budget, OutOfBudgetError, solve
from noughts.engine.proofs import Proofs
from noughts.engine.search import best_move, search_for
from noughts.players import tactics
from noughts.rules import State, cells_in

STRONGEST_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class Habit:
    """Limited by work and not by time, so that a level is the same on every machine."""

    depth: int
    nodes: int
    lapse: float
    """How often it follows its own plan, and does not look at the opponent's."""
    whim: int
    """By how much it may prefer one move to a better one."""


HABITS = (
    Habit(1, 200, 0.6, 250),
    Habit(1, 300, 0.25, 120),
    Habit(2, 700, 0.08, 50),
    Habit(6, 4000, 0, 15),
)


def choose(level: int, state: State, rng: Random, budget: Budget) -> int:
    if state.mark_count == 0 and state.game.layout.kind == "flat" and state.game.size > 49:
        return _opening(state, rng)
    if level == len(HABITS):
        return strongest(
            state, rng, budget if budget.limited else budget.part(seconds=STRONGEST_SECONDS)
        )
    habit = HABITS[level]
    search = search_for(state, budget.part(nodes=habit.nodes), tactical=level == 3)
    if rng.random() < habit.lapse:
        urgent = tactics.moves_seen(level, state)
        impulses = [cell for cell in search.impulses() if cell in urgent]
        return rng.choice(impulses[: 6 if level == 0 else 2])
    moves = search.moves()[: 12 if state.game.free_placement else None]
    return best_move(search, moves, habit.depth, lambda cell: rng.randint(0, habit.whim))[0]


def strongest(state: State, rng: Random, budget: Budget) -> int:
    game = state.game
    if game.size <= MOST_EXACT_CELLS and (best := solve(state, budget.part(0.7)).best):
        return game.parse_move(rng.choice(best))
    search = search_for(state, budget)
    moves = search.moves()
    if len(moves) == 1:
        return moves[0]
    if game.free_placement and not game.line_loses:
        with suppress(OutOfBudgetError):
            proofs = Proofs(state, budget.part(0.08))
            for plies in range(3, 41, 2):
                for cell in moves:
                    if proofs.wins(cell, plies):
                        return cell
    whim = 24 if state.mark_count < 4 else 0
    return best_move(
        search, moves, game.size - state.mark_count, lambda cell: rng.randint(0, whim)
    )[0]


def _opening(state: State, rng: Random) -> int:
    """The centre, or beside it."""
    width, (centre,) = state.game.layout.width, cells_in(state.game.centres)
    return centre + rng.choice([0, 0, 0, -1, 1, -width, width])
