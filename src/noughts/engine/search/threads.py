"""Searches one position on several threads, by the method known as Lazy SMP.

Helper threads run the same deepening as the main one, and their results are not read. They share
its transposition table, so it finds much of its work already done.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator

from noughts.engine.budget import Budget
from noughts.engine.node_counter import COMPILED
from noughts.engine.search.analysis import Analysis


def with_helper_threads(
    analyses: Callable[[Budget], Iterator[Analysis]], budget: Budget
) -> Iterator[Analysis]:
    """`analyses` starts a search of its own for each thread.

    A repeatable search has no helpers. Nor has an interpreted one, whose threads would take turns.
    """
    helper_count = budget.threads - 1 if COMPILED and not budget.repeatable else 0
    helpers_budget = budget.part()
    helpers = [
        threading.Thread(target=lambda: deque(analyses(helpers_budget), maxlen=0), daemon=True)
        for _ in range(helper_count)
    ]
    for helper in helpers:
        helper.start()
    try:
        yield from analyses(budget)
    finally:
        helpers_budget.cancel()
        for helper in helpers:
            helper.join()
