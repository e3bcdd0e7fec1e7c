"""The characters that show a hint on a board of text, so that none of it needs colour."""

from noughts.protocol.board import HintView, Scene
from noughts.rules import Side, other_side

ADVISED = ">", "<"
NAMED = "<", ">"
ON_A_LINE = "{", "}"
ADVISED_CELL = "+"
"""Stands in an advised cell that has no placeholder."""

_UNPLAYED_MARKS = {"X": "x", "O": "o"}


def hint_brackets(hint: HintView | None, cell: int) -> tuple[str, str] | None:
    """What stands either side of a cell, if the hint picks it out."""
    if hint is None:
        return None
    if cell in hint.cells:
        return ADVISED
    if cell in hint.named_cells:
        return NAMED
    return ON_A_LINE if any(cell in line for line in hint.lines) else None


def panel_caption(hint: HintView | None, panel: int, caption: str) -> str:
    return caption.join(NAMED) if hint and panel in hint.panels else caption


def step_side(scene: Scene, number: int) -> Side:
    """Who plays the move of a hint's sequence that has this number."""
    return scene.turn if number % 2 else other_side(scene.turn)


def step_text(scene: Scene, number: int) -> str:
    """A move of a hint's sequence, such as "2o". The other way round it would name a cell."""
    mark = scene.sides[step_side(scene, number)].mark
    return f"{number}{_UNPLAYED_MARKS.get(mark, mark)}"


def step_numbers(hint: HintView | None) -> dict[int, list[int]]:
    """By cell, the numbers of the sequence's moves. Where marks vanish, a cell can have several."""
    numbers: dict[int, list[int]] = {}
    for number, cell in enumerate(hint.sequence if hint else [], 1):
        numbers.setdefault(cell, []).append(number)
    return numbers


def shown_numbers(scene: Scene, hint: HintView | None, *, numbered: bool) -> dict[str, int]:
    """The numbers for the marks on the board. The game's own give way to any other count."""
    if scene.line_numbers or not numbered or (hint and hint.sequence):
        return scene.line_numbers
    return scene.move_numbers
