# cython: infer_types=True
"""The pattern board for a flat grid of any size.

Its squares are a mailbox: the rows have `reach` squares of wall between them, and a margin before
and after, so that a walk along a line needs no test for the edge.

Each square has a window in each of four directions, with the index `4 * square + direction`. A
window holds the marks within reach, in four groups of `reach` bits, each with the nearest lowest:

    high bits   | O ahead | O behind | X ahead | X behind |   low bits

A wall counts as a mark of both sides. The two shapes that a window gives are a "shape pair":

    bits   7..4        3..0
           O's shape   X's shape
"""

from array import array
from functools import lru_cache

from noughts.engine.evaluation import line_shapes
from noughts.engine.evaluation.pattern_board import PatternBoard
from noughts.engine.evaluation.patterns import flat_pattern_tables
from noughts.engine.move_stack import MoveStack
from noughts.rules import Game, State

# Compiled code can read these only as C variables of its own module.
_CLOSED_4 = line_shapes.CLOSED_4
_RAY_BITS = line_shapes.RAY_BITS

_START_OF_MOVE = -1


@lru_cache(maxsize=4)
def _shape_tables(line_length: int, exact: bool) -> "tuple[array[int], array[int]]":
    reach = line_shapes.reach(line_length, exact)
    shapes = line_shapes.shape_table(line_length, exact, reach)
    return shapes + shapes, array("B", [0]) * (1 << 4 * reach)


class FlatBoard(PatternBoard):
    def __init__(self, state: State) -> None:
        game = state.game
        reach = line_shapes.reach(game.line_length, game.exact)
        width, height = game.layout.width, game.layout.height
        stride = width + reach
        margin = reach * (stride + 1)
        squares = [margin + stride * (cell // width) + cell % width for cell in range(game.size)]
        square_count = 2 * margin + stride * (height - 1) + width
        PatternBoard.__init__(self, squares, square_count, flat_pattern_tables())
        self.reach = reach
        self.steps = array("i", [1, stride, stride + 1, stride - 1])
        self.shape_table, self.shape_pair_cache = self.shape_tables(game)
        self.windows = array("i", [0]) * (4 * square_count)
        self.shape_pairs = array("i", [0]) * (4 * square_count)
        # Each move logs _START_OF_MOVE, and then `index << 8 | old shape pair` for every change.
        self.undo_log = array("i", [0]) * (game.size * (8 * reach + 1))
        self.undo_log_end = 0
        # By the difference between two squares, in either order.
        self.differences_in_line = array("B", [0]) * square_count
        for direction in range(4):
            for distance in range(1, self.reach + 1):
                self.differences_in_line[distance * self.steps[direction]] = 1
        self._add_walls()
        self.set_up(state)

    def shape_tables(self, game: Game) -> "tuple[array[int], array[int]]":
        """X's table of shapes followed by O's, and a cache that boards of the game share.

        The cache has each window's shape pair plus 1, or 0 until a board has first met that window.
        """
        return _shape_tables(game.line_length, game.exact)

    def add_mark(self, square: int, side: int) -> None:
        self.undo_log[self.undo_log_end] = _START_OF_MOVE
        self.undo_log_end += 1
        self._toggle_in_windows(square, side, True)

    def remove_mark(self, square: int, side: int) -> None:
        self._toggle_in_windows(square, side, False)
        while True:
            self.undo_log_end -= 1
            entry = self.undo_log[self.undo_log_end]
            if entry == _START_OF_MOVE:
                break
            self._set_shape_pair(entry >> 8, entry & 255)

    def list_blocks(self, square: int, side: int, stack: MoveStack, end: int) -> int:
        """They are the free squares that also make a four, on each line where `square` does."""
        for direction in range(4):
            if not self._makes_four(square, side, direction):
                continue
            for distance in range(-self.reach, self.reach + 1):
                other = square + distance * self.steps[direction]
                if distance and self.is_free[other] and self._makes_four(other, side, direction):
                    stack.moves[end] = other
                    end += 1
        return end

    def in_line(self, square: int, other: int) -> bool:
        return self.differences_in_line[max(square - other, other - square)] == 1

    def _makes_four(self, square: int, side: int, direction: int) -> bool:
        return self.shape_pairs[4 * square + direction] >> 4 * side & 15 >= _CLOSED_4

    def _add_walls(self) -> None:
        """The board is still empty, so a square that is not free is a wall."""
        both_sides = 1 | 1 << 2 * self.reach
        for square in self.squares:
            for direction in range(4):
                window = 0
                for distance in range(self.reach):
                    offset = (distance + 1) * self.steps[direction]
                    if not self.is_free[square - offset]:
                        window |= both_sides << distance
                    if not self.is_free[square + offset]:
                        window |= both_sides << self.reach + distance
                self.windows[4 * square + direction] = window
                self._set_shape_pair(4 * square + direction, self._shape_pair_of(window))

    def _toggle_in_windows(self, square: int, side: int, update_shapes: bool) -> None:
        """Add a mark to every window that it is in, or take it out again."""
        reach = self.reach
        for direction in range(4):
            step = 4 * self.steps[direction]
            ahead = behind = 4 * square + direction
            bit = 1 << 2 * reach * side
            for _ in range(reach):
                ahead += step
                behind -= step
                self.windows[ahead] ^= bit
                self.windows[behind] ^= bit << reach
                bit <<= 1
                if update_shapes:
                    self._update_shapes(ahead)
                    self._update_shapes(behind)

    def _update_shapes(self, index: int) -> None:
        """Bring a free square's shapes up to date with one of its windows, and log any change."""
        if self.is_free[index >> 2]:
            pair = self._shape_pair_of(self.windows[index])
            if pair != self.shape_pairs[index]:
                self.undo_log[self.undo_log_end] = index << 8 | self.shape_pairs[index]
                self.undo_log_end += 1
                self._set_shape_pair(index, pair)

    def _set_shape_pair(self, index: int, pair: int) -> None:
        changed = pair ^ self.shape_pairs[index]
        self.shape_pairs[index] = pair
        square = index >> 2
        shift = 4 * (index & 3)
        if changed & 15:
            code = self.pattern_codes[2 * square] ^ (changed & 15) << shift
            self.set_pattern_code(square, 0, code)
        if changed >> 4:
            code = self.pattern_codes[2 * square + 1] ^ (changed >> 4) << shift
            self.set_pattern_code(square, 1, code)

    def _shape_pair_of(self, window: int) -> int:
        if not self.shape_pair_cache[window]:
            self.shape_pair_cache[window] = 1 + self._compute_shape_pair(window)
        return self.shape_pair_cache[window] - 1

    def _compute_shape_pair(self, window: int) -> int:
        pair = 0
        for side in range(2):
            own = window >> 2 * self.reach * side
            theirs = window >> 2 * self.reach * (1 - side)
            behind = self._ray(own, theirs)
            ahead = self._ray(own >> self.reach, theirs >> self.reach)
            pair |= self.shape_table[(side << _RAY_BITS | behind) << _RAY_BITS | ahead] << 4 * side
        return pair

    def _ray(self, own: int, theirs: int) -> int:
        """The ray, as `line_shapes` defines it, from the lowest group of each side's bits."""
        obstacles = theirs | 1 << self.reach
        nearest_obstacle = obstacles & -obstacles
        return own & (nearest_obstacle - 1) | nearest_obstacle
