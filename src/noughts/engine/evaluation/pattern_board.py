# cython: infer_types=True
"""A search board that updates each free cell's pattern, for both sides, after every move.

One search serves flat boards and Qubic, because a subclass supplies the geometry. It numbers the
cells in its own way, and such a number is called a square. Side 0 is X, and side 1 is O.

The methods that list moves write squares into a MoveStack from the slot `end`, and return the new
end of the list. They leave out any square that is forbidden to the mover.
"""

from array import array
from collections.abc import Sequence

from noughts.engine import bits
from noughts.engine.evaluation import threats
from noughts.engine.evaluation.patterns import PatternTables
from noughts.engine.move_stack import MoveStack
from noughts.engine.zobrist import zobrist_keys
from noughts.rules import SIDES, State, cells_in

_VALUE_SHIFT = 4  # Pattern values are in sixteenths of a point of score.
_LARGEST_ESTIMATE = 5000
_ATTACK_SCORE_PER_THREAT = 10_000


class PatternBoard:
    def __init__(self, squares: Sequence[int], square_count: int, tables: PatternTables) -> None:
        """`squares` gives each cell's square. Any other square is off the board."""
        self.squares = list(squares)
        self.cells_by_square = {square: cell for cell, square in enumerate(squares)}
        self.square_count = square_count
        self.is_free = array(
            "B", [square in self.cells_by_square for square in range(square_count)]
        )
        self.free_count = len(squares)
        self.turn = 0

        self.pattern_by_code = tables.pattern_by_code
        self.threat_by_pattern = tables.threat_by_pattern
        self.to_move_values = tables.to_move_values
        self.waiting_values = tables.waiting_values
        self.attack_scores = tables.attack_scores
        self.defence_scores = tables.defence_scores

        # By `2 * square + side`. A taken square has pattern 0, and keeps its code for `undo`.
        self.pattern_codes = array("H", [0]) * (2 * square_count)
        self.patterns = array("H", [0]) * (2 * square_count)
        # By `2 * threat + side`: the number of squares with that threat, and a bit set of them
        # that is `set_words` words long. Those for NOTHING are not meaningful.
        self.set_words = (square_count + 63) // 64
        self.threat_counts = array("i", [0]) * (2 * threats.COUNT)
        self.threat_sets = array("Q", [0]) * (2 * threats.COUNT * self.set_words)
        # By side: the sums of the values of its patterns.
        self.to_move_totals = array("i", [0, 0])
        self.waiting_totals = array("i", [0, 0])

        self.mark_sets = array("Q", [0]) * (2 * self.set_words)
        """A bit set of X's squares, and then one of O's."""

        # The free squares that X may not play, as a count and a bit set. Only Renju has any.
        self.forbidden_count = 0
        self.forbidden_set = array("Q", [0]) * self.set_words

        # Zobrist key 0 stands for O's turn, and key `1 + 2 * square + side` for a mark.
        self.zobrist_keys = zobrist_keys()
        self.key = 0

    # What a subclass supplies

    def add_mark(self, square: int, side: int) -> None:
        """Update the patterns of the free squares that are in line with a new mark."""

    def remove_mark(self, square: int, side: int) -> None:
        """Reverse the last `add_mark`."""

    def list_blocks(self, square: int, side: int, stack: MoveStack, end: int) -> int:
        """List the other squares that could spoil the open four that `side` has at `square`."""
        return end

    def in_line(self, square: int, other: int) -> bool:
        """False only if no line can hold both squares."""
        return True

    def is_plain_open_four(self, square: int, side: int) -> bool:
        """Whether the open four that `side` has at `square` wins, unless a block or four comes."""
        return True

    def find_unblockable_four(self) -> int:
        """A square on which O would make a four whose block is forbidden to X, or -1."""
        return -1

    # Making moves

    def has_move(self) -> bool:
        return self.free_count > (self.forbidden_count if self.turn == 0 else 0)

    def is_forbidden(self, square: int) -> bool:
        """Whether the side to move may not play on a free square."""
        if not self.forbidden_count or self.turn == 1:
            return False
        return self.forbidden_set[square >> 6] & bits.bit(square & 63) != 0

    def set_up(self, state: State) -> None:
        """Put a position on the empty board, however many marks each side has."""
        for side, name in enumerate(SIDES):
            for cell in cells_in(state.marks_of(name)):
                if self.turn != side:
                    self.null_move()
                self.play(self.squares[cell])
        if self.turn != SIDES.index(state.turn):
            self.null_move()

    def play(self, square: int) -> None:
        self.is_free[square] = 0
        self.set_pattern(square, 0, 0)
        self.set_pattern(square, 1, 0)
        self.add_mark(square, self.turn)
        self._toggle_mark(square)
        self.free_count -= 1
        self.null_move()

    def play_cell(self, cell: int) -> None:
        """`play`, for code that is not compiled."""
        self.play(self.squares[cell])

    def undo(self, square: int) -> None:
        self.null_move()
        self.free_count += 1
        self._toggle_mark(square)
        self.remove_mark(square, self.turn)
        self.is_free[square] = 1
        self.set_pattern(square, 0, self.pattern_by_code[self.pattern_codes[2 * square]])
        self.set_pattern(square, 1, self.pattern_by_code[self.pattern_codes[2 * square + 1]])

    def _toggle_mark(self, square: int) -> None:
        self.key ^= self.zobrist_keys[1 + 2 * square + self.turn]
        self.mark_sets[self.turn * self.set_words + (square >> 6)] ^= bits.bit(square & 63)

    def null_move(self) -> None:
        """Pass the turn. A second one takes it back."""
        self.turn ^= 1
        self.key ^= self.zobrist_keys[0]

    def set_pattern_code(self, square: int, side: int, code: int) -> None:
        self.pattern_codes[2 * square + side] = code
        self.set_pattern(square, side, self.pattern_by_code[code])

    def set_pattern(self, square: int, side: int, new: int) -> None:
        """Give a square a new pattern, and keep the totals and the sets of threats in step."""
        old = self.patterns[2 * square + side]
        self.patterns[2 * square + side] = new
        self.to_move_totals[side] += self.to_move_values[new] - self.to_move_values[old]
        self.waiting_totals[side] += self.waiting_values[new] - self.waiting_values[old]
        old_set = 2 * self.threat_by_pattern[old] + side
        new_set = 2 * self.threat_by_pattern[new] + side
        if old_set == new_set:
            return
        self.threat_counts[old_set] -= 1
        self.threat_counts[new_set] += 1
        word = square >> 6
        bit = bits.bit(square & 63)
        self.threat_sets[old_set * self.set_words + word] ^= bit
        self.threat_sets[new_set * self.set_words + word] ^= bit

    # Threats

    def threat_at(self, square: int, side: int) -> int:
        """The threat that `side` would make by playing on a square."""
        return self.threat_by_pattern[self.patterns[2 * square + side]]

    def count_threats(self, side: int, threat: int) -> int:
        """On how many squares `side` would make a threat."""
        return self.threat_counts[2 * threat + side]

    def has_five_threat(self) -> bool:
        """Whether either side could make five with its next move."""
        return self.count_threats(0, threats.FIVE) + self.count_threats(1, threats.FIVE) > 0

    def find_threat(self, side: int, threat: int) -> int:
        """The first square on which `side` would make a threat, or -1."""
        start = (2 * threat + side) * self.set_words
        for word in range(self.set_words):
            if self.threat_sets[start + word]:
                return 64 * word + bits.lowest(self.threat_sets[start + word])
        return -1

    # Listing moves

    def list_threats(self, least_own: int, least_theirs: int, stack: MoveStack, end: int) -> int:
        """List the squares where the mover has at least one threat, or the opponent another."""
        for word in range(self.set_words):
            found = 0
            for threat in range(least_own, threats.COUNT):
                found |= self.threat_sets[(2 * threat + self.turn) * self.set_words + word]
            for threat in range(least_theirs, threats.COUNT):
                found |= self.threat_sets[(2 * threat + 1 - self.turn) * self.set_words + word]
            if self.forbidden_count and self.turn == 0:
                found &= ~self.forbidden_set[word]
            while found:
                stack.moves[end] = 64 * word + bits.lowest(found)
                end += 1
                found &= found - 1
        return end

    def list_free_squares(self, stack: MoveStack, end: int) -> int:
        for square in range(self.square_count):
            if self.is_free[square] and not self.is_forbidden(square):
                stack.moves[end] = square
                end += 1
        return end

    def list_defences(self, stack: MoveStack, end: int) -> int:
        """List every move that does not lose to the opponent's open four: blocks, and own fours.

        Where forbidden moves could make another move work, or leave none of those, it lists all.
        """
        start = end
        open_four = self.find_threat(1 - self.turn, threats.OPEN_FOUR)
        if not self.is_plain_open_four(open_four, 1 - self.turn):
            return self.list_free_squares(stack, start)
        stack.moves[start] = open_four
        blocks_end = self.list_blocks(open_four, 1 - self.turn, stack, start + 1)
        for index in range(start, blocks_end):
            # A block that is also a four is listed among the fours.
            block = stack.moves[index]
            if self.threat_at(block, self.turn) < threats.FOUR and not self.is_forbidden(block):
                stack.moves[end] = block
                end += 1
        end = self.list_threats(threats.FOUR, threats.COUNT, stack, end)
        return end if end > start else self.list_free_squares(stack, start)

    # Scores, all for the side to move

    def evaluate(self) -> int:
        lead = self.to_move_totals[self.turn] - self.waiting_totals[1 - self.turn]
        return max(-_LARGEST_ESTIMATE, min(_LARGEST_ESTIMATE, lead >> _VALUE_SHIFT))

    def ordering_score(self, square: int) -> int:
        """How promising a move is, for attack and defence together."""
        own = self.patterns[2 * square + self.turn]
        theirs = self.patterns[2 * square + 1 - self.turn]
        return self.attack_scores[own] + self.defence_scores[theirs]

    def attack_score(self, square: int) -> int:
        """How promising a move is to someone who ignores the opponent's threats."""
        own = self.patterns[2 * square + self.turn]
        return self.threat_by_pattern[own] * _ATTACK_SCORE_PER_THREAT + self.attack_scores[own]
