"""The engine for Renju: the search for k in a row, on a board that knows the forbidden moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from noughts.engine.budget import Budget
from noughts.engine.solver import Proofs, Prover
from noughts.engine.variants.flat import FlatEngine
from noughts.rules import Game, State, cells_in

if TYPE_CHECKING:
    from noughts.engine.evaluation.flat_board import FlatBoard

_MOST_ENDGAME_CELLS = 18  # With more free cells, the prover seldom finishes.


class RenjuEngine(FlatEngine):
    has_fouls = True
    calibration = 0.82

    def pattern_board(self, state: State) -> FlatBoard:
        from noughts.engine.evaluation.renju_board import RenjuBoard

        return RenjuBoard(state)

    def network_heads(self, game: Game) -> tuple[int, int]:
        from noughts.engine.evaluation.line_network_weights import RENJU_O, RENJU_X

        return RENJU_X, RENJU_O

    def prover(self, state: State, budget: Budget) -> Prover:
        from noughts.engine.solver.renju_prover import RenjuProver

        return RenjuProver(state, budget)

    def proofs(self, state: State, budget: Budget) -> Proofs:
        from noughts.engine.solver.renju_threat_search import RenjuThreatSearch
        from noughts.engine.solver.threat_proofs import ThreatProofs

        search = RenjuThreatSearch(self.pattern_board(state), budget)
        return ThreatProofs(search, self.most_plies_left(state))

    def solver_suits(self, state: State) -> bool:
        return self.most_plies_left(state) <= _MOST_ENDGAME_CELLS

    def book_moves(self, state: State) -> list[int]:
        """By custom, X opens in the centre."""
        return [] if state.mark_count else cells_in(state.game.centres)
