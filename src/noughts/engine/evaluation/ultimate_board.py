# cython: infer_types=True
"""The board that Ultimate's search plays on.

A small board is worth each side's chance of taking it if its cells fell at random. A line of
boards is worth the product of three such chances, and a side's prospects are the sum of its lines.

Side 0 is X, and side 1 is O. Cell `9 * board + place` sends the opponent to the board `place`,
which is called the target. Small boards, and the places on each, are the bits of a mask:

    0 1 2
    3 4 5
    6 7 8
"""

from array import array

from noughts.engine import bits
from noughts.engine.evaluation import ultimate_tables
from noughts.engine.move_stack import MoveStack
from noughts.engine.zobrist import zobrist_keys
from noughts.rules import SIDES, State, cells_in

# Compiled code can read these only as C variables of its own module.
_ALL_NINE = ultimate_tables.ALL_NINE
_CHANCE_BITS = ultimate_tables.CHANCE_BITS

# The estimate is each side's share of all the prospects, times its weight.
_PROSPECTS_SHIFT = 8  # This scales prospects down, so that the products fit in 32 bits.
_PROSPECTS_OF_A_DRAW = 1500
_MOVER_WEIGHT = 1100
_FREE_CHOICE_WEIGHT = 1400  # This is for a mover who may choose the board.
_OPPONENT_WEIGHT = 1000

# A move is ordered later if it lets the opponent choose the board, or take the target at once.
_FREE_CHOICE_PENALTY = 900
_WINNABLE_TARGET_PENALTY = 500

# Zobrist key `2 * cell + side` stands for a mark. From this index, nine stand for the target and
# one for a free choice. The turn needs none, since within one search the marks decide it.
_FIRST_TARGET_KEY = 200


class UltimateBoard:
    def __init__(self, state: State) -> None:
        self.completions, self.ternary, self.chance_table = ultimate_tables.small_board_tables()
        self.zobrist_keys = zobrist_keys()
        self.marks_key = 0
        # By `9 * side + board`.
        self.marks = array("i", [0]) * 18
        self.chances = array("i", [0]) * 18
        # Masks of boards: those that each side has won, and those that are won or full.
        self.won = array("i", [0, 0])
        self.closed = 0
        for board in range(9):
            self._update(board)
        for side, name in enumerate(SIDES):
            for cell in cells_in(state.marks_of(name)):
                self.toggle(cell, side)

    def toggle(self, cell: int, side: int) -> None:
        """Make a move, or take it back."""
        self.marks[9 * side + cell // 9] ^= 1 << cell % 9
        self.marks_key ^= self.zobrist_keys[2 * cell + side]
        self._update(cell // 9)

    def key(self, target: int) -> int:
        if self._is_closed(target):
            target = 9
        return self.marks_key ^ self.zobrist_keys[_FIRST_TARGET_KEY + target]

    def playable_boards(self, target: int) -> int:
        return _ALL_NINE ^ self.closed if self._is_closed(target) else 1 << target

    def winning_places(self, board: int, side: int) -> int:
        """The places on an open board at which `side` would win the whole game."""
        if not self.completions[self.won[side]] >> board & 1:
            return 0
        return self._taking_places(board, side)

    def can_win_at_once(self, boards: int, side: int) -> bool:
        deciding_boards = boards & self.completions[self.won[side]]
        while deciding_boards:
            if self._taking_places(bits.lowest(deciding_boards), side):
                return True
            deciding_boards &= deciding_boards - 1
        return False

    def list_moves(self, boards: int, side: int, stack: MoveStack, end: int) -> int:
        """Write the moves on some boards, with their scores, from `end`. Return the new end."""
        while boards:
            board = bits.lowest(boards)
            boards &= boards - 1
            free = self._free_places(board)
            while free:
                place = bits.lowest(free)
                free &= free - 1
                stack.moves[end] = 9 * board + place
                stack.ordering_scores[end] = self.ordering_score(board, place, side)
                end += 1
        return end

    def evaluate(self, target: int, side: int) -> int:
        """The estimate for `side`, which is to move."""
        own = self._prospects(side)
        theirs = self._prospects(1 - side)
        total = own + theirs + _PROSPECTS_OF_A_DRAW
        own_weight = _FREE_CHOICE_WEIGHT if self._is_closed(target) else _MOVER_WEIGHT
        return own * own_weight // total - theirs * _OPPONENT_WEIGHT // total

    def ordering_score(self, board: int, place: int, side: int) -> int:
        score = self.attack_score(board, place, side)
        if self._is_closed(place):
            return score - _FREE_CHOICE_PENALTY
        if self._taking_places(place, 1 - side):
            return score - _WINNABLE_TARGET_PENALTY
        return score

    def attack_score(self, board: int, place: int, side: int) -> int:
        """How far a move shifts the chances on its own board, wherever it sends the opponent."""
        own = self.ternary[self.marks[9 * side + board] | 1 << place]
        theirs = self.ternary[self.marks[9 * (1 - side) + board]]
        lead_before = self.chances[9 * side + board] - self.chances[9 * (1 - side) + board]
        lead_after = self.chance_table[own + 2 * theirs] - self.chance_table[theirs + 2 * own]
        return lead_after - lead_before

    def _update(self, board: int) -> None:
        """Work out a board's chances, and whether it is won or closed, from its marks."""
        x = self.marks[board]
        o = self.marks[9 + board]
        self.chances[board] = self.chance_table[self.ternary[x] + 2 * self.ternary[o]]
        self.chances[9 + board] = self.chance_table[self.ternary[o] + 2 * self.ternary[x]]
        bit = 1 << board
        if self.closed & bit:
            self.closed ^= bit
            self.won[0] &= ~bit
            self.won[1] &= ~bit
        if self.completions[x] == _ALL_NINE:
            self.won[0] |= bit
        elif self.completions[o] == _ALL_NINE:
            self.won[1] |= bit
        elif x | o != _ALL_NINE:
            return
        self.closed |= bit

    def _is_closed(self, board: int) -> bool:
        return self.closed >> board & 1 == 1

    def _free_places(self, board: int) -> int:
        return _ALL_NINE ^ self.marks[board] ^ self.marks[9 + board]

    def _taking_places(self, board: int, side: int) -> int:
        """The places at which `side` would win a small board."""
        return self.completions[self.marks[9 * side + board]] & self._free_places(board)

    def _prospects(self, side: int) -> int:
        first = 9 * side
        # Both diagonals run through the centre.
        falling = self.chances[first] * self.chances[first + 8]
        rising = self.chances[first + 2] * self.chances[first + 6]
        total = (falling + rising >> _CHANCE_BITS) * self.chances[first + 4]
        for index in range(3):
            total += self._line_value(first + 3 * index, 1) + self._line_value(first + index, 3)
        return total >> _PROSPECTS_SHIFT

    def _line_value(self, start: int, step: int) -> int:
        first_two = self.chances[start] * self.chances[start + step] >> _CHANCE_BITS
        return first_two * self.chances[start + 2 * step]
