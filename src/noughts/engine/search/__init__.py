"""Alpha-beta searches. They prune and estimate, so a winning score is not a proof.

Each variant's `Search` scores one move at one depth. `iterative_deepening` drives any of them.
"""

from noughts.engine.search.iterative_deepening import Search, best_move, chance_of, scores_by_depth

__all__ = ["Search", "best_move", "chance_of", "scores_by_depth"]
