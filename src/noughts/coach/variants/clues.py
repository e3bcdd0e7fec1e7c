"""Clues to a best move: whether one sets the move apart, and the nudge that it makes."""

from collections.abc import Collection
from typing import NamedTuple

from noughts.coach.assessment import Assessment
from noughts.i18n import Message


class Clue(NamedTuple):
    description: Message
    """What a move does, as a phrase that starts with a verb."""
    cells: Collection[int]
    """Every legal move that does it."""


def stands_out(cell: int, clue: Clue, choices: Collection[int]) -> bool:
    """Whether the clue is true of a move, and of no more than half of the other choices."""
    others = [other for other in choices if other != cell]
    alike = [other for other in others if other in clue.cells]
    return cell in clue.cells and bool(others) and 2 * len(alike) <= len(others)


def nudge_towards(cell: int, assessment: Assessment, clue: Clue, *narrower: Clue) -> Message:
    """Asks for the move by the first clue that only best moves fit.

    If there is none, the nudge says that `clue`, which must be true of the move, is not enough.
    """
    for description, cells in (clue, *narrower):
        if cell in cells and set(cells) <= set(assessment.best):
            return Message("nudge-which-move", "Which move {does}?", does=description)
    return Message(
        "nudge-among-moves",
        "The best move {does}. It is not the only one, so look at what each allows.",
        does=clue.description,
    )
