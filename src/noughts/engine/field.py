# cython: infer_types=True
"""A board that always knows what each free cell would make for each side.

`Grid` keeps that up for flat boards and `Cube` for Qubic, so one search serves both. A "spot" is
a cell's index here; a grid has walls round its cells. The three share a file so that C can inline
the calls between them.
"""

from array import array
from collections.abc import Sequence

from noughts.engine import bits, shapes, terms
from noughts.engine.memory import hash_keys
from noughts.engine.shapes import Traits
from noughts.rules import Game


class Field:
    def __init__(self, spots: Sequence[int], size: int, traits: Traits) -> None:
        self.spots = list(spots)
        self.cells = {spot: cell for cell, spot in enumerate(spots)}
        self.size = size
        self.words = (size + 63) // 64
        self.classes, self.kinds, self.to_move, self.waiting, self.attack, self.defence = traits
        self.owners = array("B", [terms.WALL]) * size
        for spot in spots:
            self.owners[spot] = terms.FREE
        # These two are indexed by 2 * spot + side. A taken cell keeps its mix, but has class 0.
        self.mixes = array("H", [0]) * (2 * size)
        self.classed = array("H", [0]) * (2 * size)
        # By 2 * kind + side: the set of spots of that kind, and how many they are.
        self.sets = array("Q", [0]) * (2 * terms.KINDS * self.words)
        self.counts = array("i", [0]) * (2 * terms.KINDS)
        self.sums = array("i", [0]) * 4  # each side's worth if it is to move, then if it is not
        self.related = array("B", [1]) * (2 * size)
        self.keys = hash_keys()
        self.key = 0
        self.turn = 0
        self.free = len(spots)

    def play(self, spot: int) -> None:
        self.owners[spot] = self.turn
        self.reclass(spot, 0, 0)
        self.reclass(spot, 1, 0)
        self.spread(spot, self.turn, 1)
        self.key ^= self.keys[2 * spot + self.turn + 1]
        self.free -= 1
        self.skip()

    def undo(self, spot: int) -> None:
        self.skip()
        self.free += 1
        self.key ^= self.keys[2 * spot + self.turn + 1]
        self.spread(spot, self.turn, -1)
        self.owners[spot] = terms.FREE
        self.reclass(spot, 0, self.classes[self.mixes[2 * spot]])
        self.reclass(spot, 1, self.classes[self.mixes[2 * spot + 1]])

    def skip(self) -> None:
        self.turn ^= 1
        self.key ^= self.keys[0]

    def spread(self, spot: int, side: int, change: int) -> None:
        """Update the free cells in line with a mark that has come (1) or gone (-1)."""

    def answers(self, spot: int, side: int, found: "array[int]", count: int) -> int:
        """Add the other cells that could spoil `side`'s open four at `spot`. Returns the count."""
        return count

    def reclass(self, spot: int, side: int, new: int) -> None:
        old = self.classed[2 * spot + side]
        self.classed[2 * spot + side] = new
        self.sums[side] += self.to_move[new] - self.to_move[old]
        self.sums[2 + side] += self.waiting[new] - self.waiting[old]
        was = 2 * self.kinds[old] + side
        now = 2 * self.kinds[new] + side
        if was == now:
            return
        self.counts[was] -= 1
        self.counts[now] += 1
        self.sets[was * self.words + (spot >> 6)] ^= bits.bit(spot & 63)
        self.sets[now * self.words + (spot >> 6)] ^= bits.bit(spot & 63)

    def count(self, side: int, kind: int) -> int:
        return self.counts[2 * kind + side]

    def kind(self, spot: int, side: int) -> int:
        return self.kinds[self.classed[2 * spot + side]]

    def first(self, side: int, kind: int) -> int:
        """A spot of a kind that `side` is known to have."""
        start = (2 * kind + side) * self.words
        for word in range(self.words):
            if self.sets[start + word]:
                return 64 * word + bits.lowest(self.sets[start + word])
        return -1

    def gather(
        self, side: int, least: int, their_least: int, found: "array[int]", count: int
    ) -> int:
        """Add the spots of at least one kind for `side`, or another for its opponent."""
        for word in range(self.words):
            union = 0
            for kind in range(least, terms.KINDS):
                union |= self.sets[(2 * kind + side) * self.words + word]
            for kind in range(their_least, terms.KINDS):
                union |= self.sets[(2 * kind + 1 - side) * self.words + word]
            while union:
                found[count] = 64 * word + bits.lowest(union)
                count += 1
                union &= union - 1
        return count

    def gather_free(self, found: "array[int]", count: int) -> int:
        for spot in range(self.size):
            if self.owners[spot] == terms.FREE:
                found[count] = spot
                count += 1
        return count

    def gather_defences(self, found: "array[int]", count: int) -> int:
        """Add every move that does not lose to the opponent's open four: blocks, and own fours."""
        threat = self.first(1 - self.turn, terms.OPEN_FOUR)
        start = count
        found[count] = threat
        end = self.answers(threat, 1 - self.turn, found, count + 1)
        for index in range(start, end):
            if self.kind(found[index], self.turn) < terms.FOUR:
                found[count] = found[index]
                count += 1
        return self.gather(self.turn, terms.FOUR, terms.KINDS, found, count)

    def promise(self, spot: int) -> int:
        own = self.classed[2 * spot + self.turn]
        return self.attack[own] + self.defence[self.classed[2 * spot + 1 - self.turn]]

    def urge(self, spot: int) -> int:
        """A move's promise to someone who is not looking at the opponent's marks."""
        return self.kind(spot, self.turn) * 10_000 + self.attack[self.classed[2 * spot + self.turn]]

    def score(self) -> int:
        score = (self.sums[self.turn] - self.sums[3 - self.turn]) >> 4
        return max(-5000, min(5000, score))

    def set_up(self, marks: Sequence[Sequence[int]], turn: int) -> None:
        """Put each side's marks on the empty board, however many each has."""
        for side in range(2):
            for cell in marks[side]:
                if self.turn != side:
                    self.skip()
                self.play(self.spots[cell])
        if self.turn != turn:
            self.skip()


