"""The engine for misère, in which a line loses."""

from noughts.engine.budget import Budget
from noughts.engine.search import Search
from noughts.engine.solver import Prover
from noughts.engine.solver.line_prover import LineProver
from noughts.engine.variants.generic import Engine
from noughts.rules import State


class MisereEngine(Engine):
    shortlist_length = 12

    def search(self, state: State, budget: Budget, *, quiescence: bool) -> Search:
        from noughts.engine.search.misere import MisereSearch

        return MisereSearch(state, budget)

    def prover(self, state: State, budget: Budget) -> Prover:
        return LineProver(state, budget, misere=True)
