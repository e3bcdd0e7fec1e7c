"""The two ways in which a lesson writes a position."""

from typing import NamedTuple

from noughts.rules import Game, State, set_up_by_name


class Moves(NamedTuple):
    """The moves that lead to a position. They suit a game in which the order of marks matters."""

    text: str

    def state_in(self, game: Game) -> State:
        return game.start.play(*self.text.split())


class Diagram(NamedTuple):
    """A picture of a position, with a full stop for a free cell and the last move in lower case.

    A row ends with its line of text, or with a slash. Small boards and layers stand side by side,
    as in the terminal. A part of a large board has its columns' letters in the first row, and a
    number before each of the others.
    """

    text: str

    def state_in(self, game: Game) -> State:
        lines = self.text.replace("/", "\n").splitlines()
        rows = [line.split() for line in lines if line.strip()]
        symbols = _part_of_board(rows) if rows[-1][0].isdigit() else _whole_board(game, rows)
        x = [name for name, symbol in symbols.items() if symbol.upper() == "X"]
        o = [name for name, symbol in symbols.items() if symbol.upper() == "O"]
        last_move = next((name for name, symbol in symbols.items() if symbol.islower()), None)
        return set_up_by_name(game, x, o, None, last_move)


def _part_of_board(rows: list[list[str]]) -> dict[str, str]:
    columns, *numbered_rows = rows
    return {
        column + number: symbol
        for number, *symbols in numbered_rows
        for column, symbol in zip(columns, symbols, strict=True)
    }


def _whole_board(game: Game, rows: list[list[str]]) -> dict[str, str]:
    width, height, across = game.layout.width, game.layout.height, game.layout.across
    symbols = [
        symbol
        for top in range(0, len(rows), height)
        for left in range(0, across * width, width)
        for row in rows[top : top + height]
        for symbol in row[left : left + width]
    ]
    return dict(zip(game.cell_names, symbols, strict=True))
