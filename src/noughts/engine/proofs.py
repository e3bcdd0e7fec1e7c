"""Proofs on boards that are too large to solve outright."""

from collections.abc import Iterator

from noughts.engine import terms
from noughts.engine.budget import Budget
from noughts.engine.nested import NestedSearch
from noughts.engine.search import field_of, memory_bits
from noughts.engine.threats import ThreatSearch
from noughts.rules import State


class Proofs:
    """About the moves of one unfinished position. Any method may raise OutOfBudgetError.

    True is always certain. False is certain in Ultimate, and elsewhere up to five plies.
    """

    def __init__(self, state: State, budget: Budget) -> None:
        self._free = state.game.size - state.mark_count
        self._nested: NestedSearch | None = None
        if state.game.free_placement:
            self._threats = ThreatSearch(field_of(state), budget, memory_bits(budget))
        else:
            self._nested = NestedSearch(state, budget, memory_bits(budget), True)
            panels = state.game.panel_states(state)
            cells = range(state.game.size)
            self._free = sum(
                panels[c // 9] in ("open", "closed") and not state.owner(c) for c in cells
            )

    def wins(self, cell: int, plies: int, quiet: int = 0) -> bool:
        """Whether a move wins within so many plies, itself included."""
        if self._nested is None:
            return self._threats.wins(cell, True, (plies - 1) // 2, quiet)
        bar = terms.WIN - plies
        return self._nested.value(cell, max(1, plies - 1), bar - 1, bar) >= bar

    def loses(self, cell: int, plies: int, quiet: int = 0) -> bool:
        if self._nested is None:
            return self._threats.wins(cell, False, plies // 2, quiet)
        bar = plies - terms.WIN
        return self._nested.value(cell, plies - 1, bar, bar + 1) <= bar

    def stages(self) -> Iterator[tuple[int, int]]:
        """Ever harder searches, each as an odd number of plies and of quiet moves allowed."""
        for plies in range(1, min(self._free, 2 * 40) + 1, 2):
            yield plies, 0
            if self._nested is None:
                yield from ((plies - 8 * n, n) for n in (1, 2, 3) if plies - 8 * n >= 5)

    @property
    def exhaustive(self) -> bool:
        """Whether a position with no win or loss at any stage is a draw."""
        return self._nested is not None
