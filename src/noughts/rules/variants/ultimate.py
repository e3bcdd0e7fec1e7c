"""Nine small boards in one large one. The cell that you take picks your opponent's board."""

import re
from typing import Literal

from noughts.i18n import NO_MESSAGE, Message
from noughts.rules.errors import SetupError
from noughts.rules.game import Game, PanelState
from noughts.rules.layout import NINE_CELL_LINES, Layout, straight_lines
from noughts.rules.state import Outcome, Side, State, cells_in, mask_of, other_side
from noughts.rules.variants.k_in_a_row import KInARow
from noughts.rules.variants.ultimate_rules import (
    UltimateRules,
    all_open_cells,
    boards_won,
    has_line,
    on_board,
    open_cells,
)

_DIGITS = "123456789"
_LINES = tuple(straight_lines((3, 3), 3))


def _boards_in(cells: int) -> list[int]:
    return [board for board in range(9) if on_board(cells, board)]


class Ultimate(UltimateRules, Game):
    key = "ultimate"
    title = Message("title-ultimate", "Ultimate")
    rule = Message(
        "rule-ultimate", "Take three boards in a row; your cell picks your opponent's board"
    )
    how_to_move = Message(
        "move-in-ultimate", "a board (1 to 9) and then a cell (1 to 9), such as 51"
    )
    move_pattern = re.compile(r"[0-9]{2}")
    centres = mask_of(range(4, 81, 9))
    last_move_matters = True

    def __init__(self) -> None:
        layout = Layout(
            kind="boards",
            width=3,
            height=3,
            panels=[Message("board-caption", "Board {number}", number=n) for n in _DIGITS],
            across=3,
            names=[board + cell for board in _DIGITS for cell in _DIGITS],
            placeholders=list(_DIGITS * 9),
            columns=[],
            rows=[],
        )
        lines = (tuple(9 * board + cell for cell in line) for board in range(9) for line in _LINES)
        super().__init__(layout, lines)
        self.cells_by_name |= {" ".join(name): cell for cell, name in enumerate(self.cell_names)}
        as_letters = str.maketrans(_DIGITS, "abcdefghi")
        self.names_in_files = {name.translate(as_letters): name for name in self.cell_names}

    def why_illegal(self, state: State, cell: int) -> Message:
        board, last_move = cell // 9, state.last_move
        if state.outcome:
            return super().why_illegal(state, cell)
        if last_move is not None:
            sent_to = last_move % 9
            if board != sent_to and open_cells(state.x, state.o, sent_to):
                return Message(
                    "wrong-board",
                    "play in board {board}: the move {move} sent you there",
                    board=sent_to + 1,
                    move=self.cell_names[last_move],
                )
        if state.owner(cell):
            return super().why_illegal(state, cell)
        return Message("board-already-won", "board {board} is already won", board=board + 1)

    def missing_cells(self, state: State, side: Side) -> dict[int, int]:
        free, missing = all_open_cells(state.x, state.o), super().missing_cells(state, side)
        return {index: cells for index, cells in missing.items() if cells & free}

    def ends_game(self, marks: int, side: Side) -> bool:
        return has_line(boards_won(marks))

    def open_state(self, x: int, o: int, turn: Side) -> State:
        legal = all_open_cells(x, o)
        return State(self, x, o, turn, legal, None if legal else Outcome(None))

    def check_set_up(self, x: int, o: int) -> None:
        for board in range(9):
            xs, os = on_board(x, board), on_board(o, board)
            if has_line(xs) and has_line(os):
                raise SetupError(
                    Message("board-won-twice", "both sides have won board {board}", board=board + 1)
                )
            marks = xs if has_line(xs) else os
            if has_line(marks) and all(has_line(marks ^ 1 << cell) for cell in cells_in(marks)):
                raise SetupError(
                    Message(
                        "board-has-separate-lines",
                        "board {board} has lines that no one move could have completed",
                        board=board + 1,
                    )
                )

    def symmetries(self) -> list[list[int]]:
        """The large board and every small one are turned or reflected alike."""
        return [
            [9 * board + place for board in square for place in square]
            for square in KInARow(3, 3, 3, exact=False).symmetries()
        ]

    def line_description(self, line: tuple[int, ...]) -> Message:
        return Message(
            "line-of-board",
            "{line} of board {board}",
            line=NINE_CELL_LINES[tuple(cell % 9 for cell in line)],
            board=line[0] // 9 + 1,
        )

    def final_lines(self, state: State) -> list[list[int]]:
        """Lines of boards, each board given by its centre cell."""
        won = boards_won(state.marks_of(other_side(state.turn)))
        made = (line for line in _LINES if won & mask_of(line) == mask_of(line))
        return [[9 * board + 4 for board in line] for line in made]

    def final_cells(self, state: State) -> list[int]:
        boards = {centre // 9 for line in self.final_lines(state) for centre in line}
        marks = state.marks_of(other_side(state.turn))
        made = 0
        for line, mask in zip(self.lines, self.line_masks, strict=True):
            if line[0] // 9 in boards and marks & mask == mask:
                made |= mask
        return cells_in(made)

    def board_results(self, state: State) -> tuple[Side | Literal["drawn"] | None, ...]:
        def result(board: int) -> Side | Literal["drawn"] | None:
            if has_line(on_board(state.x, board)):
                return "X"
            if has_line(on_board(state.o, board)):
                return "O"
            return None if open_cells(state.x, state.o, board) else "drawn"

        return tuple(map(result, range(9)))

    def panel_states(self, state: State) -> list[PanelState]:
        panels: list[PanelState] = [result or "closed" for result in self.board_results(state)]
        for board in _boards_in(state.legal_mask):
            panels[board] = "open"
        return panels

    def target_panels(self, state: State) -> dict[int, list[int]]:
        return {cell: _boards_in(self.place(state, cell).legal_mask) for cell in state.legal_moves}

    def note(self, state: State) -> Message:
        boards = _boards_in(state.legal_mask)
        if len(boards) == 1:
            return Message("next-board", "The next move is in board {board}", board=boards[0] + 1)
        if boards:
            return Message("next-board-any", "The next move is in any open board")
        return NO_MESSAGE
