"""What the lines of a position say: threats, hopeless attacks, and the moves worth trying."""

from array import array
from collections.abc import Sequence

from noughts.engine import bits


class Survey:
    """The lines that still matter in one position. Each `look` replaces the one before.

    A line matters to a side if the other has no mark on it, and the side has enough moves left to
    fill it. Its "need" is the cells still to be filled.
    """

    def __init__(self, masks: Sequence[int], flanks: Sequence[int], misere: bool) -> None:
        self.masks = array("Q", masks)
        self.flanks = array("Q", flanks)
        self.line_count = len(masks)
        self.misere = misere
        self.exact = any(flanks)
        # The needs of the side whose line the attacker is after, then those of the other side.
        self.needs = array("Q", [0]) * (2 * len(masks))
        self.maker_count = 0
        self.need_count = 0
        self.maker_finishes = 0
        self.other_finishes = 0
        self.potential = 0
        self.weights = array("i", [0]) * 64
        self.shared = array("Q", [0]) * 64
        self.partners = array("Q", [0]) * 64

    def look(self, maker: int, maker_moves: int, other: int, other_moves: int) -> None:
        """Survey a position, given each side's marks and the moves that it has left."""
        self.need_count = 0
        self.potential = 0
        self.maker_finishes = self._gather(maker, other, maker_moves)
        self.maker_count = self.need_count
        for index in range(self.maker_count):
            self.potential += 64 >> bits.count(self.needs[index])
        self.other_finishes = self._gather(other, maker, other_moves)

    def _gather(self, own: int, theirs: int, moves: int) -> int:
        """List one side's needs, and return the cells that would finish a line at once."""
        finishes = 0
        for index in range(self.line_count):
            if not self.masks[index] & theirs and not self.flanks[index] & own:
                need = self.masks[index] & ~own
                if bits.count(need) <= moves:
                    self.needs[self.need_count] = need
                    self.need_count += 1
                    if not need & (need - 1):
                        finishes |= need
        return finishes

    def too_faint(self) -> bool:
        """Whether the maker, moving first, can always be blocked, by the Erdős-Selfridge theorem.

        That is so when the sum of 2 ** -(cells needed) over its lines is under a half.
        """
        return self.potential < 32

    def paired(self) -> bool:
        """Whether disjoint pairs of cells can be found, such that each maker's line holds a pair.

        If so, the player who is not to move can see to it that each pair ends up split between the
        sides, which stops every line. The search is greedy, so it may miss a pairing.
        """
        covered = 0
        for index in range(self.maker_count):
            covered |= self.needs[index]
        if self.maker_count > bits.count(covered):  # hardly ever pairable, and slow to try
            return False
        rest = covered
        while rest:
            self.weights[bits.lowest(rest)] = 0
            rest &= rest - 1
        for index in range(self.maker_count):
            rest = self.needs[index]
            while rest:
                self.weights[bits.lowest(rest)] += 1
                rest &= rest - 1
        used = 0
        pair_count = 0
        for size in range(1, 7):
            for index in range(self.maker_count):
                need = self.needs[index]
                if bits.count(need) != size or self._holds_pair(need, pair_count):
                    continue
                pair = self._best_pair(need & ~used)
                if not pair:
                    return False
                self.partners[pair_count] = pair
                pair_count += 1
                used |= pair
        return True

    def _holds_pair(self, need: int, pair_count: int) -> bool:
        for index in range(pair_count):  # noqa: SIM110 - a generator would need the GIL
            if not self.partners[index] & ~need:
                return True
        return False

    def _best_pair(self, cells: int) -> int:
        """The two cells that serve the most lines together and use up the fewest; 0 for none."""
        best = 0
        best_worth = -1000
        while cells:
            first = bits.lowest(cells)
            cells &= cells - 1
            rest = cells
            while rest:
                second = bits.lowest(rest)
                rest &= rest - 1
                pair = bits.bit(first) | bits.bit(second)
                worth = -self.weights[first] - self.weights[second]
                for index in range(self.maker_count):
                    if not pair & ~self.needs[index]:
                        worth += 4
                if worth > best_worth:
                    best = pair
                    best_worth = worth
        return best

    def candidates(self, cells: int) -> int:
        """Those of `cells` that no other outdoes. Also weighs each of them for `heaviest`.

        If every line through A also runs through B, then B is at least as good to take as A; in
        misère it is the other way round. That fails where a line can be spoilt by growing too
        long, so there every cell is kept.
        """
        rest = cells
        while rest:
            cell = bits.lowest(rest)
            rest &= rest - 1
            self.weights[cell] = 0
            self.shared[cell] = cells
        for index in range(self.need_count):
            need = self.needs[index]
            weight = (128 if index < self.maker_count else 64) >> bits.count(need)
            rest = need & cells
            while rest:
                cell = bits.lowest(rest)
                rest &= rest - 1
                self.weights[cell] += -weight if self.misere else weight
                self.shared[cell] &= need
        if self.exact:
            return cells
        kept = cells
        rest = cells
        while rest:
            cell = bits.lowest(rest)
            rest &= rest - 1
            wider = self.shared[cell] & kept & ~bits.bit(cell)
            if wider and kept & bits.bit(cell):
                kept &= ~wider if self.misere else ~bits.bit(cell)
        return kept

    def heaviest(self, cells: int) -> int:
        """The most promising of some candidates."""
        best = bits.lowest(cells)
        while cells:
            cell = bits.lowest(cells)
            cells &= cells - 1
            if self.weights[cell] > self.weights[best]:
                best = cell
        return best
