"""The engine for Ultimate."""

from noughts.engine.budget import Budget
from noughts.engine.search import Search
from noughts.engine.solver import Proofs
from noughts.engine.table_size import table_index_bits
from noughts.engine.variants.generic import Engine
from noughts.rules import State


class UltimateEngine(Engine):
    def search(self, state: State, budget: Budget, *, quiescence: bool) -> Search:
        from noughts.engine.nested import NestedSearch

        return NestedSearch(state, budget, table_index_bits(budget), False)

    def proofs(self, state: State, budget: Budget) -> Proofs:
        from noughts.engine.solver.ultimate_proofs import UltimateProofs

        return UltimateProofs(state, budget)
