"""How much a search may do, and the way to stop it from another thread."""

import math
import time

from noughts.i18n import NoughtsError


class OutOfBudgetError(Exception):
    """The search stopped before it had an answer."""


class Budget:
    def __init__(self, seconds: float = math.inf, nodes: float = math.inf) -> None:
        if not seconds >= 0:  # also true of NaN
            raise NoughtsError(f"seconds must be 0 or more, not {seconds}")
        self._deadline = time.monotonic() + seconds
        self._most_nodes = nodes
        self._whole: Budget | None = None
        self._cancelled = False
        self.nodes = 0

    @property
    def seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    @property
    def nodes_left(self) -> float:
        return max(0, self._most_nodes - self.nodes)

    @property
    def cancelled(self) -> bool:
        return self._cancelled or bool(self._whole and self._whole.cancelled)

    @property
    def limited(self) -> bool:
        return min(self._deadline, self._most_nodes) < math.inf

    @property
    def spent(self) -> bool:
        return self.cancelled or not (self.seconds_left and self.nodes_left)

    def cancel(self) -> None:
        self._cancelled = True

    def part(
        self, share: float = 1, seconds: float = math.inf, nodes: float = math.inf
    ) -> "Budget":
        """A share of what is left, within further limits. What it spends, this spends too."""
        part = Budget(min(seconds, self.seconds_left * share), min(nodes, self.nodes_left * share))
        part._whole = self
        return part

    def renewed(self, seconds: float) -> "Budget":
        """With a deadline of its own, but cancelled together with this one."""
        renewed = Budget(seconds)
        renewed._whole = self
        return renewed

    def spend(self, nodes: int) -> None:
        """Count work done, and raise OutOfBudgetError if no more may be."""
        budget: Budget | None = self
        while budget:
            budget.nodes += nodes
            budget = budget._whole
        if self.nodes > self._most_nodes or time.monotonic() > self._deadline or self.cancelled:
            raise OutOfBudgetError
