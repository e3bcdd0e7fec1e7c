# cython: infer_types=True
"""The position that Ultimate's tree search plays on. It goes only forwards, or back to the root.

Sides, cells, places and masks are as in `ultimate_board`.
"""

from array import array

from noughts.engine import bits
from noughts.engine.evaluation import ultimate_tables
from noughts.rules import SIDES, State, cells_in, mask_of

_ALL_NINE = ultimate_tables.ALL_NINE


class UltimatePosition:
    def __init__(self, state: State) -> None:
        self.completions = ultimate_tables.small_board_tables().completions
        self.marks = array("i", [0]) * 18  # The index is `9 * side + board`.
        self.side = SIDES.index(state.turn)
        # These are masks of boards. A closed board is won or full.
        self.won_by_mover = 0
        self.won_by_opponent = 0
        self.closed = 0
        for side, name in enumerate(SIDES):
            for cell in cells_in(state.marks_of(name)):
                self._add_mark(side, cell)
        for board, result in enumerate(state.game.board_results(state)):
            if result is not None:
                self.closed |= 1 << board
            if result == state.turn:
                self.won_by_mover |= 1 << board
            elif result in SIDES:
                self.won_by_opponent |= 1 << board
        self.playable = mask_of({cell // 9 for cell in state.legal_moves})
        # The target is the board that the mover has been sent to, or -1 for a free choice.
        self.target = -1
        if state.last_move is not None and self.playable == 1 << state.last_move % 9:
            self.target = state.last_move % 9

    def copy_from(self, other: "UltimatePosition") -> None:
        for index in range(18):
            self.marks[index] = other.marks[index]
        self.side = other.side
        self.won_by_mover = other.won_by_mover
        self.won_by_opponent = other.won_by_opponent
        self.closed = other.closed
        self.playable = other.playable
        self.target = other.target

    def play(self, cell: int) -> None:
        self._add_mark(self.side, cell)
        board = cell // 9
        place = cell % 9
        won = self.won_by_mover
        if self._has_line(self.own_marks(board)):
            won |= 1 << board
            self.closed |= 1 << board
        elif not self.free_places(board):
            self.closed |= 1 << board
        self.side = 1 - self.side
        self.won_by_mover = self.won_by_opponent
        self.won_by_opponent = won
        if self.closed >> place & 1:
            self.target = -1
            self.playable = _ALL_NINE ^ self.closed
        else:
            self.target = place
            self.playable = 1 << place

    def own_marks(self, board: int) -> int:
        return self.marks[9 * self.side + board]

    def their_marks(self, board: int) -> int:
        return self.marks[9 * (1 - self.side) + board]

    def free_places(self, board: int) -> int:
        return _ALL_NINE ^ self.marks[board] ^ self.marks[9 + board]

    def is_lost(self) -> bool:
        return self._has_line(self.won_by_opponent)

    def can_win_at_once(self) -> bool:
        deciding_boards = self.playable & self.completions[self.won_by_mover]
        while deciding_boards:
            board = bits.lowest(deciding_boards)
            if self.completions[self.own_marks(board)] & self.free_places(board):
                return True
            deciding_boards &= deciding_boards - 1
        return False

    def is_dead_draw(self) -> bool:
        """Whether every line of boards is closed to both sides."""
        still_open = _ALL_NINE ^ self.closed
        return not (
            self._has_line(self.won_by_mover | still_open)
            or self._has_line(self.won_by_opponent | still_open)
        )

    def _add_mark(self, side: int, cell: int) -> None:
        self.marks[9 * side + cell // 9] |= 1 << cell % 9

    def _has_line(self, marks: int) -> bool:
        return self.completions[marks] == _ALL_NINE
