"""How much a search may do, and the way to stop it from another thread."""

from __future__ import annotations

import math
import os
import time

from noughts.i18n import Message, NoughtsError

MOST_THREADS = 8


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def threads_for_one_player() -> int:
    """For a search on a machine that serves nobody else. One core is left for the interface.

    More than two threads have not been measured.
    """
    return 2 if usable_cores() > 2 else 1


class OutOfBudgetError(Exception):
    """The search stopped before it had an answer."""


class Budget:
    """Limits on time, on nodes (positions visited) and on the memory for transposition tables.

    A budget with a `parent` counts its nodes there too, and is cancelled together with it.
    """

    def __init__(
        self,
        seconds: float = math.inf,
        nodes: float = math.inf,
        *,
        table_bytes: float = math.inf,
        threads: int = 1,
        parent: Budget | None = None,
    ) -> None:
        if not seconds >= 0:  # This is also true of NaN.
            raise NoughtsError(
                Message(
                    "seconds-negative", "seconds must be 0 or more, not {seconds}", seconds=seconds
                )
            )
        self._deadline = time.monotonic() + seconds
        self._most_nodes = nodes
        self._parent = parent
        self._cancelled = False
        self.table_bytes = table_bytes
        self.threads: int = parent.threads if parent else threads
        """How many threads one search may use. A budget with a parent has as many as that."""
        self.nodes = 0
        """The nodes spent so far."""

    @property
    def seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    @property
    def nodes_left(self) -> float:
        return max(0, self._most_nodes - self.nodes)

    @property
    def cancelled(self) -> bool:
        return self._cancelled or (self._parent is not None and self._parent.cancelled)

    @property
    def limited(self) -> bool:
        """Whether there is a limit on time or on nodes."""
        return min(self._deadline, self._most_nodes) < math.inf

    @property
    def repeatable(self) -> bool:
        """Whether it limits nodes. A search must then give the same answer every time."""
        return self._most_nodes < math.inf

    @property
    def spent(self) -> bool:
        return self.cancelled or not (self.seconds_left and self.nodes_left)

    def cancel(self) -> None:
        self._cancelled = True

    def part(self, share: float = 1, seconds: float = math.inf, nodes: float = math.inf) -> Budget:
        """A share of what is left, within further limits. What it spends, this spends too."""
        return Budget(
            min(seconds, self.seconds_left * share),
            min(nodes, self.nodes_left * share),
            table_bytes=self.table_bytes,
            parent=self,
        )

    def renewed(self, seconds: float) -> Budget:
        """A budget with a deadline of its own, which is cancelled together with this one."""
        return Budget(seconds, table_bytes=self.table_bytes, parent=self)

    def untimed(self) -> Budget:
        """What is left of this budget, without its deadline."""
        return Budget(nodes=self.nodes_left, table_bytes=self.table_bytes, parent=self)

    def unlimited(self, table_bytes: float = math.inf) -> Budget:
        """A budget with no limit on time or nodes, which is cancelled together with this one."""
        return Budget(table_bytes=min(table_bytes, self.table_bytes), parent=self)

    def spend(self, nodes: int) -> None:
        """Count work that has been done, and raise OutOfBudgetError if no more is allowed."""
        self._count(nodes)
        if self.nodes > self._most_nodes or time.monotonic() > self._deadline or self.cancelled:
            raise OutOfBudgetError

    def _count(self, nodes: int) -> None:
        self.nodes += nodes
        if self._parent is not None:
            self._parent._count(nodes)
