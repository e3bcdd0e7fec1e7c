"""The table by which everyone meets everyone, in a tournament of people or of bots."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def circle_round(places: Sequence[T], round_index: int) -> list[tuple[T, T]]:
    """One round by the circle method: the last place stays put, and the others move round.

    The number of places must be even, so in an odd field one of them stands for the bye.
    """
    *circle, fixed = places
    shift = round_index % len(circle)
    circle = circle[shift:] + circle[:shift]
    opposite = [(circle[place], circle[-place]) for place in range(1, len(circle) // 2 + 1)]
    return [(circle[0], fixed), *opposite]
