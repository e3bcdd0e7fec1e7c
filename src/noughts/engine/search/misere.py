"""Alpha-beta for misère, where the side with more safe cells left stands better.

A cell is safe for a side if playing there does not complete a line. This module is not compiled,
because misère boards are small enough for the solver to take over after a few moves.
"""

from noughts.engine import scores
from noughts.engine.budget import Budget
from noughts.rules import State, cells_in, other_side

_SCORE_PER_SAFE_CELL = 80
_DANGER_PER_MARK = 3  # Each own mark on a line multiplies the danger of adding another by this.


class MisereSearch:
    def __init__(self, state: State, budget: Budget) -> None:
        self._game, self._budget, self._free = state.game, budget, state.legal_mask
        self._own, self._theirs = state.marks_of(state.turn), state.marks_of(other_side(state.turn))

    def moves(self) -> list[int]:
        safe = self._safe_cells(self._own, self._free)
        return sorted(cells_in(safe or self._free), key=self._danger)

    def moves_by_attack(self) -> list[int]:
        """The cells that are on the fewest lines come first."""
        return sorted(cells_in(self._free), key=lambda cell: len(self._game.lines_through[cell]))

    def score_move(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        bit = 1 << cell
        if not self._safe_cells(self._own, self._free) & bit:
            return 1 - scores.WIN
        return -self._search(self._theirs, self._own | bit, depth - 1, -beta, -alpha, 1)

    def line_after(self, cell: int) -> list[int]:
        """It has no transposition table, so it remembers no line."""
        return []

    def _danger(self, cell: int) -> int:
        """How much a move would add to the lines that the mover could still be made to finish."""
        lines = [self._game.line_masks[index] for index in self._game.lines_through[cell]]
        live_lines = [line for line in lines if not line & self._theirs]
        return sum(_DANGER_PER_MARK ** (line & self._own).bit_count() for line in live_lines)

    def _safe_cells(self, own: int, free: int) -> int:
        for line, overline in zip(self._game.line_masks, self._game.overline_masks, strict=True):
            missing = line & ~own
            if missing.bit_count() == 1 and not own & overline:
                free &= ~missing
        return free

    def _search(self, own: int, theirs: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """The score for the side with the marks `own`, which is to move."""
        self._budget.spend(1)
        free = self._game.board_mask ^ own ^ theirs
        safe = self._safe_cells(own, free)
        if not safe:
            return ply + 1 - scores.WIN if free else 0
        if depth <= 0:
            lead = safe.bit_count() - self._safe_cells(theirs, free).bit_count()
            return _SCORE_PER_SAFE_CELL * lead
        for cell in cells_in(safe):
            score = -self._search(theirs, own | 1 << cell, depth - 1, -beta, -alpha, ply + 1)
            alpha = max(alpha, score)
            if alpha >= beta:
                break
        return alpha
