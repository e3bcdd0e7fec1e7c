# cython: infer_types=True
"""A transposition table by 64-bit hash, for boards too large to be their own key."""

from array import array
from functools import cache
from random import Random

from noughts.engine import terms


@cache
def hash_keys() -> "array[int]":
    """The same on every machine, so that a search with a node budget repeats."""
    rng = Random(0)
    return array("q", [rng.getrandbits(62) for _ in range(2600)])


class Memory:
    """A slot is two words: the key, and then the move, depth, bounds and value, packed."""

    def __init__(self, size_bits: int) -> None:
        self.slots = array("q", [0]) * (2 << size_bits)
        self.mask = (1 << size_bits) - 1
        self.move = -1
        self.depth = 0
        self.value = 0
        self.bounds = 0  # 1: the true value is at least that; 2: at most; 3: both

    def find(self, key: int) -> bool:
        """If the position is here, leaves what is known of it in the attributes."""
        slot = 2 * (key & self.mask)
        data = self.slots[slot + 1]
        if self.slots[slot] != key or not data:
            self.move = -1
            return False
        self.move = (data & 0xFFF) - 1
        self.depth = data >> 12 & 0xFF
        self.bounds = data >> 20 & 3
        self.value = (data >> 22) - terms.UNKNOWN
        return True

    def put(self, key: int, depth: int, value: int, bounds: int, move: int) -> None:
        slot = 2 * (key & self.mask)
        data = value + terms.UNKNOWN
        self.slots[slot] = key
        self.slots[slot + 1] = data << 22 | bounds << 20 | depth << 12 | (move + 1)

    def recall(self, key: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """A value that settles an alpha-beta node, or else UNKNOWN."""
        if not self.find(key):
            return terms.UNKNOWN
        value = self.value
        if value > terms.DECIDED:
            value -= ply
        elif value < -terms.DECIDED:
            value += ply
        deep = self.depth >= depth
        if self.bounds & 1 and value >= beta and (deep or value > terms.DECIDED):
            return value
        if self.bounds & 2 and value <= alpha and (deep or value < -terms.DECIDED):
            return value
        return value if deep and self.bounds == 3 else terms.UNKNOWN

    def note(
        self, key: int, depth: int, alpha: int, beta: int, ply: int, value: int, move: int
    ) -> None:
        """Wins are kept by their distance from this position, and not from the root."""
        bounds = 1 if value >= beta else 2 if value <= alpha else 3
        if value > terms.DECIDED:
            value += ply
        elif value < -terms.DECIDED:
            value -= ply
        self.put(key, max(0, depth), value, bounds, move)
