"""Counts a search's nodes against its budget, without calling into Python at every node."""

import cython

from noughts.engine.budget import Budget

COMPILED: bool = cython.compiled

# The clock is read once in this many nodes, which is about a millisecond's work.
_BATCH_NODES = 2048 if COMPILED else 16


class NodeCounter:
    """It stops a search at the very node where the budget's nodes run out, compiled or not.

    Compiled code that has released the GIL cannot raise an exception. So a search returns as soon
    as it is `stopped`, and its caller then calls `raise_if_stopped`.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.stopped = False
        self.error: BaseException | None = None
        self.batch_size = 0
        self.left_in_batch = 0
        self._spend_batch()

    def count_node(self) -> bool:
        """Count a node, and return whether the search must stop."""
        self.left_in_batch -= 1
        if self.left_in_batch <= 0 and not self.stopped:
            self._spend_batch()
        return self.stopped

    def raise_if_stopped(self) -> None:
        """Bring the budget up to date, and raise whatever stopped the search, if something did."""
        if not self.stopped:
            self._spend_batch()
        if self.error is not None:
            raise self.error

    def _spend_batch(self) -> None:
        """This runs Python code, which also lets Ctrl-C be noticed."""
        try:
            self.budget.spend(self.batch_size - self.left_in_batch)
            self.batch_size = int(min(_BATCH_NODES, self.budget.nodes_left + 1))
        except BaseException as error:
            self.error = error
            self.stopped = True
        self.left_in_batch = self.batch_size
