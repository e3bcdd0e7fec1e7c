"""What the moves of a position are worth, found a little at a time."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from noughts.coach.assessment import OPPOSITE
from noughts.engine import (
    MOST_EXACT_CELLS,
    AnalysisOptions,
    Budget,
    OutOfBudgetError,
    ProvenResult,
    analyse,
    chance_of,
    engine_for,
    is_always_solved,
    proofs_for,
    solve,
    solver_for,
)
from noughts.rules import State

RANKED_MOVES = 3
"""How many of the best moves are searched deeply."""
VALUES_SECONDS = 6.0
"""Only a slow or a busy machine gets this far before the limits on nodes end the work."""

_ROUGH_NODES = 20_000
_QUICK_RANKING_NODES = 20_000
_PROOF_NODES = 300_000
_SOLVER_NODES = 5_000_000
_RANKING_NODES = 300_000
_CONFIRMATION_NODES = 100_000
_MOST_FREE_CELLS_TO_SOLVE = 36
_DECISIVE_CHANCE = 0.95
# The share of the remaining budget that each step may use.
_FIRST_LOOK_SHARE = 0.1
_PROOF_SHARE = 0.3
_SOLVER_SHARE = 0.7
_RANKING_SHARE = 0.7


class ProvenValue(NamedTuple):
    result: ProvenResult
    plies: int | None
    """The moves by both sides until a win or a loss, where that is known."""


class EstimatedValue(NamedTuple):
    chance: float
    """The mover's share of the points to expect."""


class RoughValue(NamedTuple):
    """From a shallow search. It is good enough for a heat map, but not for a rank or a figure."""

    chance: float


MoveValue = ProvenValue | EstimatedValue | RoughValue


def values_of(state: State, budget: Budget) -> Iterator[dict[int, MoveValue]]:
    """Ever better values: proofs where there are any, estimates for the best few, rough for others.

    Each dictionary stands by itself, so a move that drops out of the best few loses its estimate.
    """
    finder = _ValueFinder(state)
    for step in finder.steps(budget):
        with suppress(OutOfBudgetError):
            for _ in step:
                yield finder.values()
    yield finder.values()  # A step that ran out may have proven more since it last yielded.


class _ValueFinder:
    """Each step yields whenever it has found something."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._proven: dict[int, ProvenValue] = {}
        self._estimated: dict[int, EstimatedValue] = {}
        self._rough: dict[int, RoughValue] = {}

    def values(self) -> dict[int, MoveValue]:
        """The estimates come first, in the search's order, which decides between equal ones."""
        values: dict[int, MoveValue] = dict(self._estimated)
        for cell, value in self._rough.items():
            values.setdefault(cell, value)
        return values | self._proven

    def steps(self, budget: Budget) -> Iterator[Iterator[None]]:
        """Each step's share of the budget is worked out when the one before it has ended."""
        game = self._state.game
        if is_always_solved(game):
            yield self._solve(budget.untimed())
            return
        yield self._rank(budget.part(_FIRST_LOOK_SHARE, nodes=_QUICK_RANKING_NODES))
        yield self._survey(budget.part(_FIRST_LOOK_SHARE, nodes=_ROUGH_NODES))
        if game.size > MOST_EXACT_CELLS:
            yield self._prove(budget.part(_PROOF_SHARE, nodes=_PROOF_NODES))
        few_free = game.size - self._state.mark_count <= _MOST_FREE_CELLS_TO_SOLVE
        if few_free and engine_for(game).solver_suits(self._state):
            yield self._solve(budget.part(_SOLVER_SHARE, nodes=_SOLVER_NODES))
        yield self._rank(budget.part(_RANKING_SHARE, nodes=_RANKING_NODES))
        yield self._confirm(budget.part(_RANKING_SHARE))
        if self._estimated.keys() <= self._proven.keys():  # Other moves may now be the best.
            yield self._rank(budget.part(nodes=_QUICK_RANKING_NODES))

    def _unproven(self) -> list[int]:
        """The most promising first, as far as that is known."""
        cells = dict.fromkeys([*self._estimated, *self._rough, *self._state.legal_moves])
        return [cell for cell in cells if cell not in self._proven]

    def _rank(self, budget: Budget) -> Iterator[None]:
        if not (unproven := self._unproven()):
            return
        # Left to choose its own moves, the search also knows to open in the centre.
        options = AnalysisOptions(RANKED_MOVES, unproven if self._proven else ())
        for analysis in analyse(self._state, budget, options):
            if analysis.depth > 0:
                self._estimated, chance = {}, 1.0
                for candidate in analysis.candidates:
                    # In the opening the search's order is not that of its scores, and is better.
                    chance = min(chance, chance_of(candidate.score))
                    self._estimated[candidate.cell] = EstimatedValue(chance)
                yield

    def _survey(self, budget: Budget) -> Iterator[None]:
        """Look briefly at every move. On a large empty board that would tell nothing."""
        if engine_for(self._state.game).book_moves(self._state):
            return
        moves = self._state.legal_moves
        *_, analysis = analyse(self._state, budget, AnalysisOptions(len(moves), moves))
        if analysis.depth > 0:
            for candidate in analysis.candidates:
                self._rough[candidate.cell] = RoughValue(chance_of(candidate.score))
            yield

    def _prove(self, budget: Budget) -> Iterator[None]:
        proofs = proofs_for(self._state, budget)
        for win_plies, loss_plies, certain in proofs.stages():
            for cell in self._unproven():
                if proofs.wins(cell, win_plies):
                    self._proven[cell] = ProvenValue("win", win_plies if certain else None)
                elif proofs.loses(cell, loss_plies):
                    self._proven[cell] = ProvenValue("loss", loss_plies if certain else None)
            yield
        if proofs.exhaustive:
            self._proven |= dict.fromkeys(self._unproven(), ProvenValue("draw", None))
            yield

    def _confirm(self, budget: Budget) -> Iterator[None]:
        """Try for a long proof of each estimate that is near to a win or a loss."""
        for cell, (chance,) in self._estimated.items():
            if cell in self._proven or max(chance, 1 - chance) < _DECISIVE_CHANCE:
                continue
            reply = solve(self._state.after(cell), budget.part(nodes=_CONFIRMATION_NODES))
            if reply.result != "unknown" and (result := OPPOSITE[reply.result]):
                plies = None if reply.plies is None else reply.plies + 1
                self._proven[cell] = ProvenValue(result, plies)
                yield

    def _solve(self, budget: Budget) -> Iterator[None]:
        solver = solver_for(self._state, budget)
        for cell in self._unproven():
            self._proven[cell] = ProvenValue(*solver.value_of(cell))
            yield
