"""Variants that register no engine, coach or tactics."""

from dataclasses import replace

from noughts.rules import other_side
from noughts.rules.variants.k_in_a_row import KInARow


class Gravity(KInARow):
    """A mark falls to the lowest free cell of its column, as in Connect Four."""

    def __init__(self, width, height, line_length):
        super().__init__(width, height, line_length, exact=False)
        self.key = f"{self.key}{type(self).__name__.lower()}"

    def open_state(self, x, o, turn):
        return self._with_supported_moves(super().open_state(x, o, turn))

    def place(self, state, cell):
        any_cell = replace(state, legal_mask=self.board_mask & ~(state.x | state.o))
        return self._with_supported_moves(super().place(any_cell, cell))

    def _with_supported_moves(self, state):
        floor = ((1 << self.width) - 1) << self.size
        return replace(
            state, legal_mask=state.legal_mask & (state.x | state.o | floor) >> self.width
        )


class LosingGravity(Gravity):
    """A line loses, so games end on the loser's move."""

    def winner_by_line_of(self, side):
        return other_side(side)
