"""A grid of styled characters that stays aligned whatever is written on it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from noughts.terminal.styles import PLAIN, Style
from noughts.terminal.text_width import character_widths


class ScreenCell(NamedTuple):
    """What stands in one column. The second column of a wide character has an empty text."""

    text: str
    style: Style = PLAIN


_BLANK = ScreenCell(" ")


class Canvas:
    def __init__(self, rows: Iterable[list[ScreenCell]] = ()) -> None:
        self.rows = list(rows)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    def put(self, row: int, column: int, text: str, style: Style = PLAIN) -> int:
        """Write on the canvas, which grows as needed. Returns the column after the text."""
        cells = []
        for character, width in character_widths(text):
            cells += [ScreenCell(character, style)] + [ScreenCell("", style)] * (width - 1)
        self._overwrite(row, column, cells)
        return column + len(cells)

    def paste(self, top: int, left: int, other: "Canvas") -> None:
        for row, cells in enumerate(other.rows, top):
            self._overwrite(row, left, cells)

    def add_style(self, row: int, columns: range, style: Style) -> None:
        line = self._line(row, columns.stop)
        for column in columns:
            line[column] = ScreenCell(line[column].text, f"{line[column].style} {style}")

    def extract(self, rows: Sequence[int], columns: Sequence[int]) -> "Canvas":
        """A canvas of just these rows and columns."""
        lines = (self.rows[row] for row in rows)
        return Canvas([line[column] for column in columns if column < len(line)] for line in lines)

    def text(self) -> str:
        """The characters without their styles."""
        return "\n".join("".join(cell.text for cell in row) for row in self.rows)

    def _overwrite(self, row: int, column: int, cells: list[ScreenCell]) -> None:
        line = self._line(row, column if cells else 0)
        line[column : column + len(cells)] = cells

    def _line(self, row: int, least_width: int) -> list[ScreenCell]:
        self.rows += [[] for _ in range(row + 1 - self.height)]
        line = self.rows[row]
        line += [_BLANK] * (least_width - len(line))
        return line
