# cython: infer_types=True
"""The pattern board for Qubic. Its squares are the game's own cells."""

from array import array

from noughts.engine.evaluation.pattern_board import PatternBoard
from noughts.engine.evaluation.patterns import qubic_pattern_tables
from noughts.engine.move_stack import MoveStack
from noughts.rules import State


class QubicBoard(PatternBoard):
    def __init__(self, state: State) -> None:
        game = state.game
        PatternBoard.__init__(self, range(game.size), game.size, qubic_pattern_tables())
        # From `4 * line`: the line's four squares.
        self.line_squares = array("i", [cell for line in game.lines for cell in line])
        # From `8 * square`: the square's four or seven lines, and then -1.
        padded = [lines + [-1] * (8 - len(lines)) for lines in game.lines_through]
        self.lines_through = array("i", [line for lines in padded for line in lines])
        # By `2 * line + side`.
        self.mark_counts = array("i", [0]) * (2 * len(game.lines))
        for square, lines in enumerate(game.lines_through):
            for side in range(2):
                self.set_pattern_code(square, side, len(lines))
        self.set_up(state)

    def add_mark(self, square: int, side: int) -> None:
        self._change_mark_counts(square, side, 1)

    def remove_mark(self, square: int, side: int) -> None:
        self._change_mark_counts(square, side, -1)

    def list_blocks(self, square: int, side: int, stack: MoveStack, end: int) -> int:
        """They are the other free square of each line on which `square` makes a third mark."""
        slot = 8 * square
        while self.lines_through[slot] >= 0:
            line = self.lines_through[slot]
            slot += 1
            if self.mark_counts[2 * line + side] != 2 or self.mark_counts[2 * line + 1 - side]:
                continue
            for index in range(4 * line, 4 * line + 4):
                other = self.line_squares[index]
                if other != square and self.is_free[other]:
                    stack.moves[end] = other
                    end += 1
        return end

    def _change_mark_counts(self, square: int, side: int, change: int) -> None:
        slot = 8 * square
        while self.lines_through[slot] >= 0:
            line = self.lines_through[slot]
            slot += 1
            x_before = self._code_share(line, 0)
            o_before = self._code_share(line, 1)
            self.mark_counts[2 * line + side] += change
            self._add_to_codes(line, 0, self._code_share(line, 0) - x_before)
            self._add_to_codes(line, 1, self._code_share(line, 1) - o_before)

    def _code_share(self, line: int, side: int) -> int:
        """What a line adds to the pattern code of each of its free squares."""
        if self.mark_counts[2 * line + 1 - side]:
            return 0
        return 1 << 4 * self.mark_counts[2 * line + side]

    def _add_to_codes(self, line: int, side: int, change: int) -> None:
        if not change:
            return
        for index in range(4 * line, 4 * line + 4):
            square = self.line_squares[index]
            if self.is_free[square]:
                self.set_pattern_code(square, side, self.pattern_codes[2 * square + side] + change)