class Grid(Field):
    """For each spot and direction, a "window" holds the marks within reach either way.

    It has four groups of `reach` bits: side 0 behind, side 0 ahead, side 1 behind and side 1
    ahead, each nearest first. A wall counts as a mark of both sides.
    """

    def __init__(self, game: Game) -> None:
        reach = shapes.reach(game.line_length, game.exact)
        width, height = game.layout.width, game.layout.height
        stride = width + reach
        margin = reach * (stride + 1)
        spots = [margin + row * stride + column for row in range(height) for column in range(width)]
        Field.__init__(self, spots, spots[len(spots) - 1] + margin + 1, shapes.flat_traits())
        self.reach = reach
        self.steps = array("i", [1, stride, stride + 1, stride - 1])
        self.shapes = shapes.shape_table(game.line_length, game.exact)
        self.known = shapes.known_windows(game.line_length, game.exact)
        self.windows = array("i", [0]) * (4 * self.size)
        self.seen = array("i", [0]) * (4 * self.size)  # each window's shapes, a nibble a side
        # What each move changed in `seen`, to be put back: the places, their values, and -1.
        self.trail = array("i", [0]) * (len(spots) * (8 * reach + 1))
        self.top = 0
        self.related = array("B", [0]) * (2 * self.size)
        self._wall_in()

    def _wall_in(self) -> None:
        both = 1 | 1 << 2 * self.reach
        for direction in range(4):
            for distance in range(self.reach):
                offset = (distance + 1) * self.steps[direction]
                self.related[self.size + offset] = self.related[self.size - offset] = 1
                for spot in self.spots:
                    if self.owners[spot - offset] == terms.WALL:
                        self.windows[4 * spot + direction] |= both << distance
                    if self.owners[spot + offset] == terms.WALL:
                        self.windows[4 * spot + direction] |= both << self.reach + distance
            for spot in self.spots:
                self._show(4 * spot + direction, self._shapes(self.windows[4 * spot + direction]))

    def spread(self, spot: int, side: int, change: int) -> None:
        if change > 0:
            self.trail[self.top] = -1
            self.top += 1
        reach = self.reach
        for direction in range(4):
            step = 4 * self.steps[direction]
            ahead = behind = 4 * spot + direction
            bit = 1 << 2 * reach * side
            for _ in range(reach):
                ahead += step
                behind -= step
                self.windows[ahead] ^= bit
                self.windows[behind] ^= bit << reach
                bit <<= 1
                if change > 0:
                    self._look(ahead)
                    self._look(behind)
        while change < 0:
            self.top -= 1
            entry = self.trail[self.top]
            if entry < 0:
                break
            self._show(entry >> 8, entry & 255)

    def answers(self, spot: int, side: int, found: "array[int]", count: int) -> int:
        closed_four = 9
        for direction in range(4):
            if self.mixes[2 * spot + side] >> 4 * direction & 15 >= closed_four:
                for distance in range(-self.reach, self.reach + 1):
                    near = spot + distance * self.steps[direction]
                    shape = self.mixes[2 * near + side] >> 4 * direction & 15
                    if distance and self.owners[near] == terms.FREE and shape >= closed_four:
                        found[count] = near
                        count += 1
        return count

    def _look(self, place: int) -> None:
        if self.owners[place >> 2] == terms.FREE:
            pair = self.known[self.windows[place]] - 1
            if pair < 0:
                pair = self._shapes(self.windows[place])
            if pair != self.seen[place]:
                self.trail[self.top] = place << 8 | self.seen[place]
                self.top += 1
                self._show(place, pair)

    def _show(self, place: int, pair: int) -> None:
        changed = pair ^ self.seen[place]
        self.seen[place] = pair
        spot = place >> 2
        if changed & 15:
            self.mixes[2 * spot] ^= (changed & 15) << 4 * (place & 3)
            self.reclass(spot, 0, self.classes[self.mixes[2 * spot]])
        if changed >> 4:
            self.mixes[2 * spot + 1] ^= changed >> 4 << 4 * (place & 3)
            self.reclass(spot, 1, self.classes[self.mixes[2 * spot + 1]])

    def _shapes(self, window: int) -> int:
        pair = 0
        for side in range(2):
            own = window >> 2 * self.reach * side
            blocked = window >> 2 * self.reach * (1 - side)
            ahead = self._half(own >> self.reach, blocked >> self.reach)
            pair |= self.shapes[self._half(own, blocked) << 7 | ahead] << 4 * side
        self.known[window] = pair + 1
        return pair

    def _half(self, own: int, blocked: int) -> int:
        blocked |= 1 << self.reach
        end = blocked & -blocked
        return own & (end - 1) | end


