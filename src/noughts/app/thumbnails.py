"""Builds small pictures of positions, in which the marks of a large board can still be seen."""

from msgspec.structs import replace

from noughts.protocol.board import Scene

_LEAST_SIDE = 5


def thumbnail_of(scene: Scene) -> Scene:
    """A large flat board is cut down to a square round its marks. It is only to be looked at."""
    layout = scene.layout
    marked = [cell for cell, owner in enumerate(scene.board.cells) if owner != "."]
    if layout.kind != "flat" or not marked:
        return scene
    marked_rows = [cell // layout.width for cell in marked]
    marked_columns = [cell % layout.width for cell in marked]
    reach = max(max(lines) - min(lines) + 1 for lines in (marked_rows, marked_columns))
    side = max(_LEAST_SIDE, reach)
    rows = _range_round(marked_rows, side, layout.height)
    columns = _range_round(marked_columns, side, layout.width)
    kept = [row * layout.width + column for row in rows for column in columns]
    return scene if len(kept) == len(layout.names) else _part_of(scene, kept, len(columns))


def _range_round(marked: list[int], length: int, limit: int) -> range:
    """So many rows or columns, with the marked ones as near to their middle as the edge allows."""
    length = min(length, limit)
    first = (min(marked) + max(marked) + 1 - length) // 2
    first = max(0, min(first, limit - length))
    return range(first, first + length)


def _part_of(scene: Scene, kept: list[int], width: int) -> Scene:
    board, new_numbers = scene.board, {cell: number for number, cell in enumerate(kept)}

    def renumbered(cells: list[int]) -> list[int]:
        return [new_numbers[cell] for cell in cells if cell in new_numbers]

    names = [scene.layout.names[cell] for cell in kept]
    layout = replace(
        scene.layout,
        width=width,
        height=len(kept) // width,
        names=names,
        columns=[],
        rows=[],
        placeholders=[],
        star_points=renumbered(scene.layout.star_points),
    )
    board = replace(
        board,
        cells="".join(board.cells[cell] for cell in kept),
        playable=[],
        last=None if board.last is None else new_numbers[board.last],
        lines=list(map(renumbered, board.lines)),
        final_cells=renumbered(board.final_cells),
        fading=renumbered(board.fading),
        forbidden={
            name: replace(foul, lines=list(map(renumbered, foul.lines)))
            for name, foul in board.forbidden.items()
            if name in names
        },
    )
    return replace(scene, layout=layout, board=board)
