"""A game's geometry as plain data, which is all that a front end needs to draw it."""

from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_lowercase
from typing import Literal

from msgspec import Struct, field

from noughts.i18n import Message

NINE_CELL_LINES: dict[tuple[int, ...], Message] = {
    (0, 1, 2): Message("top-row", "the top row"),
    (3, 4, 5): Message("middle-row", "the middle row"),
    (6, 7, 8): Message("bottom-row", "the bottom row"),
    (0, 3, 6): Message("left-column", "the left column"),
    (1, 4, 7): Message("middle-column", "the middle column"),
    (2, 5, 8): Message("right-column", "the right column"),
    (0, 4, 8): Message("falling-diagonal", "the diagonal from the top left"),
    (2, 4, 6): Message("rising-diagonal", "the diagonal from the top right"),
}


class Layout(Struct, frozen=True):
    """One or more equal grids, called panels. This is also its form in the network protocol.

    Cells are numbered from 0, panel by panel, and in reading order within each.
    """

    kind: Literal["flat", "boards", "layers"]
    width: int
    height: int
    panels: list[Message]
    """A caption for each panel. A flat game has one panel, with an empty caption."""
    across: int
    """How many panels stand side by side."""
    names: list[str]
    """What each cell is called."""
    columns: list[str]
    """Coordinates, left to right; empty where cells are numbered."""
    rows: list[str]
    """Coordinates, top to bottom."""
    placeholders: list[str] = field(name="hints")
    """What to write in each free cell; empty where coordinates do that job."""
    intersections: bool = False
    """Whether it may be drawn as club players know it, with stones where the lines cross."""
    star_points: list[int] = field(default_factory=list)
    """The cells that have a dot when it is drawn so."""


def coordinates(width: int, height: int) -> tuple[list[str], list[str]]:
    """Column letters from the left and row numbers from the top, with a1 at the bottom left."""
    return list(ascii_lowercase[:width]), [str(row) for row in range(height, 0, -1)]


def star_points(width: int, height: int) -> list[int]:
    """Where a goban of this size has its dots: near the corners, and in the centre if it has one.

    A board of 19 lines also has one in the middle of each side.
    """
    shorter = min(width, height)
    inset = 3 if shorter >= 13 else 2
    points = set()
    if shorter >= 9:
        points |= set(product((inset, height - 1 - inset), (inset, width - 1 - inset)))
    if width % 2 and height % 2:
        points.add((height // 2, width // 2))
        if shorter >= 19:
            points |= {(height // 2, column) for _, column in points}
            points |= {(row, width // 2) for row, _ in points}
    return sorted(row * width + column for row, column in points)


def straight_lines(shape: Sequence[int], length: int) -> Iterator[tuple[int, ...]]:
    """Every run of `length` cells in a grid of any dimension, given its sides, slowest first.

    In a flat grid the rows come first, then the columns, then the diagonals.
    """
    number = {point: cell for cell, point in enumerate(product(*map(range, shape)))}
    origin = (0,) * len(shape)
    steps = [step for step in product((0, 1, -1), repeat=len(shape)) if step > origin]
    for step in steps:
        stride = 0
        for side, change in zip(shape, step, strict=True):
            stride = stride * side + change
        for point, cell in number.items():
            if tuple(p + s * (length - 1) for p, s in zip(point, step, strict=True)) in number:
                yield tuple(range(cell, cell + stride * length, stride))
