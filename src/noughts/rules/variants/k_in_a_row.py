"""K in a row on a flat board, with its misère and exact forms."""

from noughts.rules.game import Game
from noughts.rules.layout import NINE_CELL_LINES, Layout, coordinates, straight_lines
from noughts.rules.state import State, mask_of, other_side

MOST_NUMBERED_CELLS = 16
_NUMBERS = {3: "three", 4: "four", 5: "five", 6: "six"}


class KInARow(Game):
    def __init__(
        self, key: str, title: str, width: int, height: int, length: int, exact: bool, misere: bool
    ) -> None:
        columns, rows = coordinates(width, height)
        squares = [column + row for row in rows for column in columns]
        numbers = [str(cell + 1) for cell in range(width * height)]
        numbered = len(numbers) <= MOST_NUMBERED_CELLS
        layout = Layout(
            kind="flat",
            width=width,
            height=height,
            panels=[""],
            across=1,
            names=numbers if numbered else squares,
            hints=numbers if numbered else [],
            columns=[] if numbered else columns,
            rows=[] if numbered else rows,
        )
        super().__init__(layout, straight_lines((height, width), length))
        self.key, self.title = key, title
        self.width, self.height, self.line_length = width, height, length
        self.exact, self.line_loses = exact, misere
        self.cells_by_name |= {square: cell for cell, square in enumerate(squares)}
        if exact:
            self.overline_masks = tuple(map(self._flank, self.lines))

        count = _NUMBERS[length]
        if exact:
            count = f"exactly {count}"
        elif length < max(width, height):
            count += " or more"
        self.rule = f"Do not make {count} in a row" if misere else f"Make {count} in a row"
        centre = height // 2 * width + width // 2
        self.centres, example = 1 << centre, squares[centre]
        self.how_to_move = (
            f"a number from 1 to {self.size}"
            if numbered
            else f"a column (a to {columns[-1]}) and a row (1 to {height}), such as {example}"
        )

    def _flank(self, line: tuple[int, ...]) -> int:
        beyond = []
        for end, inner in ((line[0], line[1]), (line[-1], line[-2])):
            row = 2 * (end // self.width) - inner // self.width
            column = 2 * (end % self.width) - inner % self.width
            if 0 <= row < self.height and 0 <= column < self.width:
                beyond.append(row * self.width + column)
        return mask_of(beyond)

    def line_name(self, line: tuple[int, ...]) -> str:
        kind = {1: "row", self.width: "column"}.get(line[1] - line[0], "diagonal")
        return f"{kind} {'-'.join(self.cell_names[cell] for cell in line)}"

    def line_description(self, line: tuple[int, ...]) -> str:
        return NINE_CELL_LINES[line] if self.size == 9 else super().line_description(line)

    def symmetries(self) -> list[list[int]]:
        down, along = range(self.height), range(self.width)
        flips = [(rows, columns) for rows in (down, down[::-1]) for columns in (along, along[::-1])]
        found = [[r * self.width + c for r in rows for c in columns] for rows, columns in flips]
        if self.width == self.height:
            found += [[r * self.width + c for c in cs for r in rows] for rows, cs in flips]
        return found[1:]

    def note(self, state: State) -> str:
        if not self.exact or state.last_move is None or (state.outcome and state.outcome.winner):
            return ""
        held = state.marks_of(other_side(state.turn))
        if any(
            held & self.line_masks[index] == self.line_masks[index]
            for index in self.lines_through[state.last_move]
        ):
            return f"That line is too long: only exactly {_NUMBERS[self.line_length]} counts"
        return ""
