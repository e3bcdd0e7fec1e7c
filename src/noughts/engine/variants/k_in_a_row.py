"""The engines for games in which any free cell may be played and a line wins."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from noughts.engine.budget import Budget
from noughts.engine.search import Search
from noughts.engine.solver import Proofs, Prover
from noughts.engine.solver.endgame_prover import MOST_ENDGAME_CELLS, EndgameProver
from noughts.engine.solver.line_prover import MOST_BITBOARD_CELLS, LineProver
from noughts.engine.variants.generic import Engine
from noughts.rules import SIDES, State, cells_in

if TYPE_CHECKING:
    from noughts.engine.evaluation.pattern_board import PatternBoard
    from noughts.engine.solver.proof_numbers.proof import ProofNumberProof

_MOST_CELLS_WITHOUT_BOOK = 49


class LineEngine(Engine, ABC):
    """Its search and its proofs work on a pattern board, which a subclass supplies."""

    has_threat_search = True
    shortlist_length = 12
    has_fouls = False
    """Whether its pattern board forbids some of the free cells."""

    @abstractmethod
    def pattern_board(self, state: State) -> PatternBoard: ...

    def search(self, state: State, budget: Budget, *, quiescence: bool) -> Search:
        from noughts.engine.search.k_in_a_row import KInARowSearch

        return KInARowSearch(self.pattern_board(state), budget, quiescence=quiescence)

    def prover(self, state: State, budget: Budget) -> Prover:
        if state.game.size <= MOST_BITBOARD_CELLS:
            return LineProver(state, budget, misere=False)
        if self.solver_suits(state):
            return EndgameProver(state, budget)
        return super().prover(state, budget)

    def proofs(self, state: State, budget: Budget) -> Proofs:
        from noughts.engine.solver.threat_proofs import ThreatProofs
        from noughts.engine.solver.threat_space_search import ThreatSpaceSearch

        search = ThreatSpaceSearch(self.pattern_board(state), budget)
        return ThreatProofs(search, self.most_plies_left(state))

    def proof_number_proof(self, state: State, budget: Budget) -> ProofNumberProof:
        from noughts.engine.solver.proof_numbers.proof import ProofNumberProof
        from noughts.engine.solver.proof_numbers.search import ProofNumberSearch

        board = self.pattern_board(state)
        search = ProofNumberSearch(state, board, budget, has_fouls=self.has_fouls)
        return ProofNumberProof(state, search, budget)

    def solver_suits(self, state: State) -> bool:
        few_free = state.legal_mask.bit_count() <= MOST_ENDGAME_CELLS
        return few_free or state.game.size <= MOST_BITBOARD_CELLS

    def is_dead_draw(self, state: State) -> bool:
        return not any(state.game.missing_cells(state, side) for side in SIDES)


class KInARowEngine(LineEngine):
    def pattern_board(self, state: State) -> PatternBoard:
        from noughts.engine.evaluation.flat_board import FlatBoard

        return FlatBoard(state)

    def book_moves(self, state: State) -> list[int]:
        """A large board is opened in the centre, or beside it."""
        game = state.game
        if state.mark_count or game.size <= _MOST_CELLS_WITHOUT_BOOK:
            return []
        (centre,), width = cells_in(game.centres), game.layout.width
        return [centre + step for step in (0, 0, 0, -1, 1, -width, width)]


class QubicEngine(LineEngine):
    def pattern_board(self, state: State) -> PatternBoard:
        from noughts.engine.evaluation.qubic_board import QubicBoard

        return QubicBoard(state)
