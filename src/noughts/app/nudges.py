"""What a first hint shows on the board, so that it helps a player who cannot read."""

from random import Random

from noughts.coach.explanation import Lines
from noughts.i18n import Message
from noughts.protocol.board import HintView
from noughts.rules import Layout, State

_DECOYS = 2
_NEARBY_MOVES = 8


def nudge_view(text: Message, state: State, cell: int | None, lines: Lines = ()) -> HintView:
    """Points out the marks on the `lines` that make `cell` the move to play.

    Where there are none, it points out three cells, of which `cell` is one.
    """
    named = {other for line in lines for other in line if state.owner(other)}
    if not named and cell is not None:
        named = {cell, *_decoys(state, cell)}
    return HintView(text, [], [], named_cells=sorted(named), is_nudge=True)


def _decoys(state: State, cell: int) -> list[int]:
    """They are drawn by lot, or the answer would always be the cell in the middle."""
    others = [other for other in state.legal_moves if other != cell]
    others.sort(key=lambda other: _distance(state.game.layout, cell, other))
    nearby = others[:_NEARBY_MOVES]
    return Random(hash((state.x, state.o, cell))).sample(nearby, min(_DECOYS, len(nearby)))


def _distance(layout: Layout, first: int, second: int) -> tuple[int, int]:
    """How many panels apart two cells are, and then how many steps of a chess king."""
    panel_size, width = layout.width * layout.height, layout.width
    panel, place = divmod(first, panel_size)
    other_panel, other_place = divmod(second, panel_size)
    rows, columns = place // width - other_place // width, place % width - other_place % width
    return abs(panel - other_panel), max(abs(rows), abs(columns))
