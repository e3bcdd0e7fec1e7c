"""What every move is worth, found a little at a time."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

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
    solver_for,
)
from noughts.rules import State

VALUES_SECONDS = 3.0
_DEEPEST_ESTIMATE = 14
# The share of the remaining budget that each step may use.
_FIRST_ESTIMATE_SHARE = 0.05
_PROOF_SHARE = 0.3
_SOLVER_SHARE = 0.7


class ProvenValue(NamedTuple):
    result: ProvenResult
    plies: int | None
    """The moves by both sides until a win or a loss, where that is known."""


class EstimatedValue(NamedTuple):
    chance: float
    """The mover's share of the points to expect."""


MoveValue = ProvenValue | EstimatedValue


def values_of(state: State, budget: Budget) -> Iterator[dict[int, MoveValue]]:
    """Ever better values for the legal moves. A proof replaces an estimate."""
    game, known, guessed = state.game, dict[int, ProvenValue](), dict[int, EstimatedValue]()
    steps = []
    if is_always_solved(game):
        budget = budget.untimed()
    else:
        steps.append(_estimates(state, budget, _FIRST_ESTIMATE_SHARE, known, guessed))
    if game.size > MOST_EXACT_CELLS:
        steps.append(_proofs(state, budget, known))
    if is_always_solved(game) or engine_for(game).solver_suits(state):
        steps.append(_exact(state, budget, known))
    steps.append(_estimates(state, budget, 1, known, guessed))
    for step in steps:
        with suppress(OutOfBudgetError):
            for _ in step:
                yield {**guessed, **known}


# Each step adds to `known` or `guessed`, and yields whenever it has.


def _exact(state: State, budget: Budget, known: dict[int, ProvenValue]) -> Iterator[None]:
    solver = solver_for(state, budget.part(_SOLVER_SHARE))
    for cell in state.legal_moves:
        if cell not in known:
            known[cell] = ProvenValue(*solver.value_of(cell))
            yield


def _proofs(state: State, budget: Budget, known: dict[int, ProvenValue]) -> Iterator[None]:
    proofs = proofs_for(state, budget.part(_PROOF_SHARE))
    for win_plies, loss_plies, certain in proofs.stages():
        before = len(known)
        for cell in [cell for cell in state.legal_moves if cell not in known]:
            if proofs.wins(cell, win_plies):
                known[cell] = ProvenValue("win", win_plies if certain else None)
            elif proofs.loses(cell, loss_plies):
                known[cell] = ProvenValue("loss", loss_plies if certain else None)
        if len(known) > before:
            yield
    if proofs.exhaustive:
        known.update(
            {cell: ProvenValue("draw", None) for cell in state.legal_moves if cell not in known}
        )
        yield


def _estimates(
    state: State,
    budget: Budget,
    share: float,
    known: dict[int, ProvenValue],
    guessed: dict[int, EstimatedValue],
) -> Iterator[None]:
    if not (unknown := [cell for cell in state.legal_moves if cell not in known]):
        return
    options = AnalysisOptions(top=len(unknown), moves=unknown)
    for analysis in analyse(state, budget.part(share), options):
        if analysis.depth > 0:
            for candidate in analysis.candidates:
                guessed[candidate.cell] = EstimatedValue(chance_of(candidate.score))
            yield
        if analysis.depth >= _DEEPEST_ESTIMATE:
            break
