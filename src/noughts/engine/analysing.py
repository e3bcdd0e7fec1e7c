"""Runs a game's strongest search, for level 4 and the coach."""

from collections import deque
from collections.abc import Iterator

from noughts.engine.budget import Budget
from noughts.engine.registry import engine_for
from noughts.engine.search import Analysis, AnalysisOptions, Candidate
from noughts.rules import State

_BEST_MOVE_ONLY = AnalysisOptions()
_NODES_FOR_A_GLANCE = 300


def analyse(
    state: State, budget: Budget, options: AnalysisOptions = _BEST_MOVE_ONLY
) -> Iterator[Analysis]:
    """Ever deeper analyses of an unfinished position. There is one even with no budget."""
    return engine_for(state.game).analyse(state, budget, options)


def best_candidate(
    state: State, budget: Budget, options: AnalysisOptions = _BEST_MOVE_ONLY
) -> Candidate:
    """The best move of the deepest analysis that the budget allows.

    Its score always comes from a search: if the budget is too short for one, it is overdrawn.
    """
    analysis = deque(analyse(state, budget, options), maxlen=1).pop()
    if analysis.depth == 0:
        glance = budget.unlimited().part(nodes=_NODES_FOR_A_GLANCE)
        analysis = deque(analyse(state, glance, options), maxlen=1).pop()
    return analysis.best
