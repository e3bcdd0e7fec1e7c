"""What a front end needs, beside the layout, to draw one position."""

from typing import TypedDict

from noughts.rules import Panel, State, cells_in


class Board(TypedDict):
    """Cells are numbered as in the game's layout. X is the side that moved first."""

    cells: str
    """A character for each cell: X, O or a full stop."""
    playable: list[int]
    last: int | None
    lines: list[list[int]]
    """The lines that ended the game, to be struck through from first cell to last."""
    lit: list[int]
    """The marks that ended the game."""
    panels: list[Panel]
    sends: dict[str, list[int]]
    """By a move's name, the panels that it would send the opponent to."""
    note: str


def board_of(state: State, over: bool = False) -> Board:
    """A game can be `over` with moves left to play, by resignation or on time."""
    game, cells = state.game, ["."] * state.game.size
    for side in ("X", "O"):
        for cell in cells_in(state.held_by(side)):
            cells[cell] = side
    return Board(
        cells="".join(cells),
        playable=[] if over else state.moves,
        last=state.last,
        lines=game.final_lines(state),
        lit=game.final_cells(state),
        panels=game.panels(state),
        sends={}
        if over
        else {game.names[cell]: panels for cell, panels in game.sends(state).items()},
        note=game.note(state),
    )
