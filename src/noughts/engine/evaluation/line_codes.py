"""Numbers the arrangements of the eight cells that lie within four of a cell, along one line.

They are the input of the five-in-a-row network. An arrangement is given as a 16-bit window, in
which a wall counts as a mark of both sides, and the nearest cell is the lowest bit of its group:

    high bits   | theirs ahead | theirs behind | own ahead | own behind |   low bits

A window and its mirror image have the same code.
"""

from array import array
from functools import cache
from itertools import combinations_with_replacement, product

REACH = 4
FREE, OWN, THEIRS, WALL = range(4)

RAYS = [
    (*cells, *[WALL] * (REACH - length))
    for length in range(REACH + 1)
    for cells in product((FREE, OWN, THEIRS), repeat=length)
]
"""What can lie on one side of a cell, nearest first."""

COUNT = len(RAYS) * (len(RAYS) + 1) // 2


def ray_pairs() -> list[tuple[int, int]]:
    """By code, the indexes in RAYS of its two sides."""
    return list(combinations_with_replacement(range(len(RAYS)), 2))


@cache
def codes_by_window() -> "array[int]":
    behind = [_bits_of(ray) for ray in RAYS]
    codes = array("H", [0]) * (1 << 4 * REACH)
    for code, (one, other) in enumerate(ray_pairs()):
        codes[behind[one] | behind[other] << REACH] = code
        codes[behind[other] | behind[one] << REACH] = code
    return codes


def _bits_of(ray: tuple[int, ...]) -> int:
    """The window that has this ray behind, and free cells ahead."""
    own = sum(1 << place for place, cell in enumerate(ray) if cell in (OWN, WALL))
    theirs = sum(1 << place for place, cell in enumerate(ray) if cell in (THEIRS, WALL))
    return own | theirs << 2 * REACH
