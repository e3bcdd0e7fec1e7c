# cython: boundscheck=True, wraparound=True, nonecheck=True
"""How a move is made in Ultimate. It is the part of that game that is compiled.

Cell `9 * board + place` is that place on that small board, both in reading order. So a small
board's marks are nine adjacent bits of a mask.
"""

from noughts.rules import masks
from noughts.rules.layout import NINE_CELL_LINES
from noughts.rules.line_rules import LineRules
from noughts.rules.state import DRAW, WINS, State, mask_of, other_side

_FULL = 0b111_111_111
_HAS_LINE = bytearray(_FULL + 1)
for _line_mask in map(mask_of, NINE_CELL_LINES):
    for _marks in range(_FULL + 1):
        _HAS_LINE[_marks | _line_mask] = True


def has_line(places: int) -> bool:
    """Whether a set of nine bits holds three in a row."""
    return _HAS_LINE[places] != 0


def on_board(cells: int, board: int) -> int:
    """The nine bits of one small board."""
    return masks.bits_at(cells, 9 * board, 9)


def boards_won(marks: int) -> int:
    """A bit for each small board on which these marks have a line."""
    won = 0
    for board in range(9):
        won |= has_line(on_board(marks, board)) << board
    return won


def open_cells(x: int, o: int, board: int) -> int:
    """The free cells of a board that nobody has won, as cells of the whole game."""
    xs, os = on_board(x, board), on_board(o, board)
    if has_line(xs) or has_line(os):
        return 0
    free = _FULL ^ xs ^ os  # It stays a Python integer, since the result can pass 64 bits.
    return free << 9 * board


def all_open_cells(x: int, o: int) -> int:
    cells = 0
    for board in range(9):
        if free := open_cells(x, o, board):
            cells |= free
    return cells


class UltimateRules(LineRules):
    """A move picks the next board, and a line of boards ends the game."""

    def place(self, state: State, cell: int) -> State:
        mover, bit = state.turn, self.cell_masks[cell]
        x = state.x | bit if mover == "X" else state.x
        o = state.o | bit if mover == "O" else state.o
        marks = x if mover == "X" else o
        turn = other_side(mover)
        if has_line(on_board(marks, cell // 9)) and has_line(boards_won(marks)):
            return State(state.game, x, o, turn, 0, WINS[mover], cell)
        legal = open_cells(x, o, cell % 9) or all_open_cells(x, o)
        return State(state.game, x, o, turn, legal, None if legal else DRAW, cell)
