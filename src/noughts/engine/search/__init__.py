"""Searches. They prune and estimate, so a winning score is not a proof.

A variant's `Search` scores one move at one depth. `iterative_deepening` drives any of them.
"""

from noughts.engine.search.analysis import Analysis, AnalysisOptions, Candidate, chance_of
from noughts.engine.search.iterative_deepening import Search, best_move, deepen

__all__ = ["Analysis", "AnalysisOptions", "Candidate", "Search", "best_move", "chance_of", "deepen"]
