"""Alpha-beta for misère, where the side with more safe cells left stands better."""

from noughts.engine import terms
from noughts.engine.budget import Budget
from noughts.rules import State, cells_in, other_side


class MisereSearch:
    """Plain Python: on these small boards the solver soon takes over."""

    def __init__(self, state: State, budget: Budget) -> None:
        self._game, self._budget, self._free = state.game, budget, state.legal_mask
        self._own, self._theirs = state.marks_of(state.turn), state.marks_of(other_side(state.turn))

    def moves(self) -> list[int]:
        safe = self._safe(self._own, self._free)
        return sorted(cells_in(safe or self._free), key=self._crowding)

    def impulses(self) -> list[int]:
        return sorted(cells_in(self._free), key=lambda cell: len(self._game.lines_through[cell]))

    def value(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        bit = 1 << cell
        if not self._safe(self._own, self._free) & bit:
            return 1 - terms.WIN
        return -self._search(self._theirs, self._own | bit, depth - 1, -beta, -alpha, 1)

    def _crowding(self, cell: int) -> int:
        masks = [self._game.line_masks[index] for index in self._game.lines_through[cell]]
        return sum(3 ** (mask & self._own).bit_count() for mask in masks if not mask & self._theirs)

    def _safe(self, own: int, free: int) -> int:
        for mask, flank in zip(self._game.line_masks, self._game.overline_masks, strict=True):
            need = mask & ~own
            if not need & (need - 1) and not own & flank:
                free &= ~need
        return free

    def _search(self, own: int, theirs: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        self._budget.spend(1)
        free = self._game.start.legal_mask ^ own ^ theirs
        safe = self._safe(own, free)
        if not safe:
            return ply + 1 - terms.WIN if free else 0
        if depth <= 0:
            return 80 * (safe.bit_count() - self._safe(theirs, free).bit_count())
        for cell in cells_in(safe):
            value = -self._search(theirs, own | 1 << cell, depth - 1, -beta, -alpha, ply + 1)
            alpha = max(alpha, value)
            if alpha >= beta:
                break
        return alpha
