"""The engine for the vanishing game, which is solved whole the first time that it is needed."""

from noughts.engine.budget import Budget
from noughts.engine.solver import Prover
from noughts.engine.variants.generic import Engine
from noughts.rules import State


class VanishingEngine(Engine):
    def prover(self, state: State, budget: Budget) -> Prover:
        from noughts.engine.solver.retrograde import RetrogradeProver

        return RetrogradeProver(state)

    def most_plies_left(self, state: State) -> int:
        from noughts.engine.solver.retrograde import RetrogradeProver

        return RetrogradeProver(state).longest_win + 1
