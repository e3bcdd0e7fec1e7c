"""A prover and proofs for any variant. They know nothing but the rules."""

from collections.abc import Iterator

from noughts.engine.budget import Budget
from noughts.engine.solver.exact import Solver
from noughts.engine.solver.proofs import ProofStage
from noughts.rules import Side, State

_MOST_STORED_POSITIONS = 200_000


class GenericProver:
    """A depth-first AND/OR search, with a transposition table and the killer heuristic."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._bounds: dict[tuple[State, Side], tuple[int, int | None]] = {}
        """The most plies known to be too few for a side to win, and the fewest known to do."""
        self._killers: dict[int, int] = {}
        """By the number of marks, the move that last settled a position."""

    def forces_win(self, state: State, side: Side, plies: int) -> bool:
        too_few, enough = self._bounds.get((state, side), (0, None))
        if plies <= too_few:
            return False
        if enough is not None and plies >= enough:
            return True

        # One winning move settles it for the attacker, and one that holds out for the defender.
        attacking = state.turn == side
        won = not attacking
        for cell, after in self._successors(state):
            if after.outcome:
                wins_after = after.outcome.winner == side
            else:
                wins_after = self.forces_win(after, side, plies - 1)
            if wins_after == attacking:
                won = wins_after
                self._killers[state.mark_count] = cell
                break

        if len(self._bounds) >= _MOST_STORED_POSITIONS:
            self._bounds.clear()
        self._bounds[state, side] = (too_few, plies) if won else (plies, enough)
        return won

    def _successors(self, state: State) -> list[tuple[int, State]]:
        """Each move and its position: first those that end the game, and then the killer."""
        successors = [(cell, state.after(cell)) for cell in state.legal_moves]
        self._budget.spend(len(successors))
        killer = self._killers.get(state.mark_count)
        return sorted(successors, key=lambda pair: (pair[1].outcome is None, pair[0] != killer))


class SolverProofs:
    """Proofs that ask an exact solver. The rules may let either side's move decide the game."""

    exhaustive = True

    def __init__(self, solver: Solver, most_plies: int) -> None:
        self._solver, self._most_plies = solver, most_plies

    def wins(self, cell: int, plies: int) -> bool:
        return self._solver.wins(cell, plies)

    def loses(self, cell: int, plies: int) -> bool:
        return self._solver.loses(cell, plies)

    def stages(self) -> Iterator[ProofStage]:
        for plies in range(1, self._most_plies + 1):
            yield ProofStage(win_plies=plies, loss_plies=plies)
