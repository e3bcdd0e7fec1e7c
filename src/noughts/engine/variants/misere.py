"""The engine for misère, in which a line loses."""

from noughts.engine.budget import Budget
from noughts.engine.node_counter import COMPILED
from noughts.engine.search import Search
from noughts.engine.solver import Prover
from noughts.engine.solver.line_prover import LineProver
from noughts.engine.variants.generic import INTERPRETED_SPEED, Engine, Speed
from noughts.rules import Game, State


class MisereEngine(Engine):
    shortlist_length = 12

    def search(self, state: State, budget: Budget, *, quiescence: bool) -> Search:
        from noughts.engine.search.misere import MisereSearch

        return MisereSearch(state, budget)

    def speed(self, game: Game) -> Speed:
        """Its search is never compiled."""
        return Speed(analysis=70_000, proofs=1_500_000 if COMPILED else INTERPRETED_SPEED.proofs)

    def prover(self, state: State, budget: Budget) -> Prover:
        return LineProver(state, budget, misere=True)
