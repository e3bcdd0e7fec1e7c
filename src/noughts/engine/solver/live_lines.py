"""What the lines of a position show: threats, hopeless attacks, and the moves worth trying.

A line is live for a side if the other side has no mark on it, and the side has enough moves left to
fill it. A live line is held as a mask of its missing cells. The maker is the side whose line would
give the attacker the game, and the breaker is the other.
"""

from array import array

from noughts.engine import bits
from noughts.rules import Game

_LONGEST_LINE = 6

# A live line weighs this much for move ordering, halved for each cell that it misses.
_MAKER_LINE_WEIGHT = 128
_BREAKER_LINE_WEIGHT = 64

# A pair of cells earns this for each line that it is in, and costs 1 for each line of either cell.
_PAIRED_LINE_REWARD = 4


class LiveLines:
    """It describes one position at a time, which is the one last given to `scan`."""

    def __init__(self, game: Game, misere: bool) -> None:
        self.line_masks = array("Q", game.line_masks)
        self.overline_masks = array("Q", game.overline_masks)
        self.line_count = len(game.lines)
        self.misere = misere
        self.has_overlines = any(game.overline_masks)

        # The first `maker_count` live lines are the maker's, and the rest are the breaker's.
        self.missing = array("Q", [0]) * (2 * self.line_count)
        self.maker_count = 0
        self.live_count = 0
        # The cells at which each side would complete a line.
        self.maker_completions = 0
        self.breaker_completions = 0

        # Working space for `has_pairing`: its pairs so far, and each cell's number of lines.
        self.pairs = array("Q", [0]) * 64
        self.degrees = array("i", [0]) * 64
        # By cell, from `undominated`: its ordering score, and the cells on all of its live lines.
        self.ordering_scores = array("i", [0]) * 64
        self.common_cells = array("Q", [0]) * 64

    def scan(self, maker: int, maker_moves: int, breaker: int, breaker_moves: int) -> None:
        """Find the live lines, given each side's marks and the moves that it has left."""
        self.live_count = 0
        self.maker_completions = self._add_lines(maker, breaker, maker_moves)
        self.maker_count = self.live_count
        self.breaker_completions = self._add_lines(breaker, maker, breaker_moves)

    def _add_lines(self, own: int, theirs: int, moves: int) -> int:
        """List one side's live lines, and return the cells that would complete one at once."""
        completions = 0
        for index in range(self.line_count):
            if not self.line_masks[index] & theirs and not self.overline_masks[index] & own:
                missing = self.line_masks[index] & ~own
                if bits.popcount(missing) <= moves:
                    self.missing[self.live_count] = missing
                    self.live_count += 1
                    if not missing & (missing - 1):
                        completions |= missing
        return completions

    def has_low_potential(self) -> bool:
        """Whether the Erdős–Selfridge theorem shows that the maker, moving first, can be blocked.

        It does if the potential, the sum of 2 ** -(cells missing) over the maker's live lines, is
        under a half. The sum is kept in 64ths.
        """
        potential = 0
        for index in range(self.maker_count):
            potential += 64 >> bits.popcount(self.missing[index])
        return potential < 32

    def has_pairing(self) -> bool:
        """Whether there is a pairing strategy: disjoint pairs of cells, one in each maker's line.

        If so, the side that is not to move can see to it that each pair ends up split between the
        sides, which stops every line. The search is greedy, so it may miss a pairing.
        """
        cells = 0
        for index in range(self.maker_count):
            cells |= self.missing[index]
        # With more lines than cells there is hardly ever a pairing, and looking for one is slow.
        if self.maker_count > bits.popcount(cells):
            return False
        self._count_degrees(cells)
        paired_cells = 0
        pair_count = 0
        # The lines with the fewest missing cells have the least choice, so they choose first.
        for size in range(1, _LONGEST_LINE + 1):
            for index in range(self.maker_count):
                missing = self.missing[index]
                if bits.popcount(missing) != size or self._holds_pair(missing, pair_count):
                    continue
                pair = self._best_pair(missing & ~paired_cells)
                if not pair:
                    return False
                self.pairs[pair_count] = pair
                pair_count += 1
                paired_cells |= pair
        return True

    def _count_degrees(self, cells: int) -> None:
        while cells:
            self.degrees[bits.lowest(cells)] = 0
            cells &= cells - 1
        for index in range(self.maker_count):
            cells = self.missing[index]
            while cells:
                self.degrees[bits.lowest(cells)] += 1
                cells &= cells - 1

    def _holds_pair(self, cells: int, pair_count: int) -> bool:
        for index in range(pair_count):  # noqa: SIM110 - a generator would need the GIL
            if not self.pairs[index] & ~cells:
                return True
        return False

    def _best_pair(self, cells: int) -> int:
        """The two cells that serve the most lines together and use up the fewest; 0 for none."""
        best_pair = 0
        best_score = 0
        while cells:
            first = bits.lowest(cells)
            cells &= cells - 1
            partners = cells
            while partners:
                second = bits.lowest(partners)
                partners &= partners - 1
                pair = bits.bit(first) | bits.bit(second)
                score = -self.degrees[first] - self.degrees[second]
                for index in range(self.maker_count):
                    if not pair & ~self.missing[index]:
                        score += _PAIRED_LINE_REWARD
                if score > best_score or not best_pair:
                    best_pair = pair
                    best_score = score
        return best_pair

    def undominated(self, cells: int) -> int:
        """Those of `cells` that no other dominates. It also scores them for `most_promising`.

        If every live line through A also runs through B, then B is at least as good to take as A.
        In misère it is the other way round. Neither holds where a line can be spoilt by growing too
        long, so there every cell is kept.
        """
        self._score_cells(cells)
        if self.has_overlines:
            return cells
        kept = cells
        while cells:
            cell = bits.lowest(cells)
            cells &= cells - 1
            on_all_its_lines = self.common_cells[cell] & kept & ~bits.bit(cell)
            if on_all_its_lines and kept & bits.bit(cell):
                kept &= ~on_all_its_lines if self.misere else ~bits.bit(cell)
        return kept

    def _score_cells(self, cells: int) -> None:
        remaining = cells
        while remaining:
            cell = bits.lowest(remaining)
            remaining &= remaining - 1
            self.ordering_scores[cell] = 0
            self.common_cells[cell] = cells
        for index in range(self.live_count):
            missing = self.missing[index]
            weight = _MAKER_LINE_WEIGHT if index < self.maker_count else _BREAKER_LINE_WEIGHT
            weight >>= bits.popcount(missing)
            if self.misere:
                weight = -weight
            remaining = missing & cells
            while remaining:
                cell = bits.lowest(remaining)
                remaining &= remaining - 1
                self.ordering_scores[cell] += weight
                self.common_cells[cell] &= missing

    def most_promising(self, cells: int) -> int:
        """The best of some cells that `undominated` has scored."""
        best = bits.lowest(cells)
        while cells:
            cell = bits.lowest(cells)
            cells &= cells - 1
            if self.ordering_scores[cell] > self.ordering_scores[best]:
                best = cell
        return best
