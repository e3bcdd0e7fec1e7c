"""A position as plain text."""

from noughts.i18n import ENGLISH, phrase
from noughts.protocol.board import BoardView, FoulView, Scene
from noughts.rules import diagram
from noughts.terminal.text_width import width_of

_FREE_CELL_SYMBOLS = "._-"
"""The first of these that is nobody's mark is used."""
_FORBIDDEN_CELL_SYMBOLS = "!#%"


def forbidden_symbol(scene: Scene) -> str:
    marks = {side.mark for side in scene.sides.values()}
    return next(symbol for symbol in _FORBIDDEN_CELL_SYMBOLS if symbol not in marks)


def brackets(board: BoardView, cell: int, foul: FoulView | None) -> tuple[str, str]:
    """What stands either side of a mark that wins, fades, came last, or is on a line of `foul`.

    So none of them needs colour.
    """
    if foul and any(cell in line for line in foul.lines):
        return "{", "}"
    if cell in board.final_cells:
        return "*", "*"
    if cell in board.fading:
        return "(", ")"
    return ("[", "]") if cell == board.last else ("", "")


def board_text(scene: Scene, *, numbered: bool = False, foul: FoulView | None = None) -> str:
    """If it is `numbered`, each mark is followed by the number of its move."""
    layout, board = scene.layout, scene.board
    marks: dict[str, str] = {side: look.mark for side, look in scene.sides.items()}
    free = next(symbol for symbol in _FREE_CELL_SYMBOLS if symbol not in marks.values())
    numbers = {name: str(n) for name, n in scene.move_numbers.items()} if numbered else {}
    width = max(map(width_of, [*marks.values(), *layout.placeholders])) + len("[]")
    width += max(map(len, numbers.values()), default=0)

    def cell_text(cell: int) -> str:
        symbol = marks.get(board.cells[cell], free)
        symbol += numbers.get(layout.names[cell], "")
        if layout.placeholders and cell in board.playable:
            symbol = layout.placeholders[cell]
        if layout.names[cell] in board.forbidden:
            symbol = forbidden_symbol(scene)
        before, after = brackets(board, cell, foul)
        text = f"{before or ' '}{symbol}{after}"
        return text + " " * (width - width_of(text))

    drawing = diagram(layout, [cell_text(cell) for cell in range(len(board.cells))], width, ENGLISH)
    decided_panels = [
        f"{phrase(caption)}: {marks.get(state, state)}."
        for caption, state in zip(layout.panels, board.panels, strict=True)
        if state not in ("open", "closed")
    ]
    return f"{drawing}\n{' '.join(decided_panels)}" if decided_panels else drawing