class Cube(Field):
    def __init__(self, game: Game) -> None:
        Field.__init__(self, range(64), 64, shapes.cube_traits())
        self.lines = array("i", [cell for line in game.lines for cell in line])
        # Eight places for each cell's lines, with -1 after the last.
        self.through = array(
            "i", [n for found in game.lines_through for n in (found + [-1] * 4)[:8]]
        )
        self.held = array("i", [0]) * (2 * len(game.lines))
        for spot in range(64):
            for side in range(2):
                self.mixes[2 * spot + side] = len(game.lines_through[spot])
                self.reclass(spot, side, self.classes[self.mixes[2 * spot + side]])

    def spread(self, spot: int, side: int, change: int) -> None:
        place = 8 * spot
        while self.through[place] >= 0:
            line = self.through[place]
            place += 1
            first = self._share(line, 0)
            second = self._share(line, 1)
            self.held[2 * line + side] += change
            first = self._share(line, 0) - first
            second = self._share(line, 1) - second
            for index in range(4 * line, 4 * line + 4):
                near = self.lines[index]
                if self.owners[near] == terms.FREE:
                    self.mixes[2 * near] += first
                    self.mixes[2 * near + 1] += second
                    self.reclass(near, 0, self.classes[self.mixes[2 * near]])
                    self.reclass(near, 1, self.classes[self.mixes[2 * near + 1]])

    def answers(self, spot: int, side: int, found: "array[int]", count: int) -> int:
        place = 8 * spot
        while self.through[place] >= 0:
            line = self.through[place]
            place += 1
            for index in range(4 * line, 4 * line + 4):
                near = self.lines[index]
                if (
                    self._share(line, side) == 256
                    and near != spot
                    and self.owners[near] == terms.FREE
                ):
                    found[count] = near
                    count += 1
        return count

    def _share(self, line: int, side: int) -> int:
        """What a line adds to the mix of each of its free cells."""
        return 0 if self.held[2 * line + 1 - side] else 1 << 4 * self.held[2 * line + side]
