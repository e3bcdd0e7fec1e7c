"""The engine for k in a row on a flat board. Where k is five, a network guides its analysis."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from noughts.engine import scores
from noughts.engine.budget import Budget
from noughts.engine.node_counter import COMPILED
from noughts.engine.search import Analysis, AnalysisOptions, deepen
from noughts.engine.variants.generic import Speed
from noughts.engine.variants.k_in_a_row import LineEngine
from noughts.rules import Game, State, cells_in

if TYPE_CHECKING:
    from noughts.engine.evaluation.flat_board import FlatBoard
    from noughts.engine.evaluation.line_network_weights import LineNetworkWeights
    from noughts.engine.search.network import NetworkSearch
    from noughts.engine.search.network_settings import NetworkSettings
    from noughts.engine.transposition_table import TranspositionTable

_MOST_CELLS_WITHOUT_BOOK = 49
_CENTRE_BONUS = 200
_NETWORK_LINE_LENGTH = 5
_SHORTEST_NETWORK_SIDE = 9  # The network has learned from no narrower board.


class FlatEngine(LineEngine):
    calibration = 1.0
    """The network's estimates are multiplied by this, so that the chances they state come true."""

    def pattern_board(self, state: State) -> FlatBoard:
        from noughts.engine.evaluation.flat_board import FlatBoard

        return FlatBoard(state)

    def analyse(self, state: State, budget: Budget, options: AnalysisOptions) -> Iterator[Analysis]:
        if self.book_moves(state) and not options.moves:
            options = _preferring_the_centre(state.game, options)
        return super().analyse(state, budget, options)

    def analyse_on_one_thread(
        self, state: State, budget: Budget, options: AnalysisOptions, table: TranspositionTable
    ) -> Iterator[Analysis]:
        if not _network_suits(state.game):
            return super().analyse_on_one_thread(state, budget, options, table)
        from noughts.engine.evaluation.line_network_weights import released_weights
        from noughts.engine.search.network_settings import NetworkSettings

        search = self.network_search(state, budget, table, released_weights(), NetworkSettings())
        analyses = deepen(search, options, self.greatest_depth(state), search.root_reduction)
        return map(self._calibrated, analyses)

    def _calibrated(self, analysis: Analysis) -> Analysis:
        candidates = (
            candidate._replace(score=round(candidate.score * self.calibration))
            if abs(candidate.score) < scores.DECIDED
            else candidate
            for candidate in analysis.candidates
        )
        return analysis._replace(candidates=tuple(candidates))

    def speed(self, game: Game) -> Speed:
        if not _network_suits(game):
            return super().speed(game)
        from noughts.engine.evaluation.line_network import HAS_VECTOR_PATH

        return super().speed(game)._replace(analysis=250_000 if HAS_VECTOR_PATH else 25_000)

    def network_search(
        self,
        state: State,
        budget: Budget,
        table: TranspositionTable,
        weights: LineNetworkWeights,
        settings: NetworkSettings,
        *,
        vectors: bool = True,
    ) -> NetworkSearch:
        """Without `vectors`, the network takes its scalar path on any processor."""
        from noughts.engine.evaluation.line_network import LineNetwork
        from noughts.engine.search.network import NetworkSearch

        board = self.pattern_board(state.game.start)
        network = LineNetwork(board, weights, self.network_heads(state.game), vectors=vectors)
        board.set_up(state)
        return NetworkSearch(board, network, budget, table, settings)

    def network_heads(self, game: Game) -> tuple[int, int]:
        """The network's heads for X and for O."""
        from noughts.engine.evaluation.line_network_weights import EXACT_FIVE, FREESTYLE

        head = EXACT_FIVE if game.exact else FREESTYLE
        return head, head

    def book_moves(self, state: State) -> list[int]:
        """A large board is opened in the centre, or beside it."""
        game = state.game
        if state.mark_count or game.size <= _MOST_CELLS_WITHOUT_BOOK:
            return []
        (centre,), width = cells_in(game.centres), game.layout.width
        return [centre + step for step in (0, 0, 0, -1, 1, -width, width)]


def _preferring_the_centre(game: Game, options: AnalysisOptions) -> AnalysisOptions:
    """For an empty board. The edges are beyond a search's horizon, so it cannot rank the moves."""
    (centre,), width = cells_in(game.centres), game.layout.width

    def bonus(cell: int) -> int:
        rows, columns = cell // width - centre // width, cell % width - centre % width
        return -_CENTRE_BONUS * (rows**2 + columns**2)

    moves = [cell for cell in range(game.size) if cell != options.excluded]
    return options._replace(
        moves=sorted(moves, key=bonus, reverse=True)[: options.top], noise=bonus
    )


def _network_suits(game: Game) -> bool:
    """Interpreted, the network is too slow to be of use."""
    shortest_side = min(game.layout.width, game.layout.height)
    return (
        COMPILED
        and game.line_length == _NETWORK_LINE_LENGTH
        and shortest_side >= _SHORTEST_NETWORK_SIDE
    )
