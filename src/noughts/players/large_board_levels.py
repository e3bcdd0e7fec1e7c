"""How the levels choose on boards of more than 16 cells, where they search and estimate."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from noughts.engine import (
    MOST_EXACT_CELLS,
    Analysis,
    AnalysisOptions,
    Budget,
    OutOfBudgetError,
    analyse,
    best_move,
    engine_for,
    proofs_for,
    search_for,
    solve,
)
from noughts.players import variant_tactics
from noughts.rules import State


class Handicap(NamedTuple):
    """What holds a level back. It limits work and not time, so it is the same on every machine."""

    depth: int
    nodes: int
    noise: int
    """The most that is added at random to a move's score."""
    blunder_rate: float
    """How often the level does not search, and follows its own plan whatever the opponent's is."""
    blunder_choices: int = 2
    """How many of the best attacking moves it then picks from."""
    quiescence: bool = False
    """Whether it follows a run of fours beyond its depth."""


HANDICAPS = (
    Handicap(depth=1, nodes=200, noise=250, blunder_rate=0.6, blunder_choices=6),
    Handicap(depth=1, nodes=300, noise=120, blunder_rate=0.25),
    Handicap(depth=2, nodes=700, noise=50, blunder_rate=0.08),
    Handicap(depth=6, nodes=4000, noise=15, blunder_rate=0, quiescence=True),
)
"""For levels 0 to 3. Level 4 has none."""

STRONGEST_SECONDS = 1.0
"""How long level 4 thinks, if its budget sets no limit."""

# Before level 4 searches, it spends these shares of its budget on looking for a certain answer.
_SOLVER_SHARE = 0.7
_THREAT_SEARCH_SHARE = 0.08
_THREAT_SEARCH_PLIES = range(3, 41, 2)

# Level 4 adds noise only in the opening, so that its games differ.
_OPENING_MARKS = 4
_OPENING_NOISE = 24


OnAnalysis = Callable[[Analysis], object]


def choose(
    level: int, state: State, rng: Random, budget: Budget, on_analysis: OnAnalysis | None = None
) -> int:
    """`on_analysis` is told of each depth that level 4 finishes, if it has to search."""
    if book_moves := engine_for(state.game).book_moves(state):
        return rng.choice(book_moves)
    if level < len(HANDICAPS):
        return _handicapped_move(level, state, rng, budget)
    if not budget.limited:
        budget = budget.part(seconds=STRONGEST_SECONDS)
    return strongest_move(state, rng, budget, on_analysis)


def _handicapped_move(level: int, state: State, rng: Random, budget: Budget) -> int:
    handicap = HANDICAPS[level]
    search = search_for(
        state, budget.untimed().part(nodes=handicap.nodes), quiescence=handicap.quiescence
    )
    if rng.random() < handicap.blunder_rate:
        allowed = variant_tactics.moves_seen(level, state)
        attacks = [cell for cell in search.moves_by_attack() if cell in allowed]
        return rng.choice(attacks[: handicap.blunder_choices])
    moves = search.moves()[: engine_for(state.game).shortlist_length]
    return best_move(search, moves, handicap.depth, lambda cell: rng.randint(0, handicap.noise))[0]


def strongest_move(
    state: State, rng: Random, budget: Budget, on_analysis: OnAnalysis | None = None, noise: int = 0
) -> int:
    """The budget must be limited. `noise` is the most that is added at random to a move's score."""
    game, engine = state.game, engine_for(state.game)
    if game.size <= MOST_EXACT_CELLS and (best := solve(state, budget.part(_SOLVER_SHARE)).best):
        return game.parse_move(rng.choice(best))
    moves = search_for(state, Budget(nodes=0)).moves()
    if len(moves) == 1:
        return moves[0]
    if engine.has_threat_search:
        winning_move = _proven_win(state, moves, budget.part(_THREAT_SEARCH_SHARE))
        if winning_move is not None:
            return winning_move
    if state.mark_count < _OPENING_MARKS:
        noise = max(noise, _OPENING_NOISE)
    options = AnalysisOptions(noise=lambda cell: rng.randint(0, noise))
    for analysis in analyse(state, budget, options):
        if on_analysis:
            on_analysis(analysis)
    return analysis.best.cell


def _proven_win(state: State, moves: list[int], budget: Budget) -> int | None:
    """The move with the shortest proof of a win, if one is found within the budget."""
    with suppress(OutOfBudgetError):
        proofs = proofs_for(state, budget)
        for plies in _THREAT_SEARCH_PLIES:
            for cell in moves:
                if proofs.wins(cell, plies):
                    return cell
    return None
