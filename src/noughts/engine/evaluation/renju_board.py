# cython: infer_types=True
"""The flat board for Renju. After every move it knows exactly which squares X may not play.

A forbidden square has pattern 0 for X. So each threat that X is said to have is a legal move, and
the evaluation gives X nothing for the square. Its windows and shape pairs stay as they are.

`rules.variants.renju_fouls` has the definitions.
"""

from array import array
from functools import cache

from noughts.engine import bits
from noughts.engine.evaluation import line_shapes, threats
from noughts.engine.evaluation.flat_board import FlatBoard
from noughts.rules import Game, State

# Compiled code can read these only as C variables of its own module.
_OPEN_3 = line_shapes.OPEN_3
_WIDE_3 = line_shapes.WIDE_3
_CLOSED_4 = line_shapes.CLOSED_4
_OPEN_4 = line_shapes.OPEN_4
_WHOLE_LINE = line_shapes.WHOLE_LINE

# What a move by X would be.
_ALLOWED = 0
_FIVE = 1
_FORBIDDEN = 2

_REACH = 5
_GROUP = 31  # The lowest group of a window's bits.


@cache
def _shape_tables() -> "tuple[array[int], array[int]]":
    x_shapes = line_shapes.with_overlines_as_open_fours(5)
    o_shapes = line_shapes.shape_table(5, False, _REACH)
    return x_shapes + o_shapes, array("B", [0]) * (1 << 4 * _REACH)


