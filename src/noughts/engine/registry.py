"""Finds the engine for a game's variant."""

from noughts.engine.budget import Budget
from noughts.engine.search import AnalysisOptions, Search
from noughts.engine.solver import Proofs, Solver
from noughts.engine.variants.flat import FlatEngine
from noughts.engine.variants.generic import Engine
from noughts.engine.variants.k_in_a_row import QubicEngine
from noughts.engine.variants.misere import MisereEngine
from noughts.engine.variants.renju import RenjuEngine
from noughts.engine.variants.ultimate import UltimateEngine
from noughts.engine.variants.vanishing import VanishingEngine
from noughts.rules import Game, State
from noughts.rules.variants.k_in_a_row import KInARow
from noughts.rules.variants.misere import Misere
from noughts.rules.variants.qubic import Qubic
from noughts.rules.variants.renju import Renju
from noughts.rules.variants.ultimate import Ultimate
from noughts.rules.variants.vanishing import Vanishing

ENGINES: dict[type[Game], Engine] = {
    KInARow: FlatEngine(),
    Misere: MisereEngine(),
    Qubic: QubicEngine(),
    Renju: RenjuEngine(),
    Ultimate: UltimateEngine(),
    Vanishing: VanishingEngine(),
}
"""By a game's exact class. A subclass has other rules, so it does not inherit an engine."""

_GENERIC_ENGINE = Engine()


def engine_for(game: Game) -> Engine:
    """The variant's own engine, or else one that uses only the rules."""
    return ENGINES.get(type(game), _GENERIC_ENGINE)


def solver_for(state: State, budget: Budget) -> Solver:
    """Exact answers about an unfinished position."""
    return engine_for(state.game).solver(state, budget)


def proofs_for(state: State, budget: Budget) -> Proofs:
    """Proofs of wins and losses in an unfinished position that may be too large to solve."""
    return engine_for(state.game).proofs(state, budget)


def search_for(state: State, budget: Budget, *, quiescence: bool = True) -> Search:
    """A search of an unfinished position. Without `quiescence`, it stops dead at its depth."""
    return engine_for(state.game).search(state, budget, quiescence=quiescence)


def warm_up(game: Game) -> None:
    """Build the tables that a game's first search would otherwise spend its time on."""
    next(engine_for(game).analyse(game.start, Budget(nodes=0), AnalysisOptions()))
