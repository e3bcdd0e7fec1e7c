"""Facts about every arrangement of one small board of Ultimate.

A set of marks is a mask of nine bits. A set of small boards is one too, so `completions` also
serves the large board.
"""

from array import array
from functools import cache
from typing import NamedTuple

from noughts.rules import cells_in, game_for, mask_of

ALL_NINE = 0b111_111_111
CHANCE_BITS = 10
"""A chance is a fixed-point number, in which `1 << CHANCE_BITS` is certainty."""


class SmallBoardTables(NamedTuple):
    completions: "array[int]"
    """By one side's marks: the cells that would give it a line. If it has one, that is ALL_NINE."""
    ternary: "array[int]"
    """By one side's marks: the same digits, read in base 3."""
    chances: "array[int]"
    """By `ternary[own] + 2 * ternary[theirs]`: the chance of taking the board, if each further
    mark went on a random cell for a random side."""


@cache
def small_board_tables() -> SmallBoardTables:
    game, every_mask = game_for("3x3"), range(ALL_NINE + 1)
    with_line = {marks | line for marks in every_mask for line in game.line_masks}
    completions = [
        mask_of(cell for cell in range(9) if marks | 1 << cell in with_line) for marks in every_mask
    ]
    ternary = [int(format(marks, "b"), 3) for marks in every_mask]
    digit_values = [[3**cell for cell in cells_in(marks)] for marks in every_mask]
    chances = array("i", [0]) * 3**9
    # Fuller boards come first, since a board's chance is the mean of theirs.
    for own in reversed(every_mask):
        for theirs in reversed(every_mask):
            if own & theirs or theirs in with_line:
                continue
            index = ternary[own] + 2 * ternary[theirs]
            if own in with_line:
                chances[index] = 1 << CHANCE_BITS
            elif digits := digit_values[ALL_NINE ^ own ^ theirs]:
                total = sum(chances[index + digit] + chances[index + 2 * digit] for digit in digits)
                chances[index] = total // (2 * len(digits))
    return SmallBoardTables(array("i", completions), array("i", ternary), chances)
