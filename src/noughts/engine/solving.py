"""Solves a position: completely on a small board, and as far as it can on a large one."""

from contextlib import suppress

from noughts.engine.budget import Budget, OutOfBudgetError
from noughts.engine.registry import engine_for, proofs_for, search_for, solver_for
from noughts.engine.solver import MOST_EXACT_CELLS, UNKNOWN_VERDICT, Verdict
from noughts.rules import Game, State

_MOST_CELLS_ALWAYS_SOLVED = 16

# Where the exact solver suits a large board, proofs by threats get a share of the budget first.
# They get most of it while so many cells are free that the solver is unlikely to finish.
_MANY_FREE_CELLS = 36
_PROOF_SHARE_WITH_MANY_FREE = 0.9
_PROOF_SHARE_WITH_FEW_FREE = 0.1

_FIRST_MOVES_IN_QUIET_STAGES = 12  # These stages are slow, so they try only the likeliest moves.


def is_always_solved(game: Game) -> bool:
    """Whether answers about this game are exact however little time is given, or left by load."""
    return game.size <= _MOST_CELLS_ALWAYS_SOLVED


def solve(state: State, budget: Budget) -> Verdict:
    """What perfect play brings the side to move, or "unknown" if the budget runs out first."""
    if state.outcome:
        if state.outcome.winner is None:
            return Verdict("draw", None, ())
        return Verdict("win" if state.outcome.winner == state.turn else "loss", 0, ())
    with suppress(OutOfBudgetError):
        if is_always_solved(state.game):
            return _solve_small_board(state, budget.untimed())
        if state.game.size <= MOST_EXACT_CELLS:
            return _solve_small_board(state, budget)
        return _solve_large_board(state, budget)
    return UNKNOWN_VERDICT


def _solve_small_board(state: State, budget: Budget) -> Verdict:
    """The verdict lists every best move."""
    solver, names = solver_for(state, budget), state.game.cell_names
    result, plies = solver.value()
    best = [names[cell] for cell in state.legal_moves if solver.achieves(cell, result, plies)]
    return Verdict(result, plies, tuple(best))


def _solve_large_board(state: State, budget: Budget) -> Verdict:
    """The verdict gives one move that achieves its result."""
    engine, names = engine_for(state.game), state.game.cell_names
    if engine.is_dead_draw(state):
        return Verdict("draw", None, tuple(names[cell] for cell in state.legal_moves))
    moves = search_for(state, Budget(nodes=0)).moves()
    moves += sorted(set(state.legal_moves) - set(moves))
    if not engine.solver_suits(state):
        return _prove(state, moves, budget.part())

    many_free = state.legal_mask.bit_count() > _MANY_FREE_CELLS
    share = _PROOF_SHARE_WITH_MANY_FREE if many_free else _PROOF_SHARE_WITH_FEW_FREE
    with suppress(OutOfBudgetError):
        if (verdict := _prove(state, moves, budget.part(share))) != UNKNOWN_VERDICT:
            return verdict
    solver = solver_for(state, budget)
    result, plies = solver.value()
    cell = next(cell for cell in moves if solver.achieves(cell, result, plies))
    return Verdict(result, plies, (names[cell],))


def _prove(state: State, moves: list[int], budget: Budget) -> Verdict:
    """Look for ever longer proofs that one of the moves wins, or that all of them lose."""
    proofs, names = proofs_for(state, budget), state.game.cell_names
    unrefuted = list(moves)
    for stage in proofs.stages():
        for cell in unrefuted[:_FIRST_MOVES_IN_QUIET_STAGES] if stage.quiet_moves else unrefuted:
            if proofs.wins(cell, stage.win_plies, stage.quiet_moves):
                return Verdict("win", stage.win_plies if stage.complete else None, (names[cell],))
        slowest = unrefuted[0]
        while unrefuted and proofs.loses(unrefuted[0], stage.loss_plies, stage.quiet_moves):
            del unrefuted[0]
        if not unrefuted:
            return Verdict("loss", stage.loss_plies if stage.complete else None, (names[slowest],))
    return Verdict("draw", None, (names[unrefuted[0]],)) if proofs.exhaustive else UNKNOWN_VERDICT
