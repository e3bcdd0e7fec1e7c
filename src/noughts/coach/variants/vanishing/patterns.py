"""Threats and traps in the vanishing game, as data.

Only a side's two newest marks outlast its next move, so it threatens one line at most and there
are no forks. Games are won by a threat on the cell that the opponent's own mark is about to leave.
"""

from typing import NamedTuple

from noughts.coach.explanation import Lines
from noughts.rules import Side, State, cells_in, other_side


def threatened_lines(state: State, side: Side) -> Lines:
    """The lines that `side` will complete with its next move, unless they are blocked."""
    missing = state.game.missing_cells(state, side)
    return tuple(state.game.lines[i] for i, cells in missing.items() if cells.bit_count() == 1)


class Gap(NamedTuple):
    """A line, and the one cell of it that a side lacks."""

    line: tuple[int, ...]
    cell: int


def gap_left_by_vanishing(state: State) -> Gap | None:
    """The opponent's threat that runs through the mover's fading mark, and so cannot be blocked."""
    fading = state.game.fading_mark(state, state.turn)
    if fading is None:
        return None
    lines = threatened_lines(state, other_side(state.turn))
    return next((Gap(line, fading) for line in lines if fading in line), None)


def winning_gap(state: State, cell: int) -> Gap | None:
    """The unblockable threat that a move makes, unless the reply can end the game first."""
    after = state.after(cell)
    gap = gap_left_by_vanishing(after)
    if gap is None or any(after.after(reply).outcome for reply in after.legal_moves):
        return None
    return gap


class Trap(NamedTuple):
    reply: int
    gap: Gap


def trap_after(state: State, cell: int) -> Trap | None:
    """The reply to a move that makes a winning gap, if there is one."""
    after = state.after(cell)
    if state.game.fading_mark(after, state.turn) is None:
        return None
    gaps = ((reply, winning_gap(after, reply)) for reply in after.legal_moves)
    return next((Trap(reply, gap) for reply, gap in gaps if gap), None)


def false_threats(state: State) -> list[Gap]:
    """The open lines in which the opponent has two marks, of which one is fading."""
    game, opponent = state.game, other_side(state.turn)
    fading = game.fading_mark(state, opponent)
    if fading is None:
        return []
    found = []
    for index in game.lines_through[fading]:
        gap = game.line_masks[index] & ~state.marks_of(opponent)
        if gap.bit_count() == 1 and gap & state.legal_mask:
            found.append(Gap(game.lines[index], cells_in(gap)[0]))
    return found


def forced_block(state: State, cell: int) -> Gap | None:
    """The threat that a move makes, if the opponent can block it."""
    after = state.after(cell)
    for line in threatened_lines(after, state.turn):
        if free := [other for other in line if other in after.legal_moves]:
            return Gap(line, free[0])
    return None
