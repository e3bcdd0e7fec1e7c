"""Proofs for Ultimate, by null-window alpha-beta that neither reduces nor estimates."""

from collections.abc import Iterator

from noughts.engine import terms
from noughts.engine.budget import Budget
from noughts.engine.nested import NestedSearch
from noughts.engine.solver.proofs import ProofStage
from noughts.engine.table_size import table_index_bits
from noughts.rules import State


class UltimateProofs:
    exhaustive = True

    def __init__(self, state: State, budget: Budget) -> None:
        self._search = NestedSearch(state, budget, table_index_bits(budget), True)
        any_board = state.game.open_state(state.x, state.o, state.turn)
        self._most_plies = any_board.legal_mask.bit_count()

    def wins(self, cell: int, plies: int, quiet_moves: int = 0) -> bool:
        bound = terms.WIN - plies
        return self._search.value(cell, max(1, plies - 1), bound - 1, bound) >= bound

    def loses(self, cell: int, plies: int, quiet_moves: int = 0) -> bool:
        bound = plies - terms.WIN
        return self._search.value(cell, plies - 1, bound, bound + 1) <= bound

    def stages(self) -> Iterator[ProofStage]:
        for plies in range(1, self._most_plies + 1, 2):
            yield ProofStage(win_plies=plies, loss_plies=plies + 1)
