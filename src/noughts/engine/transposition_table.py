# cython: infer_types=True
"""Remembers what a search has found about a position, by its Zobrist key.

An entry is two 64-bit words. The second is packed like this:

    bits   41..26             25..24   23..12   11..0
           score + NO_SCORE   bound    depth    move + 1

The first is the key, XORed with the second. So if two threads write a slot at once and leave one
word each, it matches no position. A new entry always replaces the old one in its slot.
"""

from array import array

from noughts.engine import scores

# The two bits of an entry's bound. An exact score has both.
_AT_LEAST = 1
_AT_MOST = 2
_EXACT = 3


class TranspositionTable:
    """After `find` or `probe`, the attributes hold the entry. `move` is -1 if there is none."""

    def __init__(self, index_bits: int) -> None:
        self.words = array("q", [0]) * (2 << index_bits)
        self.index_mask = (1 << index_bits) - 1
        self.salt = 0
        self.move = -1
        self.depth = 0
        self.bound = 0
        self.score = 0

    def shared(self, salt: int = 0) -> "TranspositionTable":
        """The same entries, for another search or thread. Another salt keeps its entries apart."""
        table = TranspositionTable(0)
        table.words, table.index_mask, table.salt = self.words, self.index_mask, self.salt ^ salt
        return table

    def find(self, key: int) -> bool:
        """Whether the position has an entry."""
        slot = 2 * (key & self.index_mask)
        packed = self.words[slot + 1]
        if self.words[slot] ^ packed != key ^ self.salt or not packed:
            self.move = -1
            return False
        self.move = (packed & 0xFFF) - 1
        self.depth = packed >> 12 & 0xFFF
        self.bound = packed >> 24 & 3
        self.score = (packed >> 26) - scores.NO_SCORE
        return True

    def probe(self, key: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """A score that makes an alpha-beta search of the position needless, or else NO_SCORE."""
        if not self.find(key):
            return scores.NO_SCORE
        score = self.score
        if score > scores.DECIDED:
            score -= ply
        elif score < -scores.DECIDED:
            score += ply
        deep_enough = self.depth >= depth
        if self.bound & _AT_LEAST and score >= beta and (deep_enough or score > scores.DECIDED):
            return score
        if self.bound & _AT_MOST and score <= alpha and (deep_enough or score < -scores.DECIDED):
            return score
        return score if deep_enough and self.bound == _EXACT else scores.NO_SCORE

    def has_lower_bound(self, depth: int) -> bool:
        """Whether the entry that was found says, from this depth or more, "at least its score"."""
        return self.depth >= depth and self.bound & _AT_LEAST != 0

    def store(
        self, key: int, depth: int, alpha: int, beta: int, ply: int, score: int, move: int
    ) -> None:
        """Record what an alpha-beta search of the position returned, given its window."""
        bound = _EXACT
        if score >= beta:
            bound = _AT_LEAST
        elif score <= alpha:
            bound = _AT_MOST
        # A win or a loss is stored by its distance from this position, and not from the root.
        if score > scores.DECIDED:
            score += ply
        elif score < -scores.DECIDED:
            score -= ply
        self._write(key, max(0, depth), score, bound, move)

    def store_exact(self, key: int, depth: int, score: int) -> None:
        """Record a score for `find` to give back as it is."""
        self._write(key, depth, score, _EXACT, -1)

    def _write(self, key: int, depth: int, score: int, bound: int, move: int) -> None:
        slot = 2 * (key & self.index_mask)
        positive_score = score + scores.NO_SCORE
        packed = positive_score << 26 | bound << 24 | depth << 12 | (move + 1)
        self.words[slot] = key ^ self.salt ^ packed
        self.words[slot + 1] = packed
