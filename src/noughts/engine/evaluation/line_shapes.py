"""Classifies the shape, such as an open three, that a move makes along one line of a flat board.

A "ray" describes the cells on one side of the move. It has a bit for each cell, nearest first,
which is set for an own mark. A last set bit stands for the first cell that is the opponent's, off
the board or out of reach. For X playing at *:

    * X . X O     is the ray 0b1101
"""

from array import array
from functools import cache
from itertools import product

# A closed shape can at best grow into a plain four, and an open one into an open four. A wide one
# can do so in more ways. The number counts the marks, as if a whole line were five.
(
    DEAD, CLOSED_1, OPEN_1, CLOSED_2, OPEN_2, WIDE_2,
    CLOSED_3, OPEN_3, WIDE_3, CLOSED_4, OPEN_4, WHOLE_LINE,
) = SHAPES = range(12)  # fmt: skip

RAY_BITS = 7

# A shape, by the best one that it can become with one more mark.
_ONE_MARK_BEFORE = {
    CLOSED_4: CLOSED_3,
    CLOSED_3: CLOSED_2,
    WIDE_2: OPEN_1,
    OPEN_2: OPEN_1,
    DEAD: DEAD,
}


def reach(line_length: int, exact: bool) -> int:
    """How many cells each way a shape depends on. One more shows whether a line is too long."""
    return line_length if exact else line_length - 1


@cache
def shape_table(line_length: int, exact: bool, ray_cells: int) -> "array[int]":
    """The shape of a move, by `ray_behind << RAY_BITS | ray_ahead`.

    The rays have up to `ray_cells` cells, which is at least the `reach`.
    """

    @cache
    def shape(behind: int, ahead: int) -> int:
        run = 1 + _adjacent_marks(behind) + _adjacent_marks(ahead)
        if run >= line_length:
            return WHOLE_LINE if run == line_length or not exact else DEAD
        grown = [shape(behind | bit, ahead) for bit in _free_bits(behind)]
        grown += [shape(behind, ahead | bit) for bit in _free_bits(ahead)]
        best = max(grown, default=DEAD)
        if best == WHOLE_LINE:
            return OPEN_4 if grown.count(WHOLE_LINE) > 1 else CLOSED_4
        if best == OPEN_4:
            return WIDE_3 if grown.count(OPEN_4) > 1 else OPEN_3
        if best in (OPEN_3, WIDE_3):
            return WIDE_2 if grown.count(OPEN_3) + grown.count(WIDE_3) > 2 else OPEN_2
        return _ONE_MARK_BEFORE.get(best, CLOSED_1)

    table = array("B", [0]) * (1 << 2 * RAY_BITS)
    for behind, ahead in product(range(1, 2 << ray_cells), repeat=2):
        table[behind << RAY_BITS | ahead] = shape(behind, ahead)
    return table


def with_overlines_as_open_fours(line_length: int) -> "array[int]":
    """The table for exact lines, changed so that an overline stands out as two fours do."""
    table = shape_table(line_length, True, line_length)[:]
    for behind, ahead in product(range(1, 2 << line_length), repeat=2):
        if 1 + _adjacent_marks(behind) + _adjacent_marks(ahead) > line_length:
            table[behind << RAY_BITS | ahead] = OPEN_4
    return table


def _adjacent_marks(ray: int) -> int:
    """How many own marks start the ray with no gap."""
    first_gap = ~ray & (ray + 1)
    return min(first_gap.bit_length(), ray.bit_length()) - 1


def _free_bits(ray: int) -> list[int]:
    return [1 << index for index in range(ray.bit_length() - 1) if not ray >> index & 1]
