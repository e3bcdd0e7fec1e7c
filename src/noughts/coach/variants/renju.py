"""The coach for Renju. It also says when a game turns on a block that is forbidden."""

from typing import NamedTuple

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Criticism, Explanation, Lines, lines_lacking
from noughts.coach.patterns.marks import Marks
from noughts.coach.variants import generic
from noughts.coach.variants.five_in_a_row import FiveInARowCoach, criticisms, reasons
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


def _forbidden_block_at_end(state: State, line: tuple[int, ...]) -> _ForbiddenBlock | None:
    """The block of O's last four in a line that O starts and wins, if that block is forbidden."""
    if state.turn == "X" or len(line) < 3:
        return None
    before_last_reply = state.game.play_through(state, line[:-2])
    block = _forbidden_block(before_last_reply)
    if not block or Marks.of(before_last_reply, "O").winning_cells != [block.cell]:
        return None
    return block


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
    block = _forbidden_block_at_end(state, generic.line_from(cell, assessment))
    if not block or not (win := generic.forces_a_win(state, cell, assessment)):
        return None
    reason = Message(
        "reason-forces-forbidden-block",
        "{wins}: in the end the block at {cell} is forbidden, as it would make {foul}",
        wins=win.reason,
        cell=state.game.cell_names[block.cell],
        foul=block.foul.name,
    )
    return win._replace(reason=reason, named_cells=(block.cell,))


def _forbids_its_own_block(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    """X's move makes a cell forbidden, and O's proven win ends with a four through that cell."""
    if after.result != "win" or not (
        block := _forbidden_block_at_end(state.after(cell), after.line)
    ):
        return None
    marks = Marks.of(state)
    foul = marks.with_move(cell).foul(block.cell)
    if not foul or marks.foul(block.cell):
        return None
    if any(best != block.cell and marks.with_move(best).foul(block.cell) for best in before.best):
        return None
    reason = Message(
        "criticism-forbids-own-block",
        "makes {cell} forbidden as {foul}, so a four that needs a block there wins",
        cell=state.game.cell_names[block.cell],
        foul=foul.name,
    )
    return Criticism(reason, foul.lines, (block.cell,))


class RenjuCoach(FiveInARowCoach):
    explainers = (
        _makes_an_unblockable_four,
        _cannot_block,
        *reasons.ABOUT_FOURS,
        _forces_a_forbidden_block,
        *reasons.SLOWER,
    )
    critics = *criticisms.ABOUT_FOURS, _forbids_its_own_block, *criticisms.SLOWER
