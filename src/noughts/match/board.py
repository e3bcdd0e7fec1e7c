"""What a front end needs, beside the layout, to draw one position."""

from typing import TypedDict

from noughts.rules import PanelState, State, cells_in


class BoardView(TypedDict):
    """Cells are numbered as in the game's layout. X is the side that moved first."""

    cells: str
    """A character for each cell: X, O or a full stop."""
    playable: list[int]
    last: int | None
    lines: list[list[int]]
    """The lines that ended the game, to be struck through from first cell to last."""
    lit: list[int]
    """The marks that ended the game."""
    panels: list[PanelState]
    sends: dict[str, list[int]]
    """By a move's name, the panels that it would send the opponent to."""
    note: str


def board_of(state: State, over: bool = False) -> BoardView:
    """A game can be `over` with moves left to play, by resignation or on time."""
    game, cells = state.game, ["."] * state.game.size
    for side in ("X", "O"):
        for cell in cells_in(state.marks_of(side)):
            cells[cell] = side
    return BoardView(
        cells="".join(cells),
        playable=[] if over else state.legal_moves,
        last=state.last_move,
        lines=game.final_lines(state),
        lit=game.final_cells(state),
        panels=game.panel_states(state),
        sends={}
        if over
        else {game.cell_names[cell]: panels for cell, panels in game.target_panels(state).items()},
        note=str(game.note(state)),
    )
