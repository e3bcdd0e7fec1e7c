"""The coach for Renju. It also says when a game turns on a block that is forbidden."""

from typing import NamedTuple

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Explanation, Lines, lines_lacking
from noughts.coach.variants import k_in_a_row
from noughts.engine import Budget, solve
from noughts.i18n import Message
from noughts.players import tactics
from noughts.rules import Foul, State, cells_in

_MOST_PLIES_FOLLOWED = 24
_NODES_PER_PLY = 20_000


class _ForbiddenBlock(NamedTuple):
    name: str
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
            return _ForbiddenBlock(game.cell_names[cell], foul, fours + foul.lines)
    return None


def _makes_an_unblockable_four(
    state: State, cell: int, assessment: Assessment
) -> Explanation | None:
    if not (block := _forbidden_block(state.after(cell))):
        return None
    reason = Message(
        "reason-unblockable-four",
        "makes a four that cannot be blocked: {cell} is forbidden, as it would make {foul}",
        cell=block.name,
        foul=block.foul.name,
    )
    nudge = Message(
        "nudge-unblockable-four", "There is a cell that your opponent may not play. Can you use it?"
    )
    return Explanation(cell, reason, nudge, block.lines)


def _cannot_block(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not (block := _forbidden_block(state)):
        return None
    reason = Message(
        "reason-block-is-forbidden",
        "cannot save the game: the block at {cell} is forbidden, as it would make {foul}",
        cell=block.name,
        foul=block.foul.name,
    )
    nudge = Message(
        "nudge-block-is-forbidden", "This one is lost: the block that you need is forbidden."
    )
    return Explanation(cell, reason, nudge, block.lines)


def _forces_a_forbidden_block(
    state: State, cell: int, assessment: Assessment
) -> Explanation | None:
    """It follows best play by both sides, to see whether that is how O's win ends."""
    if state.turn == "X" or not (win := k_in_a_row.forces_a_win(state, cell, assessment)):
        return None
    later = state.after(cell)
    for _ in range(_MOST_PLIES_FOLLOWED):
        if block := _forbidden_block(later):
            reason = Message(
                "reason-forces-forbidden-block",
                "{wins}: in the end the block at {cell} is forbidden, as it would make {foul}",
                wins=win.reason,
                cell=block.name,
                foul=block.foul.name,
            )
            return win._replace(reason=reason)
        if not (best := solve(later, Budget(nodes=_NODES_PER_PLY)).best):
            break
        later = later.play(best[0])
    return win


class RenjuCoach(k_in_a_row.KInARowCoach):
    explainers = (
        k_in_a_row.completes_a_line,
        _makes_an_unblockable_four,
        _cannot_block,
        *k_in_a_row.BLOCKS_AND_FORKS,
        _forces_a_forbidden_block,
        *k_in_a_row.SLOWER_REASONS,
    )
