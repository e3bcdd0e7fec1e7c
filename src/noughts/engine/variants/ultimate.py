"""The engine for Ultimate."""

from noughts.engine.budget import Budget
from noughts.engine.search import Search
from noughts.engine.solver import Proofs
from noughts.engine.variants.generic import Engine
from noughts.rules import State


class UltimateEngine(Engine):
    def search(self, state: State, budget: Budget, *, quiescence: bool) -> Search:
        from noughts.engine.search.ultimate import UltimateSearch

        return UltimateSearch(state, budget, exhaustive=False)

    def proofs(self, state: State, budget: Budget) -> Proofs:
        from noughts.engine.solver.ultimate_proofs import UltimateProofs

        return UltimateProofs(state, budget)
