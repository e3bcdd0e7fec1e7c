"""The main line of a win whose length is bounded, found by asking about one move at a time."""

from collections.abc import Callable

from noughts.engine.solver.exact import Solver
from noughts.engine.solver.proofs import Proofs
from noughts.rules import Side, State, cells_in


def main_line(
    state: State, first_move: int, winner: Side, plies: int, ask: Callable[[State], Solver | Proofs]
) -> list[int]:
    """Both sides' moves until `winner` has won. The loser holds out for as long as it can.

    `ask` gives the kind of solver that has proven a win within `plies`, after `first_move`.
    """
    line, state = [first_move], state.after(first_move)
    while not state.outcome:
        plies -= 1
        solver, moves = ask(state), _completions_first(state, winner)
        if state.turn == winner:
            cell = next(cell for cell in moves if solver.wins(cell, plies))
        else:
            cell, plies = _slowest_loss(solver, moves, plies)
        line.append(cell)
        state = state.after(cell)
    return line


def _slowest_loss(solver: Solver | Proofs, moves: list[int], plies: int) -> tuple[int, int]:
    """Of moves that all lose within `plies`, the one that lasts longest, and its own plies."""
    return next(
        (cell, fewer + 1)
        for fewer in reversed(range(plies))
        for cell in moves
        if not solver.loses(cell, fewer)
    )


def _completions_first(state: State, winner: Side) -> list[int]:
    """The legal moves, those on the winner's fullest lines first.

    So a loser whose moves all lose equally fast still tries to block, and plays in no far corner.
    """
    fewest_missing = [state.game.size] * state.game.size
    for missing in state.game.missing_cells(state, winner).values():
        for cell in cells_in(missing):
            fewest_missing[cell] = min(fewest_missing[cell], missing.bit_count())
    return sorted(state.legal_moves, key=fewest_missing.__getitem__)
