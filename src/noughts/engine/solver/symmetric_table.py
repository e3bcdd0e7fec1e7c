"""The line prover's transposition table, in which mirror images of a position share an entry."""

from array import array
from collections.abc import Sequence

from noughts.engine import bits

# Fuller positions seldom meet their mirror images, so they are not worth the time to mirror.
_MOST_MARKS_MIRRORED = 10


class SymmetricTable:
    """For a position with the attacker to move, it bounds the number of moves that a win takes.

    An entry holds the whole position and not a hash of it, so a hit is never another position's.
    A new entry always replaces the old one in its slot.
    """

    def __init__(self, index_bits: int, symmetries: Sequence[Sequence[int]]) -> None:
        size = 1 << index_bits
        self.index_mask = size - 1
        # By slot: both sides' marks, the fewest moves known to win (0 if none are), and the most
        # that are known not to.
        self.attackers = array("Q", [0]) * size
        self.defenders = array("Q", [0]) * size
        self.enough_moves = array("B", [0]) * size
        self.too_few_moves = array("B", [0]) * size
        # By `symmetry * cell_count + cell`. Compiled code cannot take an empty array.
        self.images = array("B", [cell for symmetry in symmetries for cell in symmetry] or [0])
        self.symmetry_count = len(symmetries)
        self.cell_count = len(symmetries[0]) if symmetries else 0
        # The canonical form of the position that was last looked up: its least mirror image.
        self.canonical_attacker = 0
        self.canonical_defender = 0

    def probe(self, attacker: int, defender: int, moves: int) -> int:
        """1 if `moves` are known to be enough, 0 if they are known not to be, and otherwise -1."""
        slot = self._find_slot(attacker, defender)
        if self._holds_position(slot):
            if 0 < self.enough_moves[slot] <= moves:
                return 1
            if moves <= self.too_few_moves[slot]:
                return 0
        return -1

    def store(self, attacker: int, defender: int, moves: int, won: bool) -> None:
        slot = self._find_slot(attacker, defender)
        if not self._holds_position(slot):
            self.attackers[slot] = self.canonical_attacker
            self.defenders[slot] = self.canonical_defender
            self.enough_moves[slot] = 0
            self.too_few_moves[slot] = 0
        if won:
            self.enough_moves[slot] = moves
        else:
            self.too_few_moves[slot] = moves

    def _holds_position(self, slot: int) -> bool:
        return (
            self.attackers[slot] == self.canonical_attacker
            and self.defenders[slot] == self.canonical_defender
        )

    def _find_slot(self, attacker: int, defender: int) -> int:
        """Set the position's canonical form, and return the slot for it."""
        self.canonical_attacker = attacker
        self.canonical_defender = defender
        if bits.popcount(attacker | defender) <= _MOST_MARKS_MIRRORED:
            for symmetry in range(self.symmetry_count):
                attacker_image = self._mirror(attacker, symmetry)
                if attacker_image > self.canonical_attacker:
                    continue
                defender_image = self._mirror(defender, symmetry)
                if (
                    attacker_image < self.canonical_attacker
                    or defender_image < self.canonical_defender
                ):
                    self.canonical_attacker = attacker_image
                    self.canonical_defender = defender_image
        # Multiplicative hashing. No bit above the 64th reaches the slot, so C and Python agree.
        attacker_factor = 0x1E3779B97F4A7C15
        defender_factor = 0x42B2AE3D27D4EB4F
        hashed = self.canonical_attacker * attacker_factor
        hashed += self.canonical_defender * defender_factor
        return ((hashed >> 40) ^ (hashed >> 20)) & self.index_mask

    def _mirror(self, marks: int, symmetry: int) -> int:
        image = 0
        while marks:
            image |= bits.bit(self.images[symmetry * self.cell_count + bits.lowest(marks)])
            marks &= marks - 1
        return image
