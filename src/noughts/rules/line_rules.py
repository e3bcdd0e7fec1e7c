# cython: boundscheck=True, wraparound=True, nonecheck=True
"""How a move is made in a game that a line ends. It is the part of `Game` that is compiled."""

from collections.abc import Iterable

from noughts.rules import masks
from noughts.rules.state import DRAW, WINS, Rules, Side, State, mask_of, other_side


class LineRules(Rules):
    """A move marks a free cell, and a completed line ends the game. A variant may override this."""

    def __init__(self, cell_names: Iterable[str], lines: Iterable[tuple[int, ...]]) -> None:
        super().__init__(cell_names)
        size = len(self.cell_names)
        # Compiled, `1 << cell` would be a C shift here, which overflows on a large board.
        self.cell_masks = tuple([mask_of([cell]) for cell in range(size)])
        """For each cell, a mask of it alone."""
        self.lines = tuple(lines)
        self.line_masks = tuple(map(mask_of, self.lines))
        self.lines_through: list[list[int]] = [[] for _ in range(size)]
        """For each cell, the index of every line that it is on."""
        for index, line in enumerate(self.lines):
            for cell in line:
                self.lines_through[cell].append(index)
        self.overline_masks = (0,) * len(self.lines)
        """For each line, the cells that would spoil it by making it too long."""

    def place(self, state: State, cell: int) -> State:
        mover, bit = state.turn, self.cell_masks[cell]
        x = state.x | bit if mover == "X" else state.x
        o = state.o | bit if mover == "O" else state.o
        marks = x if mover == "X" else o
        turn = other_side(mover)
        if completed_lines(self, marks, mover, self.lines_through[cell]):
            return State(state.game, x, o, turn, 0, WINS[self.winner_by_line_of(mover)], cell)
        free = state.legal_mask ^ bit
        return State(state.game, x, o, turn, free, None if free else DRAW, cell)

    def winner_by_line_of(self, side: Side) -> Side:
        """Who wins when `side` makes a line."""
        return side

    def overline_masks_of(self, side: Side) -> tuple[int, ...]:
        """`overline_masks` as they apply to one side."""
        return self.overline_masks


def completed_lines(
    rules: LineRules, marks: int, side: Side, candidates: Iterable[int]
) -> list[int]:
    """Of the lines with these indexes, those that the marks of `side` complete."""
    return [
        index
        for index in candidates
        if masks.contains(marks, rules.line_masks[index])
        and not marks & rules.overline_masks_of(side)[index]
    ]
