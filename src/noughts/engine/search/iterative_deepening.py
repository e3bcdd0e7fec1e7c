"""Searches the moves of a position at growing depths, until the budget runs out."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from noughts.engine import scores
from noughts.engine.budget import OutOfBudgetError
from noughts.engine.search.analysis import Analysis, AnalysisOptions, Candidate, no_noise

_MOST_ROOT_MOVES = 40

# The aspiration window reaches this far either side of the last score, plus a part of that score.
_ASPIRATION_MARGIN = 40
_ASPIRATION_SCORE_DIVISOR = 8

# Late move reductions: from this depth, a move loses a ply for each of these ranks that it is past.
_REDUCTION_DEPTH = 4
_REDUCTION_RANKS = (2, 7, 15)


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

    def line_after(self, cell: int) -> list[int]:
        """The best play after a move that has been scored, as far as the search remembers it."""


RootReduction = Callable[[int, int, int], int]
"""Given a late move, its rank and the depth, by how many plies its first search is shortened.

A move whose reduction is the whole depth is searched only if all the moves before it lose.
"""


def reduction_by_rank(cell: int, rank: int, depth: int) -> int:
    if rank >= _MOST_ROOT_MOVES:
        return depth
    return len([late for late in _REDUCTION_RANKS if rank > late and depth >= _REDUCTION_DEPTH])


def deepen(
    search: Search,
    options: AnalysisOptions,
    max_depth: int,
    reduction: RootReduction = reduction_by_rank,
) -> Iterator[Analysis]:
    """An analysis at each depth. When the budget runs out, a last one has all that was found."""
    root = _RootSearch(search, options, reduction)
    for depth in range(1, max_depth + 1):
        try:
            root.search_to(depth)
        except OutOfBudgetError:
            yield root.analysis(depth - 1)
            return
        yield root.analysis(depth)
        if root.sees_the_end(depth):
            return


def best_move(
    search: Search,
    moves: Sequence[int],
    max_depth: int = scores.MAX_PLY,
    noise: Callable[[int], int] = no_noise,
) -> tuple[int, int]:
    """The best of some moves, and its score, as far as the budget lets the search look."""
    *_, last = deepen(search, AnalysisOptions(moves=moves, noise=noise), max_depth)
    return last.best.cell, last.best.score


def _root_moves(search: Search, options: AnalysisOptions) -> list[int]:
    def allowed(moves: Sequence[int]) -> list[int]:
        return [cell for cell in moves if cell != options.excluded]

    return allowed(options.moves or search.moves()) or allowed(search.moves_by_attack())


class _RootSearch:
    """Principal variation search at the root. Whenever it is stopped, its best moves are first."""

    def __init__(self, search: Search, options: AnalysisOptions, reduction: RootReduction) -> None:
        self._search, self._reduction = search, reduction
        self._moves = _root_moves(search, options)
        self._top = options.top
        self._bonuses = {cell: options.noise(cell) for cell in self._moves}
        self._scores: dict[int, int] = {}
        """The latest score of each move that has been among the top ones, without its bonus."""

    def analysis(self, depth: int) -> Analysis:
        scored = [cell for cell in self._moves[: self._top] if cell in self._scores]
        candidates = [
            Candidate((cell, *self._search.line_after(cell)), self._scores[cell])
            for cell in sorted(scored, key=self._score_with_bonus, reverse=True)
        ]
        return Analysis(tuple(candidates or [Candidate((self._moves[0],), 0)]), depth)

    def sees_the_end(self, depth: int) -> bool:
        """Whether the game ends within this depth after each of the top moves."""
        top_moves = self._moves[: self._top]
        return all(scores.WIN - abs(self._scores[cell]) <= depth for cell in top_moves)

    def search_to(self, depth: int) -> None:
        for cell in self._moves[: self._top]:
            self._scores[cell] = self._aspiration_search(cell, depth)
        self._sort_top_moves()
        for rank, cell in enumerate(self._moves[self._top :], start=1):
            alpha = self._score_with_bonus(self._moves[self._top - 1])
            reduction = self._reduction(cell, rank, depth)
            if reduction >= depth:
                if alpha > -scores.DECIDED:
                    continue
                reduction = 0
            bound = alpha - self._bonus(cell, alpha)
            if self._passes_null_window(cell, depth, reduction, bound):
                self._search_challenger(cell, depth, bound)

    def _search_challenger(self, cell: int, depth: int, bound: int) -> None:
        """Search in full a move that seems to beat the last of the top moves."""
        last = self._top - 1
        # It takes that place now, in case the budget runs out during the search.
        self._scores[cell] = self._scores[self._moves[last]]
        self._moves.insert(last, self._moves.pop(self._moves.index(cell)))
        score = self._search.score_move(cell, depth, bound, scores.WIN)
        if score <= bound:
            self._moves.insert(last + 1, self._moves.pop(last))
        else:
            self._scores[cell] = score
            self._sort_top_moves()

    def _sort_top_moves(self) -> None:
        top_moves = self._moves[: self._top]
        self._moves[: self._top] = sorted(top_moves, key=self._score_with_bonus, reverse=True)

    def _score_with_bonus(self, cell: int) -> int:
        return self._scores[cell] + self._bonus(cell, self._scores[cell])

    def _bonus(self, cell: int, score: int) -> int:
        """Noise applies to estimates, and never to a win or a loss."""
        return self._bonuses[cell] if abs(score) < scores.DECIDED else 0

    def _aspiration_search(self, cell: int, depth: int) -> int:
        """Search in a narrow window round the last score, and again in full if that fails."""
        expected = self._scores.get(cell, 0)
        margin = _ASPIRATION_MARGIN + abs(expected) // _ASPIRATION_SCORE_DIVISOR
        score = self._search.score_move(cell, depth, expected - margin, expected + margin)
        if abs(score - expected) < margin:
            return score
        return self._search.score_move(cell, depth, -scores.WIN, scores.WIN)

    def _passes_null_window(self, cell: int, depth: int, reduction: int, bound: int) -> bool:
        """Whether a move scores above `bound`. A reduced move has to do so at its depth first."""
        if (
            reduction
            and self._search.score_move(cell, depth - reduction, bound, bound + 1) <= bound
        ):
            return False
        return self._search.score_move(cell, depth, bound, bound + 1) > bound
