"""Looks for a proof that either side wins, and reads the main line from it."""

from noughts.engine.budget import Budget
from noughts.engine.solver.proof_numbers.search import HOPELESS, PROVEN, ProofNumberSearch
from noughts.rules import SIDES, Side, State, other_side

_FIRST_THRESHOLD = 50
_THRESHOLD_GROWTH = 1.5


class ProofNumberProof:
    def __init__(self, state: State, search: ProofNumberSearch, budget: Budget) -> None:
        """`search` is of `state`, and spends `budget`."""
        self._state, self._search, self._budget = state, search, budget

    def find_winner(self) -> Side | None:
        """The side that wins, or None if both attacks are hopeless. It may raise OutOfBudgetError.

        The two attacks take turns. One that has a larger proof number gets less of the work.
        """
        mover = self._state.turn
        numbers = dict.fromkeys((mover, other_side(mover)), _FIRST_THRESHOLD)
        nodes_spent = dict.fromkeys(numbers, 1)
        while numbers:
            side = min(numbers, key=lambda side: numbers[side] ** 2 * nodes_spent[side])
            threshold = min(HOPELESS, int(numbers[side] * _THRESHOLD_GROWTH))
            nodes_before = self._budget.nodes
            numbers[side] = self._search.proof_number(SIDES.index(side), threshold)
            nodes_spent[side] += self._budget.nodes - nodes_before
            if numbers[side] == PROVEN:
                return side
            if numbers[side] == HOPELESS:
                del numbers[side]
        return None

    def continuation(self, path: list[int]) -> list[int]:
        """Once a winner is found, the proof's next moves after the moves in `path`.

        The winner's moves in `path` are the proof's own, and the loser's may be any.
        """
        return self._search.continuation(path, self._budget.unlimited())

    def main_line(self) -> list[int]:
        """Once a winner is found, both sides' moves up to the end of the game."""
        state, line = self._state, list[int]()
        while not state.outcome:
            if not (moves := self.continuation(line)):
                return []
            state = state.states_along(moves)[-1]
            line += moves
        return line
