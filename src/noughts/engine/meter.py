"""Counts a compiled search's nodes against its budget."""

import cython

from noughts.engine.budget import Budget

COMPILED: bool = cython.compiled


class Meter:
    """It stops at the very node where the budget's nodes run out, compiled or not."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.stopped = False
        self.error: BaseException | None = None
        self.granted = 0
        self.left = 0
        self._report()

    def tick(self) -> bool:
        """Count a node, and say whether to stop."""
        self.left -= 1
        if self.left <= 0 and not self.stopped:
            self._report()
        return self.stopped

    def settle(self) -> None:
        """Raises whatever stopped the search, if something did."""
        if not self.stopped:
            self._report()
        if self.error is not None:
            raise self.error

    def _report(self) -> None:
        """Runs Python code, which also gives Ctrl-C its chance to be noticed."""
        try:
            self.budget.spend(self.granted - self.left)
            self.granted = int(min(2048 if COMPILED else 16, self.budget.nodes_left + 1))
        except BaseException as error:  # C cannot unwind; `settle` raises it again
            self.error = error
            self.stopped = True
        self.left = self.granted
