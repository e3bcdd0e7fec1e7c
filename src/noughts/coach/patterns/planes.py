"""Qubic's planes: the 18 flat slices of the cube, each of which is a 4x4 board with ten lines."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

_SIDE = range(4)

PlaneKind = Literal["layer", "row", "column", "diagonal"]
"""A plane of rows or of columns has the same row or column of every layer."""


class Plane(NamedTuple):
    kind: PlaneKind
    cells: tuple[int, ...]
    """In ascending order, so that each four in turn are a line within one layer."""

    @property
    def lines(self) -> tuple[tuple[int, ...], ...]:
        """Four parallel lines that cover it."""
        return tuple(self.cells[start : start + 4] for start in range(0, 16, 4))

    @property
    def corners(self) -> tuple[int, ...]:
        return self.cells[0], self.cells[3], self.cells[12], self.cells[15]


@cache
def planes() -> tuple[Plane, ...]:
    points = list(product(_SIDE, repeat=3))  # A cell's layer, row and column.

    def cells_where(holds: Callable[[tuple[int, ...]], bool]) -> tuple[int, ...]:
        return tuple(cell for cell, point in enumerate(points) if holds(point))

    def across(axis: int, place: int) -> tuple[int, ...]:
        return cells_where(lambda point: point[axis] == place)

    def diagonals(first: int, second: int) -> list[tuple[int, ...]]:
        return [
            cells_where(lambda point: point[first] == point[second]),
            cells_where(lambda point: point[first] == 3 - point[second]),
        ]

    kinds: tuple[PlaneKind, ...] = "layer", "row", "column"
    straight = [Plane(kind, across(axis, n)) for axis, kind in enumerate(kinds) for n in _SIDE]
    slanted = [*diagonals(0, 1), *diagonals(0, 2), *diagonals(1, 2)]
    return (*straight, *(Plane("diagonal", cells) for cells in slanted))


def plane_holding(cells: Iterable[int]) -> Plane | None:
    """A plane that holds all of some cells, if there is one."""
    wanted = set(cells)
    return next((plane for plane in planes() if wanted <= set(plane.cells)), None)
