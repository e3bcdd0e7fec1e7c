"""A grid of styled characters that stays aligned whatever is written on it."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import click

from noughts.match import split_characters


class Style(NamedTuple):
    colour: str | None = None
    bold: bool = False
    dim: bool = False
    blink: bool = False
    ground: str | None = None


PLAIN, BOLD, DIM = Style(), Style(bold=True), Style(dim=True)
SEATS = (Style("bright_red", bold=True), Style("bright_blue", bold=True))
HINT = Style("bright_cyan")
NOTICE = Style("yellow", bold=True)


def _certain(text: str) -> bool:
    """Whether every terminal gives each of these characters one column."""
    return all(c < "\u0300" or "\u2500" <= c < "\u25a0" for c in text)


def _measure(text: str) -> Iterator[tuple[str, int]]:
    if _certain(text):
        return ((character, 1) for character in text)
    from rich.cells import cell_len  # slow to load, and seldom needed

    return ((character, max(1, cell_len(character))) for character in split_characters(text))


def width_of(text: str) -> int:
    return sum(width for _, width in _measure(text))


def shortened(text: str, most: int) -> str:
    if width_of(text) <= most:
        return text
    kept, used = "", 0
    for character, width in _measure(text):
        used += width
        if used > most - 2:
            break
        kept += character
    return kept + ".."


class Canvas:
    def __init__(self) -> None:
        self._rows: list[list[tuple[str, Style]]] = []

    @property
    def height(self) -> int:
        return len(self._rows)

    @property
    def width(self) -> int:
        return max(map(len, self._rows), default=0)

    def put(self, row: int, column: int, text: str, style: Style = PLAIN) -> int:
        """Write on the canvas, which grows as needed. Returns the column after the text."""
        cells = []
        for character, width in _measure(text):
            cells += [(character, style)] + [("", style)] * (width - 1)
        return self._overwrite(row, column, cells)

    def paste(self, top: int, left: int, picture: "Canvas") -> None:
        for row, cells in enumerate(picture._rows):
            self._overwrite(top + row, left, cells)

    def _overwrite(self, row: int, column: int, cells: list[tuple[str, Style]]) -> int:
        self._rows += [[] for _ in range(row + 1 - self.height)]
        line = self._rows[row]
        if cells:
            line += [(" ", PLAIN)] * (column - len(line))
            line[column : column + len(cells)] = cells
        return column + len(cells)

    def text(self) -> str:
        """With no escape code at all."""
        return "\n".join("".join(character for character, _ in row) for row in self._rows)

    def lines(self, colour: bool) -> list[str]:
        return [_render(row, colour) for row in self._rows]


def _render(row: list[tuple[str, Style]], colour: bool) -> str:
    line = ""
    for style, run in groupby(enumerate(row), key=lambda cell: cell[1][1]):
        text = ""
        for column, (character, _) in run:
            text += character
            if not _certain(character):  # terminals disagree about its width: say where to go on
                wide = column + 1 < len(row) and not row[column + 1][0]
                text += f"\x1b[{column + 2 + wide}G"
        if style != PLAIN:
            text = click.style(
                text,
                fg=style.colour if colour else None,
                bg=style.ground if colour else None,
                bold=style.bold or None,
                dim=style.dim or None,
                blink=style.blink or None,
            )
        line += text
    return line
