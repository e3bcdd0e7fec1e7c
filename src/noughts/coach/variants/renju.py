"""The coach for Renju. It also says when a game turns on a block that is forbidden."""

from typing import NamedTuple

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Explanation, Lines, lines_lacking
from noughts.coach.patterns.marks import Marks
from noughts.coach.variants import generic
from noughts.coach.variants.five_in_a_row import FiveInARowCoach, reasons
from noughts.i18n import Message
from noughts.players import tactics
from noughts.rules import Foul, State, cells_in


class _ForbiddenBlock(NamedTuple):
    cell: int
    foul: Foul
    lines: Lines
    """The four, and the lines that forbid its block."""


def _forbidden_block(state: State) -> _ForbiddenBlock | None:
    """The cell on which X, to move, would have to block a four and may not."""
    game = state.game
    if state.outcome or tactics.winning_cells(state):
        return None
    for cell in cells_in(game.forbidden_mask(state, state.turn)):
        if (fours := lines_lacking(state, "O", cell, 1)) and (foul := game.foul(state, "X", cell)):
            return _ForbiddenBlock(cell, foul, fours + foul.lines)
    return None


def _makes_an_unblockable_four(
    state: State, cell: int, assessment: Assessment
) -> Explanation | None:
    after = state.after(cell)
    if len(Marks.of(after).opponent.winning_cells) != 1 or not (block := _forbidden_block(after)):
        return None
    reason = Message(
        "reason-unblockable-four",
        "makes a four that cannot be blocked: {cell} is forbidden, as it would make {foul}",
        cell=state.game.cell_names[block.cell],
        foul=block.foul.name,
    )
    nudge = Message(
        "nudge-unblockable-four", "You can win with a four whose block is forbidden. Where?"
    )
    return Explanation(cell, reason, nudge, block.lines, (block.cell,))


def _cannot_block(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not (block := _forbidden_block(state)):
        return None
    reason = Message(
        "reason-block-is-forbidden",
        "cannot save the game: the block at {cell} is forbidden, as it would make {foul}",
        cell=state.game.cell_names[block.cell],
        foul=block.foul.name,
    )
    nudge = Message(
        "nudge-block-is-forbidden", "This one is lost: the block that you need is forbidden."
    )
    return Explanation(cell, reason, nudge, block.lines, (block.cell,))


def _forces_a_forbidden_block(
    state: State, cell: int, assessment: Assessment
) -> Explanation | None:
    """The proof's line of O's win ends with one four, which X may not block."""
    line = generic.line_from(cell, assessment)
    if state.turn == "X" or not line or not (win := generic.forces_a_win(state, cell, assessment)):
        return None
    before_last_reply = state.game.play_through(state, line[:-2])
    block = _forbidden_block(before_last_reply)
    if not block or Marks.of(before_last_reply, "O").winning_cells != [block.cell]:
        return None
    reason = Message(
        "reason-forces-forbidden-block",
        "{wins}: in the end the block at {cell} is forbidden, as it would make {foul}",
        wins=win.reason,
        cell=state.game.cell_names[block.cell],
        foul=block.foul.name,
    )
    return win._replace(reason=reason, named_cells=(block.cell,))


class RenjuCoach(FiveInARowCoach):
    explainers = (
        _makes_an_unblockable_four,
        _cannot_block,
        *reasons.ABOUT_FOURS,
        _forces_a_forbidden_block,
        *reasons.SLOWER,
    )
