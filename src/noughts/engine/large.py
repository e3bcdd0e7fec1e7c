"""The solver beyond 25 cells: it proves what it can, and gives one move that keeps it."""

from contextlib import suppress

from noughts.engine.budget import Budget, OutOfBudgetError
from noughts.engine.proofs import Proofs
from noughts.engine.search import search_for
from noughts.engine.solver import UNKNOWN, Result, Solver, Verdict, in_reach
from noughts.rules import State

_CERTAIN_PLIES = 5


def solve_large(state: State, budget: Budget) -> Verdict:
    game = state.game
    order = search_for(state, Budget(nodes=0)).moves()
    order += sorted(set(state.legal_moves) - set(order))
    if game.free_placement and not (
        game.missing_cells(state, "X") or game.missing_cells(state, "O")
    ):
        return Verdict("draw", None, tuple(game.cell_names[cell] for cell in state.legal_moves))
    # A small board is for the exact solver, once threats have had a quick try.
    share = 1 if not in_reach(state) else 0.9 if state.legal_mask.bit_count() > 36 else 0.1
    with suppress(OutOfBudgetError):
        if verdict := by_threats(state, order, budget.part(share)):
            return verdict
    if in_reach(state):
        with suppress(OutOfBudgetError):
            solver = Solver(state, budget)
            result, plies = solver.value()
            cell = next(cell for cell in order if solver.keeps(cell, result, plies))
            return Verdict(result, plies, (game.cell_names[cell],))
    return UNKNOWN


def by_threats(state: State, order: list[int], budget: Budget) -> Verdict | None:
    proofs, holding = Proofs(state, budget), list(order)

    def verdict(result: Result, plies: int, cell: int) -> Verdict:
        certain = result != "draw" and (proofs.exhaustive or plies <= _CERTAIN_PLIES + 1)
        return Verdict(result, plies if certain else None, (state.game.cell_names[cell],))

    for plies, quiet in proofs.stages():
        for cell in holding[: 12 if quiet else None]:
            if proofs.wins(cell, plies, quiet):
                return verdict("win", plies if not quiet else 99, cell)
        longest = holding[0]
        while holding and proofs.loses(holding[0], plies + 1, quiet):
            del holding[0]
        if not holding:
            return verdict("loss", plies + 1 if not quiet else 99, longest)
    return verdict("draw", 0, holding[0]) if proofs.exhaustive else None
