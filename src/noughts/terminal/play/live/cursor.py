"""Where the cursor goes on a board. For the cursor, the panels join up into one large grid."""

from noughts.protocol.board import Scene
from noughts.rules import Layout


def moved_cursor(layout: Layout, cell: int, down: int, right: int) -> int:
    """The cell that is so many steps away. The cursor stops at the edge of the board."""
    row, column = _grid_position(layout, cell)
    cells = {_grid_position(layout, other): other for other in range(len(layout.names))}
    return cells.get((row + down, column + right), cell)


def first_cursor(scene: Scene) -> int:
    """The playable cell that is nearest to the last move or, at the start, to the middle."""
    layout, board = scene.layout, scene.board
    cells = board.playable or range(len(board.cells))
    if board.last is not None and _has_playable_cell(scene, _panel_of(layout, board.last)):
        row, column = map(float, _grid_position(layout, board.last))
    else:
        rows, columns = zip(*(_grid_position(layout, cell) for cell in cells), strict=True)
        row, column = (min(rows) + max(rows)) / 2, (min(columns) + max(columns)) / 2

    def squared_distance(cell: int) -> float:
        cell_row, cell_column = _grid_position(layout, cell)
        return (cell_row - row) ** 2 + (cell_column - column) ** 2

    return min(cells, key=squared_distance)


def cursor_after_move(scene: Scene, cell: int) -> int:
    """The cursor stays where it is, unless nothing can be played in its panel any more."""
    return cell if _has_playable_cell(scene, _panel_of(scene.layout, cell)) else first_cursor(scene)


def _has_playable_cell(scene: Scene, panel: int) -> bool:
    return any(_panel_of(scene.layout, cell) == panel for cell in scene.board.playable)


def _panel_of(layout: Layout, cell: int) -> int:
    return cell // (layout.width * layout.height)


def _grid_position(layout: Layout, cell: int) -> tuple[int, int]:
    panel, index = divmod(cell, layout.width * layout.height)
    panel_row, panel_column = divmod(panel, layout.across)
    row, column = divmod(index, layout.width)
    return panel_row * layout.height + row, panel_column * layout.width + column
