"""Proofs for Ultimate, by null-window alpha-beta that neither reduces nor estimates."""

from collections.abc import Iterator

from noughts.engine import scores
from noughts.engine.budget import Budget
from noughts.engine.search.ultimate import UltimateSearch
from noughts.engine.solver.proofs import ProofStage
from noughts.rules import State


class UltimateProofs:
    exhaustive = True

    def __init__(self, state: State, budget: Budget) -> None:
        self._search = UltimateSearch(state, budget, exhaustive=True)
        any_board = state.game.open_state(state.x, state.o, state.turn)
        self._most_plies = any_board.legal_mask.bit_count()

    def wins(self, cell: int, plies: int) -> bool:
        bound = scores.WIN - plies
        return self._search.score_move(cell, max(1, plies - 1), bound - 1, bound) >= bound

    def loses(self, cell: int, plies: int) -> bool:
        bound = plies - scores.WIN
        return self._search.score_move(cell, plies - 1, bound, bound + 1) <= bound

    def stages(self) -> Iterator[ProofStage]:
        for plies in range(1, self._most_plies + 1, 2):
            yield ProofStage(win_plies=plies, loss_plies=plies + 1)
