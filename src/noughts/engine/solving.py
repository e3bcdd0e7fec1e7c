"""Solves a position: completely on a small board, and as far as it can on a large one."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from noughts.engine.budget import Budget, OutOfBudgetError
from noughts.engine.registry import engine_for, proofs_for, search_for, solver_for
from noughts.engine.solver import (
    MOST_EXACT_CELLS,
    UNKNOWN_VERDICT,
    Proofs,
    ProvenResult,
    Solver,
    Verdict,
)
from noughts.rules import SIDES, Game, Side, State, other_side

_MOST_CELLS_ALWAYS_SOLVED = 16

# Where the exact solver suits a large board, proofs by threats get a share of the budget first.
# They get most of it while so many cells are free that the solver is unlikely to finish.
_MANY_FREE_CELLS = 36
_PROOF_SHARE_WITH_MANY_FREE = 0.9
_PROOF_SHARE_WITH_FEW_FREE = 0.1
# They get only so many nodes where the solver has a good chance: with few free cells, or where
# both sides' lines have a low Erdős–Selfridge potential, which points to a draw.
_PROOF_NODES_BEFORE_LIKELY_SOLUTION = 1_000_000
_LOW_POTENTIAL = 3

# Threat-space search finds the shortest win, and proof-number search finds long wins sooner. So
# the first starts no stage that may miss a win once it has had a few nodes.
_THREAT_SPACE_NODES = 10_000
_MOST_THREAT_SPACE_NODES = 500_000

_LINE_TABLE_BYTES_PER_NODE = 16


class _Solution(NamedTuple):
    result: ProvenResult
    plies: int | None
    best: list[int]
    find_line: Callable[[], list[int]] = list


def is_always_solved(game: Game) -> bool:
    """Whether answers about this game are exact however little time is given, or left by load."""
    return game.size <= _MOST_CELLS_ALWAYS_SOLVED


def solve(state: State, budget: Budget, *, with_line: bool = False) -> Verdict:
    """What perfect play brings the side to move, or "unknown" if the budget runs out first.

    The main line retraces a part of a finished proof, so it is not held to the budget's limits.
    """
    if state.outcome:
        if state.outcome.winner is None:
            return Verdict("draw", None, ())
        return Verdict("win" if state.outcome.winner == state.turn else "loss", 0, ())

    def named(cells: Iterable[int]) -> tuple[str, ...]:
        return tuple(state.game.cell_names[cell] for cell in cells)

    with suppress(OutOfBudgetError):
        if solution := _find_solution(state, budget):
            line = solution.find_line() if with_line else []
            return Verdict(solution.result, solution.plies, named(solution.best), named(line))
    return UNKNOWN_VERDICT


def _find_solution(state: State, budget: Budget) -> _Solution | None:
    if is_always_solved(state.game):
        return _solve_small_board(state, budget.untimed())
    if state.game.size <= MOST_EXACT_CELLS:
        return _solve_small_board(state, budget)
    return _solve_large_board(state, budget)


def _solve_small_board(state: State, budget: Budget) -> _Solution:
    """The solution lists every best move."""
    solver = solver_for(state, budget)
    result, plies = solver.value()
    best = [cell for cell in state.legal_moves if solver.achieves(cell, result, plies)]
    return _with_line(_Solution(result, plies, best), state, plies, solver_for, budget)


def _solve_large_board(state: State, budget: Budget) -> _Solution | None:
    """The solution gives one move that achieves its result."""
    engine = engine_for(state.game)
    if engine.is_dead_draw(state):
        return _Solution("draw", None, state.legal_moves)
    moves = search_for(state, Budget(nodes=0)).moves()
    moves += sorted(set(state.legal_moves) - set(moves))
    if not engine.solver_suits(state):
        return _prove(state, moves, budget)

    with suppress(OutOfBudgetError):
        if solution := _prove(state, moves, _budget_before_solver(state, budget)):
            return solution
    solver = solver_for(state, budget)
    result, plies = solver.value()
    cell = next(cell for cell in moves if solver.achieves(cell, result, plies))
    return _with_line(_Solution(result, plies, [cell]), state, plies, solver_for, budget)


def _budget_before_solver(state: State, budget: Budget) -> Budget:
    if state.legal_mask.bit_count() <= _MANY_FREE_CELLS:
        return budget.part(_PROOF_SHARE_WITH_FEW_FREE, nodes=_PROOF_NODES_BEFORE_LIKELY_SOLUTION)
    if all(_potential(state, side) < _LOW_POTENTIAL for side in SIDES):
        return budget.part(_PROOF_SHARE_WITH_MANY_FREE, nodes=_PROOF_NODES_BEFORE_LIKELY_SOLUTION)
    return budget.part(_PROOF_SHARE_WITH_MANY_FREE)


def _potential(state: State, side: Side) -> float:
    """The number of lines that a side could expect to make, if the free cells fell at random."""
    missing = state.game.missing_cells(state, side).values()
    return sum(0.5 ** cells.bit_count() for cells in missing)


def _prove(state: State, moves: list[int], budget: Budget) -> _Solution | None:
    engine = engine_for(state.game)
    if not engine.has_threat_search:
        return _prove_in_stages(state, moves, budget.part(), math.inf)
    with suppress(OutOfBudgetError):
        stages_budget = budget.part(nodes=_MOST_THREAT_SPACE_NODES)
        if solution := _prove_in_stages(state, moves, stages_budget, _THREAT_SPACE_NODES):
            return solution
    if budget.spent:
        return None
    proof = engine.proof_number_proof(state, budget)
    if not proof or not (winner := proof.find_winner()) or not (best := proof.continuation([])):
        return None
    return _Solution("win" if winner == state.turn else "loss", None, best[:1], proof.main_line)


def _prove_in_stages(
    state: State, moves: list[int], budget: Budget, enough_nodes: float
) -> _Solution | None:
    """Look for ever longer proofs that one of the moves wins, or that all of them lose."""
    proofs, unrefuted = proofs_for(state, budget), list(moves)
    for stage in proofs.stages():
        if not stage.complete and budget.nodes > enough_nodes:
            return None
        for cell in unrefuted:
            if proofs.wins(cell, stage.win_plies):
                win = _Solution("win", stage.win_plies if stage.complete else None, [cell])
                return _with_line(win, state, stage.win_plies, proofs_for, budget)
        slowest = unrefuted[0]
        while unrefuted and proofs.loses(unrefuted[0], stage.loss_plies):
            del unrefuted[0]
        if not unrefuted:
            loss = _Solution("loss", stage.loss_plies if stage.complete else None, [slowest])
            return _with_line(loss, state, stage.loss_plies, proofs_for, budget)
    return _Solution("draw", None, unrefuted[:1]) if proofs.exhaustive else None


def _with_line(
    solution: _Solution,
    state: State,
    most_plies: int | None,
    make_solver: Callable[[State, Budget], Solver | Proofs],
    budget: Budget,
) -> _Solution:
    """Add the way to find the main line of a result that `make_solver` has proven in `budget`."""
    if most_plies is None:
        return solution

    def find_line() -> list[int]:
        from noughts.engine.solver.main_line import main_line

        winner = state.turn if solution.result == "win" else other_side(state.turn)
        # Each move gets a new table, which need be no larger than the proof's was.
        line_budget = budget.unlimited(table_bytes=_LINE_TABLE_BYTES_PER_NODE * budget.nodes)
        return main_line(
            state, solution.best[0], winner, most_plies, lambda s: make_solver(s, line_budget)
        )

    return solution._replace(find_line=find_line)
