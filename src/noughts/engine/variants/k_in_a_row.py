"""The engines for games in which any free cell may be played and a line wins."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING

from noughts.engine.budget import Budget
from noughts.engine.node_counter import COMPILED
from noughts.engine.search import Analysis, AnalysisOptions, Search, deepen
from noughts.engine.solver import Proofs, Prover
from noughts.engine.solver.endgame_prover import MOST_ENDGAME_CELLS, EndgameProver
from noughts.engine.solver.line_prover import MOST_BITBOARD_CELLS, LineProver
from noughts.engine.table_size import table_index_bits
from noughts.engine.variants.generic import INTERPRETED_SPEED, Engine, Speed
from noughts.rules import SIDES, Game, State

if TYPE_CHECKING:
    from noughts.engine.evaluation.pattern_board import PatternBoard
    from noughts.engine.solver.proof_numbers.proof import ProofNumberProof
    from noughts.engine.transposition_table import TranspositionTable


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
        from noughts.engine.transposition_table import TranspositionTable

        table = TranspositionTable(table_index_bits(budget))
        return KInARowSearch(self.pattern_board(state), budget, table, quiescence=quiescence)

    def analyse(self, state: State, budget: Budget, options: AnalysisOptions) -> Iterator[Analysis]:
        from noughts.engine.kept_table import table_for
        from noughts.engine.search.threads import with_helper_threads

        table = table_for(state.game, budget)
        return with_helper_threads(
            lambda own_budget, own_options: self.analyse_on_one_thread(
                state, own_budget, own_options, table.shared()
            ),
            budget,
            options,
        )

    def analyse_on_one_thread(
        self, state: State, budget: Budget, options: AnalysisOptions, table: TranspositionTable
    ) -> Iterator[Analysis]:
        from noughts.engine.search.k_in_a_row import KInARowSearch

        search = KInARowSearch(self.pattern_board(state), budget, table, quiescence=True)
        return deepen(search, options, self.greatest_depth(state))

    def speed(self, game: Game) -> Speed:
        return Speed(analysis=500_000, proofs=1_500_000) if COMPILED else INTERPRETED_SPEED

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


class QubicEngine(LineEngine):
    def pattern_board(self, state: State) -> PatternBoard:
        from noughts.engine.evaluation.qubic_board import QubicBoard

        return QubicBoard(state)
