"""Nine small boards in one large one. The cell that you take picks your opponent's board."""

import re

from noughts.rules.game import Game, PanelState
from noughts.rules.layout import NINE_CELL_LINES, Layout, straight_lines
from noughts.rules.state import Outcome, Side, State, cells_in, mask_of, other_side

_DIGITS = "123456789"
_LINES = tuple(straight_lines((3, 3), 3))
_FULL = 0b111_111_111
_HAS_LINE = [False] * (_FULL + 1)
for _mask in map(mask_of, _LINES):
    for _marks in range(_FULL + 1):
        _HAS_LINE[_marks | _mask] = True


def _boards_won(held: int) -> int:
    return mask_of(board for board in range(9) if _HAS_LINE[held >> 9 * board & _FULL])


def _open_cells(x: int, o: int, board: int) -> int:
    """The free cells of a board that nobody has won, as cells of the whole game."""
    xs, os = x >> 9 * board & _FULL, o >> 9 * board & _FULL
    return 0 if _HAS_LINE[xs] or _HAS_LINE[os] else (_FULL ^ xs ^ os) << 9 * board


def _boards_in(cells: int) -> list[int]:
    return [board for board in range(9) if cells >> 9 * board & _FULL]


class Ultimate(Game):
    key = "ultimate"
    title = "Ultimate"
    rule = "Take three boards in a row; your cell picks your opponent's board"
    how_to_move = "a board (1 to 9) and then a cell (1 to 9), such as 51"
    joined_move = re.compile(r"[0-9]{2}")
    centres = mask_of(range(4, 81, 9))
    free_placement = False

    def __init__(self) -> None:
        layout = Layout(
            kind="boards",
            width=3,
            height=3,
            panels=[f"Board {board}" for board in _DIGITS],
            across=3,
            names=[board + cell for board in _DIGITS for cell in _DIGITS],
            hints=list(_DIGITS * 9),
            columns=[],
            rows=[],
        )
        lines = (tuple(9 * board + cell for cell in line) for board in range(9) for line in _LINES)
        super().__init__(layout, lines)
        self.cells_by_name |= {" ".join(name): cell for cell, name in enumerate(self.cell_names)}

    def place(self, state: State, cell: int) -> State:
        side, bit = state.turn, 1 << cell
        x, o = (state.x | bit, state.o) if side == "X" else (state.x, state.o | bit)
        held = x if side == "X" else o
        if _HAS_LINE[held >> 9 * (cell // 9) & _FULL] and _HAS_LINE[_boards_won(held)]:
            return State(self, x, o, 0, Outcome(side), cell)
        playable = _open_cells(x, o, cell % 9) or sum(_open_cells(x, o, b) for b in range(9))
        return State(self, x, o, playable, None if playable else Outcome(None), cell)

    def refusal(self, state: State, cell: int) -> str:
        if state.outcome or state.last_move is None:
            return super().refusal(state, cell)
        board, sent_to = cell // 9, state.last_move % 9
        if board != sent_to and _open_cells(state.x, state.o, sent_to):
            return f"play in board {sent_to + 1}: the move {self.cell_names[state.last_move]} sent you there"
        if state.owner(cell):
            return super().refusal(state, cell)
        return f"board {board + 1} is already won"

    def missing_cells(self, state: State, side: Side) -> dict[int, int]:
        free = sum(_open_cells(state.x, state.o, board) for board in range(9))
        return {
            index: need for index, need in super().missing_cells(state, side).items() if need & free
        }

    def line_description(self, line: tuple[int, ...]) -> str:
        inside = NINE_CELL_LINES[tuple(cell % 9 for cell in line)]
        return f"{inside} of board {line[0] // 9 + 1}"

    def final_lines(self, state: State) -> list[list[int]]:
        """Lines of boards, each board given by its centre cell."""
        won = _boards_won(state.marks_of(other_side(state.turn)))
        made = (line for line in _LINES if won & mask_of(line) == mask_of(line))
        return [[9 * board + 4 for board in line] for line in made]

    def final_cells(self, state: State) -> list[int]:
        boards = {centre // 9 for line in self.final_lines(state) for centre in line}
        held = state.marks_of(other_side(state.turn))
        made = 0
        for line, mask in zip(self.lines, self.line_masks, strict=True):
            if line[0] // 9 in boards and held & mask == mask:
                made |= mask
        return cells_in(made)

    def panels(self, state: State) -> list[PanelState]:
        panels: list[PanelState] = [
            "closed" if _open_cells(state.x, state.o, board) else "drawn" for board in range(9)
        ]
        for side in ("X", "O"):
            for board in cells_in(_boards_won(state.marks_of(side))):
                panels[board] = side
        for board in _boards_in(state.legal_mask):
            panels[board] = "open"
        return panels

    def target_panels(self, state: State) -> dict[int, list[int]]:
        return {cell: _boards_in(self.place(state, cell).legal_mask) for cell in state.legal_moves}

    def note(self, state: State) -> str:
        boards = _boards_in(state.legal_mask)
        if len(boards) == 1:
            return f"The next move is in board {boards[0] + 1}"
        return "The next move is in any open board" if boards else ""
