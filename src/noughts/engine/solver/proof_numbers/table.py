# cython: infer_types=True
"""Remembers each position's proof number, and how much work has gone into it.

An entry is two 64-bit words. The first is the key, and the second is packed like this:

    bits   62..31   30..0
           work     proof number

A key may be in any slot of a bucket of four. A new entry replaces the one with the least work, so
a full table keeps the results that would take longest to find again.
"""

from array import array

_BUCKET_WORDS = 8
_NUMBER_BITS = 31
_MOST_WORK = (1 << 31) - 1


class ProofTable:
    """After `find` has succeeded, the attributes hold the entry."""

    def __init__(self, index_bits: int) -> None:
        self.words = array("q", [0]) * (2 << index_bits)
        self.bucket_mask = (2 << index_bits) - _BUCKET_WORDS
        self.proof_number = 0
        self.work = 0

    def find(self, key: int) -> bool:
        slot = self._slot_for(key)
        packed = self.words[slot + 1]
        if self.words[slot] != key or not packed:
            return False
        self.work = packed >> _NUMBER_BITS
        self.proof_number = packed - (self.work << _NUMBER_BITS)
        return True

    def store(self, key: int, proof_number: int, work: int) -> None:
        """`work` is at least 1. It is added to what the position has had already."""
        slot = self._slot_for(key)
        if self.words[slot] == key:
            work += self.words[slot + 1] >> _NUMBER_BITS
        self.words[slot] = key
        self.words[slot + 1] = min(work, _MOST_WORK) << _NUMBER_BITS | proof_number

    def _slot_for(self, key: int) -> int:
        """The slot that holds the key, or else the one to replace."""
        first = key & self.bucket_mask
        cheapest = first
        slot = first
        while slot < first + _BUCKET_WORDS:
            if self.words[slot] == key:
                return slot
            if self.words[slot + 1] < self.words[cheapest + 1]:
                cheapest = slot
            slot += 2
        return cheapest
