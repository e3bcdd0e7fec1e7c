"""The engine for Ultimate."""

from collections.abc import Iterator

from noughts.engine.budget import Budget
from noughts.engine.node_counter import COMPILED
from noughts.engine.search import Analysis, AnalysisOptions, Search
from noughts.engine.solver import Proofs
from noughts.engine.variants.generic import INTERPRETED_SPEED, Engine, Speed
from noughts.rules import Game, State


class UltimateEngine(Engine):
    def search(self, state: State, budget: Budget, *, quiescence: bool) -> Search:
        from noughts.engine.search.ultimate import UltimateSearch

        return UltimateSearch(state, budget, exhaustive=False)

    def analyse(self, state: State, budget: Budget, options: AnalysisOptions) -> Iterator[Analysis]:
        if not COMPILED:  # The interpreter is too slow for the network.
            yield from super().analyse(state, budget, options)
            return
        from noughts.engine.search.ultimate_analysis import analyse_by_tree_search
        from noughts.engine.search.ultimate_memory import network_and_tree

        with network_and_tree(state, budget) as (network, tree):
            yield from analyse_by_tree_search(state, budget, options, network, tree)

    def speed(self, game: Game) -> Speed:
        if not COMPILED:
            return INTERPRETED_SPEED
        from noughts.engine.evaluation.ultimate_network import HAS_VECTOR_PATH

        return Speed(analysis=400_000 if HAS_VECTOR_PATH else 50_000, proofs=3_000_000)

    def proofs(self, state: State, budget: Budget) -> Proofs:
        from noughts.engine.solver.ultimate_proofs import UltimateProofs

        return UltimateProofs(state, budget)