class RenjuBoard(FlatBoard):
    def __init__(self, state: State) -> None:
        # The forbidden squares after each move so far, each list followed by its length.
        cells = state.game.size
        self.forbidden_log = array("h", [0]) * ((cells + 1) * (cells + 2) // 2)
        self.forbidden_log_end = 1
        FlatBoard.__init__(self, state)

    def shape_tables(self, game: Game) -> "tuple[array[int], array[int]]":
        return _shape_tables()

    def add_mark(self, square: int, side: int) -> None:
        self._allow_all()
        FlatBoard.add_mark(self, square, side)
        self._log_forbidden_squares()
        self._forbid_logged()

    def remove_mark(self, square: int, side: int) -> None:
        self._allow_all()
        FlatBoard.remove_mark(self, square, side)
        self.forbidden_log_end -= 1 + self.forbidden_log[self.forbidden_log_end - 1]
        self._forbid_logged()

    def is_plain_open_four(self, square: int, side: int) -> bool:
        if side == 1:
            return self._x_keeps_a_move()
        # A mark of O could turn a false double three at the square into a real one.
        return self._apparent_threes(square) < 2

    def find_unblockable_four(self) -> int:
        for entry in range(self.forbidden_count):
            block = self.forbidden_log[self.forbidden_log_end - 2 - entry]
            for direction in range(4):
                if self.shape_pairs[4 * block + direction] >> 4 < _CLOSED_4:
                    continue
                for distance in range(1 - _REACH, _REACH):
                    four = block + distance * self.steps[direction]
                    if distance and self.is_free[four] and self._traps(four, block, direction):
                        return four
        return -1

    # The set of forbidden squares

    def _log_forbidden_squares(self) -> None:
        """Every one of them looks like a double three, a four and a three, or an open four."""
        count = 0
        for word in range(self.set_words):
            found = self.threat_sets[2 * threats.DOUBLE_THREE * self.set_words + word]
            found |= self.threat_sets[2 * threats.FOUR_THREE * self.set_words + word]
            found |= self.threat_sets[2 * threats.OPEN_FOUR * self.set_words + word]
            while found:
                square = 64 * word + bits.lowest(found)
                found &= found - 1
                if self._judge(square) == _FORBIDDEN:
                    self.forbidden_log[self.forbidden_log_end + count] = square
                    count += 1
        self.forbidden_log[self.forbidden_log_end + count] = count
        self.forbidden_log_end += count + 1

    def _forbid_logged(self) -> None:
        self.forbidden_count = self.forbidden_log[self.forbidden_log_end - 1]
        for entry in range(self.forbidden_count):
            square = self.forbidden_log[self.forbidden_log_end - 2 - entry]
            self.forbidden_set[square >> 6] |= bits.bit(square & 63)
            self.set_pattern_code(square, 0, 0)

    def _allow_all(self) -> None:
        """Give each forbidden square its pattern back, so that the flat board can update it."""
        for entry in range(self.forbidden_count):
            square = self.forbidden_log[self.forbidden_log_end - 2 - entry]
            self.forbidden_set[square >> 6] = 0
            code = 0
            for direction in range(4):
                code |= (self.shape_pairs[4 * square + direction] & 15) << 4 * direction
            if self.is_free[square]:
                self.set_pattern_code(square, 0, code)
            else:
                self.pattern_codes[2 * square] = code

    # The rule. It tries marks out in the windows alone, so it reads nothing else.

    def _judge(self, square: int) -> int:
        """Whether a move by X on a free square is _ALLOWED, _FORBIDDEN or a _FIVE."""
        fours = 0
        for direction in range(4):
            shape = self._x_shape(square, direction)
            if shape == _WHOLE_LINE:
                return _FIVE
            if shape == _CLOSED_4 or self._is_straight_four(square, direction):
                fours += 1
            elif shape == _OPEN_4:  # It is an overline, or two fours on one line.
                fours += 2
        if fours > 1:
            return _FORBIDDEN
        apparent = self._apparent_threes(square)
        if apparent < 2:
            return _ALLOWED

        self._toggle_in_windows(square, 0, False)
        threes = 0
        for direction in range(4):
            if threes < 2 <= threes + apparent and self._is_apparent_three(square, direction):
                apparent -= 1
                if self._is_real_three(square, direction):
                    threes += 1
        self._toggle_in_windows(square, 0, False)
        return _FORBIDDEN if threes == 2 else _ALLOWED

    def _is_real_three(self, square: int, direction: int) -> bool:
        """Whether an allowed move at either end of the marks round `square` is a straight four."""
        window = self.windows[4 * square + direction]
        step = self.steps[direction]
        behind = square - step * (1 + self._adjacent_marks(window))
        ahead = square + step * (1 + self._adjacent_marks(window >> _REACH))
        return self._may_straighten(behind, direction) or self._may_straighten(ahead, direction)

    def _may_straighten(self, square: int, direction: int) -> bool:
        if not self.is_free[square] or not self._is_straight_four(square, direction):
            return False
        return self._judge(square) == _ALLOWED

    def _is_straight_four(self, square: int, direction: int) -> bool:
        if self._x_shape(square, direction) != _OPEN_4:
            return False
        window = self.windows[4 * square + direction]
        return self._adjacent_marks(window) + self._adjacent_marks(window >> _REACH) == 3

    def _apparent_threes(self, square: int) -> int:
        count = 0
        for direction in range(4):
            if self._is_apparent_three(square, direction):
                count += 1
        return count

    def _is_apparent_three(self, square: int, direction: int) -> bool:
        return _OPEN_3 <= self._x_shape(square, direction) <= _WIDE_3

    def _x_shape(self, square: int, direction: int) -> int:
        return self._shape_pair_of(self.windows[4 * square + direction]) & 15

    def _adjacent_marks(self, window: int) -> int:
        """How many marks of X start the lowest group of a window with no gap."""
        marks = window & ~(window >> 2 * _REACH) & _GROUP
        return bits.lowest(marks + 1)

    # What O can make of the rule

    def _traps(self, four: int, block: int, direction: int) -> bool:
        """Whether O, after a mark on `four`, would make five at `block`, where X may not play."""
        if self.shape_pairs[4 * four + direction] >> 4 < _CLOSED_4:
            return False
        self._toggle_in_windows(four, 1, False)
        self.is_free[four] = 0
        o_shape = self._shape_pair_of(self.windows[4 * block + direction]) >> 4
        trapped = o_shape == _WHOLE_LINE and self._judge(block) == _FORBIDDEN
        self.is_free[four] = 1
        self._toggle_in_windows(four, 1, False)
        return trapped

    def _x_keeps_a_move(self) -> bool:
        """True only if X will still have a legal move after one more move by each side.

        A foul takes four other marks of X. So three free squares that see at most two are enough.
        """
        found = 0
        for square in range(self.square_count):
            if not self.is_free[square]:
                continue
            marks = 0
            for direction in range(4):
                window = self.windows[4 * square + direction]
                marks += bits.popcount(window & ~(window >> 2 * _REACH) & (1 << 2 * _REACH) - 1)
            if marks <= 2:
                found += 1
                if found == 3:
                    return True
        return False
