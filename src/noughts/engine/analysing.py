"""Runs a game's strongest search, for level 4 and the coach."""

from collections import deque
from collections.abc import Iterator

from noughts.engine.budget import Budget
from noughts.engine.registry import engine_for
from noughts.engine.search import Analysis, AnalysisOptions, Candidate
from noughts.rules import State

_BEST_MOVE_ONLY = AnalysisOptions()


def analyse(
    state: State, budget: Budget, options: AnalysisOptions = _BEST_MOVE_ONLY
) -> Iterator[Analysis]:
    """Ever deeper analyses of an unfinished position. There is one even with no budget."""
    return engine_for(state.game).analyse(state, budget, options)


def best_candidate(
    state: State, budget: Budget, options: AnalysisOptions = _BEST_MOVE_ONLY
) -> Candidate:
    """The best move of the deepest analysis that the budget allows."""
    return deque(analyse(state, budget, options), maxlen=1).pop().best
