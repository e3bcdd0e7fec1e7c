"""Random numbers for Zobrist hashing, in which a position's key is the XOR of one for each mark."""

from array import array
from functools import cache
from random import Random

_KEY_BITS = 62  # A small number can be added to a key without overflowing a signed 64-bit word.
_KEY_COUNT = 2600  # This is enough for two marks on each square of the largest padded board.


@cache
def zobrist_keys() -> "array[int]":
    """They are the same on every machine, so that a search with a node budget repeats."""
    rng = Random(0)
    return array("q", [rng.getrandbits(_KEY_BITS) for _ in range(_KEY_COUNT)])
