"""Alpha-beta for any variant. It knows nothing but the rules."""

from collections import Counter

from noughts.engine import scores
from noughts.engine.budget import Budget
from noughts.rules import State


class GenericSearch:
    """It has no evaluation: an unfinished position at the horizon counts as even.

    Moves are ordered by the history heuristic.
    """

    def __init__(self, state: State, budget: Budget) -> None:
        self._state, self._budget = state, budget
        self._history = Counter[int]()
        """For each cell, a weighted count of the cut-offs that playing there has caused."""

    def moves(self) -> list[int]:
        """Moves that win at once come first, and moves that lose at once come last."""
        state = self._state
        return sorted(state.legal_moves, key=lambda cell: _score(state.after(cell), 1))

    def moves_by_attack(self) -> list[int]:
        return self.moves()

    def score_move(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        return -self._search(self._state.after(cell), depth - 1, -beta, -alpha, 1)

    def line_after(self, cell: int) -> list[int]:
        """It has no transposition table, so it remembers no line."""
        return []

    def _search(self, state: State, depth: int, alpha: int, beta: int, ply: int) -> int:
        self._budget.spend(1)
        if state.outcome or depth <= 0:
            return _score(state, ply)
        for cell in sorted(state.legal_moves, key=self._history.__getitem__, reverse=True):
            alpha = max(alpha, -self._search(state.after(cell), depth - 1, -beta, -alpha, ply + 1))
            if alpha >= beta:
                self._history[cell] += depth * depth
                break
        return alpha


def _score(state: State, ply: int) -> int:
    """For the side to move, in a position that is `ply` moves from the root."""
    if state.outcome is None or state.outcome.winner is None:
        return 0
    return scores.WIN - ply if state.outcome.winner == state.turn else ply - scores.WIN
