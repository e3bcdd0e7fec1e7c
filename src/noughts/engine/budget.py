"""How much a search may do, and the way to stop it from another thread."""

import math
import time

from noughts.rules import NoughtsError


class OutOfBudgetError(Exception):
    """The search stopped before it had an answer."""


class Budget:
    def __init__(self, seconds: float = math.inf, nodes: float = math.inf) -> None:
        if not seconds >= 0:  # also true of NaN
            raise NoughtsError(f"seconds must be 0 or more, not {seconds}")
        self._deadline = time.monotonic() + seconds
        self._most_nodes = nodes
        self.nodes = 0
        self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True

    def spend(self, nodes: int) -> None:
        """Count work done, and raise OutOfBudgetError if no more may be."""
        self.nodes += nodes
        if self.cancelled or self.nodes > self._most_nodes or time.monotonic() > self._deadline:
            raise OutOfBudgetError
