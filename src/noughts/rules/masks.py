"""Reads masks of any width. Compiled code uses the quicker C versions in masks.h."""

from itertools import compress

_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")


def bits_at(mask: int, start: int, count: int) -> int:
    """The `count` bits from bit `start` upwards, as a number. `count` is at most 15."""
    return mask >> start & (1 << count) - 1


def contains(mask: int, part: int) -> bool:
    """Whether every bit of `part` is set in `mask`."""
    return mask & part == part


def select(items: tuple[str, ...], mask: int) -> tuple[str, ...]:
    """The items whose indexes are the set bits."""
    return tuple(compress(items, reversed(f"{mask:b}".encode().translate(_DIGITS_TO_BYTES))))
