"""Searches one position on several threads, which share a transposition table.

The results of helper threads are not read: the main thread finds their work in the table. The
first helper searches the best move alone, ever deeper, while the main thread tests the others. Any
further helpers repeat the main thread's whole search, as in Lazy SMP.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator

from noughts.engine.budget import Budget
from noughts.engine.node_counter import COMPILED
from noughts.engine.search.analysis import Analysis, AnalysisOptions

Analyses = Callable[[Budget, AnalysisOptions], Iterator[Analysis]]
"""Starts a search of its own, on the shared table."""

# Shallower searches run mostly in Python, where threads only get in each other's way.
_DEPTH_FOR_HELPERS = 4


class _Helper:
    def __init__(self, analyses: Analyses, budget: Budget, options: AnalysisOptions) -> None:
        self.budget = budget.part()
        self.thread = threading.Thread(
            target=lambda: deque(analyses(self.budget, options), maxlen=0), daemon=True
        )
        self.thread.start()


def with_helper_threads(
    analyses: Analyses, budget: Budget, options: AnalysisOptions
) -> Iterator[Analysis]:
    """A repeatable search has no helpers. Nor has an interpreted one, whose threads take turns."""
    if budget.threads == 1 or budget.repeatable or not COMPILED:
        yield from analyses(budget, options)
        return
    helpers: list[_Helper] = []
    followed_move = None
    try:
        for analysis in analyses(budget, options):
            best_move = analysis.best.cell
            is_new = analysis.depth >= _DEPTH_FOR_HELPERS and best_move != followed_move
            if is_new and not budget.spent:
                if helpers:
                    helpers[-1].budget.cancel()
                else:
                    helpers += [
                        _Helper(analyses, budget, options) for _ in range(budget.threads - 2)
                    ]
                helpers.append(_Helper(analyses, budget, AnalysisOptions(moves=[best_move])))
                followed_move = best_move
            yield analysis
    finally:
        for helper in helpers:
            helper.budget.cancel()
        for helper in helpers:
            helper.thread.join()
