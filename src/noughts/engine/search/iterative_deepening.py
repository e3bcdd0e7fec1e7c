"""Searches the moves of a position at growing depths, until the budget runs out."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Protocol

from noughts.engine import scores
from noughts.engine.budget import OutOfBudgetError

_MOST_ROOT_MOVES = 40  # Later ones are searched only if all of these lose.

# The aspiration window reaches this far either side of the last score, plus a part of that score.
_ASPIRATION_MARGIN = 40
_ASPIRATION_SCORE_DIVISOR = 8

# Late move reductions: from this depth, a move loses a ply for each of these ranks that it is past.
_REDUCTION_DEPTH = 4
_REDUCTION_RANKS = (2, 7, 15)

SCORE_PER_LOG_ODDS = 200
_CERTAIN_SCORE = 2000


class Search(Protocol):
    """Scores the moves of one unfinished position."""

    def moves(self) -> list[int]:
        """The moves worth searching, the most promising first."""

    def moves_by_attack(self) -> list[int]:
        """Every move, as someone would rank them who ignored the opponent's threats."""

    def score_move(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        """A move's score for the mover. Outside `alpha` to `beta` it is only a bound.

        `depth` is in plies, and includes the move. It may raise OutOfBudgetError.
        """


def best_move(
    search: Search,
    moves: Sequence[int],
    max_depth: int = scores.MAX_PLY,
    noise: Callable[[int], int] = lambda cell: 0,
) -> tuple[int, int]:
    """The best of some moves, and its score, as far as the budget lets the search look.

    `noise` gives each move a bonus that is added to its estimate, to make play vary.
    """
    root = _RootSearch(search, moves, noise)
    with suppress(OutOfBudgetError):
        for depth in range(1, max_depth + 1):
            root.search_to(depth)
            if scores.WIN - abs(root.score) <= depth:  # The end of the game is within this depth.
                break
    return root.moves[0], root.score


def scores_by_depth(
    search: Search, moves: Sequence[int], max_depth: int
) -> Iterator[dict[int, int]]:
    """Every move's score, at one depth after another until the budget runs out."""
    with suppress(OutOfBudgetError):
        for depth in range(1, max_depth + 1):
            yield {cell: search.score_move(cell, depth, -scores.WIN, scores.WIN) for cell in moves}


def chance_of(score: int) -> float:
    """A score as the share of the points to expect."""
    clamped = max(-_CERTAIN_SCORE, min(_CERTAIN_SCORE, score))
    return 1 / (1 + math.exp(-clamped / SCORE_PER_LOG_ODDS))


class _RootSearch:
    """Principal variation search at the root. Whenever it is stopped, its best move is first."""

    def __init__(self, search: Search, moves: Sequence[int], noise: Callable[[int], int]) -> None:
        self._search = search
        self._bonuses = {cell: noise(cell) for cell in moves}
        self.moves = list(moves)
        self.score = 0
        """The best score so far, without its bonus."""

    def search_to(self, depth: int) -> None:
        alpha = -scores.WIN
        for rank, cell in enumerate(list(self.moves)):
            if rank >= _MOST_ROOT_MOVES and alpha > -scores.DECIDED:
                break
            if rank == 0:
                self.score = self._aspiration_search(cell, depth)
            else:
                bound = alpha - self._bonus(cell, alpha)
                if not self._passes_null_window(cell, rank, depth, bound):
                    continue
                # The move goes first now, in case the budget runs out during the full search.
                self.moves.insert(0, self.moves.pop(self.moves.index(cell)))
                score = self._search.score_move(cell, depth, bound, scores.WIN)
                if score <= bound:
                    self.moves.insert(1, self.moves.pop(0))
                    continue
                self.score = score
            alpha = self.score + self._bonus(cell, self.score)

    def _bonus(self, cell: int, score: int) -> int:
        """Noise applies to estimates, and never to a win or a loss."""
        return self._bonuses[cell] if abs(score) < scores.DECIDED else 0

    def _aspiration_search(self, cell: int, depth: int) -> int:
        """Search in a narrow window round the last score, and again in full if that fails."""
        margin = _ASPIRATION_MARGIN + abs(self.score) // _ASPIRATION_SCORE_DIVISOR
        score = self._search.score_move(cell, depth, self.score - margin, self.score + margin)
        if abs(score - self.score) < margin:
            return score
        return self._search.score_move(cell, depth, -scores.WIN, scores.WIN)

    def _passes_null_window(self, cell: int, rank: int, depth: int, bound: int) -> bool:
        """Whether a move scores above `bound`. A late move has to do so at a lower depth first."""
        if depth >= _REDUCTION_DEPTH:
            reduction = len([late for late in _REDUCTION_RANKS if rank > late])
            if (
                reduction
                and self._search.score_move(cell, depth - reduction, bound, bound + 1) <= bound
            ):
                return False
        return self._search.score_move(cell, depth, bound, bound + 1) > bound
