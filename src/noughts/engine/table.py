"""A transposition table for the prover, in which mirror images share an entry."""

from array import array
from collections.abc import Sequence

from noughts.engine import bits


class Table:
    """Remembers, for a position with the attacker to move, how many moves are enough to win.

    An entry holds the whole position and not a hash of it, so a hit is never another position's.
    """

    def __init__(self, size_bits: int, symmetries: Sequence[Sequence[int]], mirrored: int) -> None:
        """Positions with up to `mirrored` marks are looked up under their least mirror image."""
        size = 1 << size_bits
        self.slots = size - 1
        self.attackers = array("Q", [0]) * size
        self.defenders = array("Q", [0]) * size
        self.enough = array("B", [0]) * size  # the fewest moves known to win; 0 for none
        self.too_few = array("B", [0]) * size  # the most moves known not to
        self.images = array("B", [cell for image in symmetries for cell in image] or [0])
        self.image_count = len(symmetries)
        self.cells = len(symmetries[0]) if symmetries else 0
        self.mirrored = mirrored
        self.attacker = 0
        self.defender = 0

    def recall(self, attacker: int, defender: int, moves: int) -> int:
        """1 if `moves` are known to be enough, 0 if known not to be, else -1."""
        slot = self._find(attacker, defender)
        if self.attackers[slot] == self.attacker and self.defenders[slot] == self.defender:
            if 0 < self.enough[slot] <= moves:
                return 1
            if moves <= self.too_few[slot]:
                return 0
        return -1

    def remember(self, attacker: int, defender: int, moves: int, wins: bool) -> None:
        slot = self._find(attacker, defender)
        if self.attackers[slot] != self.attacker or self.defenders[slot] != self.defender:
            self.attackers[slot] = self.attacker
            self.defenders[slot] = self.defender
            self.enough[slot] = 0
            self.too_few[slot] = 0
        if wins:
            self.enough[slot] = moves
        else:
            self.too_few[slot] = moves

    def _find(self, attacker: int, defender: int) -> int:
        """The position's slot. Leaves its key in `self.attacker` and `self.defender`."""
        self.attacker = attacker
        self.defender = defender
        if bits.count(attacker | defender) <= self.mirrored:
            for image in range(self.image_count):
                first = self._mirror(attacker, image)
                if first <= self.attacker:
                    second = self._mirror(defender, image)
                    if first < self.attacker or second < self.defender:
                        self.attacker = first
                        self.defender = second
        # Only the low 64 bits of each product are used, so C and Python agree.
        stir = 0x1E3779B97F4A7C15
        shake = 0x42B2AE3D27D4EB4F
        mixed = self.attacker * stir + self.defender * shake
        return ((mixed >> 40) ^ (mixed >> 20)) & self.slots

    def _mirror(self, marks: int, image: int) -> int:
        mirrored = 0
        while marks:
            mirrored |= bits.bit(self.images[image * self.cells + bits.lowest(marks)])
            marks &= marks - 1
        return mirrored
