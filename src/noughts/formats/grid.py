"""A board as one grid of columns and rows, which is how files give a cell.

The panels of Ultimate and Qubic stand side by side in it, as their layouts place them.
"""

from noughts.formats.errors import FormatError
from noughts.i18n import Message
from noughts.rules import Game


def grid_size(game: Game) -> tuple[int, int]:
    """Its width and its height."""
    layout = game.layout
    return layout.width * layout.across, layout.height * len(layout.panels) // layout.across


def column_and_row(game: Game, cell: int) -> tuple[int, int]:
    """Both count from 0, at the top left."""
    layout = game.layout
    panel, place = divmod(cell, layout.width * layout.height)
    panel_row, panel_column = divmod(panel, layout.across)
    row, column = divmod(place, layout.width)
    return panel_column * layout.width + column, panel_row * layout.height + row


def name_at(game: Game, column: int, row: int) -> str:
    """The name of a cell. Both count from 0, at the top left."""
    layout, (width, height) = game.layout, grid_size(game)
    if not (0 <= column < width and 0 <= row < height):
        raise FormatError(
            Message(
                "move-off-board",
                "that is off the {width}x{height} board",
                width=width,
                height=height,
            )
        )
    panel = row // layout.height * layout.across + column // layout.width
    place = row % layout.height * layout.width + column % layout.width
    return game.cell_names[panel * layout.width * layout.height + place]
