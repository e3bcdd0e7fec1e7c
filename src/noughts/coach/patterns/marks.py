"""The board as one side sees it, whoever is to move."""

from functools import lru_cache
from typing import NamedTuple, Self

from noughts.rules import Foul, Game, Side, State, cells_in, other_side

_MOST_CELLS_LACKING = 3


class Marks(NamedTuple):
    """It has no turn, so it can answer what a side would do with two moves in a row."""

    game: Game
    side: Side
    own: int
    theirs: int

    @classmethod
    def of(cls, state: State, side: Side | None = None) -> Self:
        """The marks of `side`, which by default is the side to move."""
        side = side or state.turn
        return cls(state.game, side, state.marks_of(side), state.marks_of(other_side(side)))

    @property
    def opponent(self) -> "Marks":
        return Marks(self.game, other_side(self.side), self.theirs, self.own)

    def with_move(self, cell: int) -> "Marks":
        return Marks(self.game, self.side, self.own | 1 << cell, self.theirs)

    def with_reply(self, cell: int) -> "Marks":
        """The same side's marks after the opponent has played on a cell."""
        return Marks(self.game, self.side, self.own, self.theirs | 1 << cell)

    def foul(self, cell: int) -> Foul | None:
        """The rule that this side would break by playing on a free cell, if any."""
        x, o = (self.own, self.theirs) if self.side == "X" else (self.theirs, self.own)
        # The turn has no bearing on a foul, and with O to move no forbidden cells are looked for.
        return self.game.foul(self.game.open_state(x, o, "O"), self.side, cell)

    def lines_lacking(self, count: int) -> dict[int, int]:
        """By index, the lines that `count` more marks would complete, with a mask of those cells.

        `count` is at most three.
        """
        lines = _nearly_made_lines(self)
        return {index: gaps for index, gaps in lines.items() if gaps.bit_count() == count}

    def lines_lacking_through(self, cell: int, count: int) -> dict[int, int]:
        """Those of `lines_lacking(count)` that pass through a cell."""
        game, side, own, theirs = self
        masks, overlines = game.line_masks, game.overline_masks_of(side)
        marks = game.line_length - count
        return {
            index: masks[index] & ~own
            for index in game.lines_through[cell]
            if (masks[index] & own).bit_count() == marks
            and not masks[index] & theirs
            and not overlines[index] & own
        }

    @property
    def winning_cells(self) -> list[int]:
        """The cells on which one more mark completes a line."""
        return cells_in(sum(set(self.lines_lacking(1).values())))


@lru_cache(maxsize=64)
def _nearly_made_lines(marks: Marks) -> dict[int, int]:
    game, side, own, theirs = marks
    overlines, least = game.overline_masks_of(side), game.line_length - _MOST_CELLS_LACKING
    return {
        index: mask & ~own
        for index, mask in enumerate(game.line_masks)
        if (mask & own).bit_count() >= least and not mask & theirs and not overlines[index] & own
    }
