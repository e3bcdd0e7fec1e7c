"""The coach for the vanishing game.

Only a side's two newest marks outlast its next move, so it threatens one line at most and there
are no forks. Games are won by a threat on the cell that the opponent's own mark is about to leave.
"""

from random import Random

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Explanation, Lines, describe_lines
from noughts.coach.variants import generic, k_in_a_row
from noughts.i18n import Message
from noughts.players import variant_tactics
from noughts.rules import Game, Side, State, other_side


def _threatened_lines(state: State, side: Side) -> Lines:
    """The lines that `side` will complete with its next move, unless they are blocked."""
    missing = state.game.missing_cells(state, side)
    return tuple(state.game.lines[i] for i, cells in missing.items() if cells.bit_count() == 1)


def _lines_opened_by_vanishing(state: State) -> tuple[Lines, str]:
    """The opponent's threats that run through the mover's fading mark, and that mark's cell."""
    fading = state.game.fading_mark(state, state.turn)
    if fading is None:
        return (), ""
    lines = _threatened_lines(state, other_side(state.turn))
    return tuple(line for line in lines if fading in line), state.game.cell_names[fading]


def _repeats(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not state.after(cell).drawn_by_repetition:
        return None
    return Explanation(
        cell,
        Message("reason-repeats", "draws now, by making the same position for the third time"),
        Message("nudge-repeat", "Have you been here before? A third repetition is a draw."),
    )


def _cannot_be_blocked(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    after = state.after(cell)
    lines, fading = _lines_opened_by_vanishing(after)
    if not lines or assessment.result != "win":
        return None
    reason = Message(
        "reason-unblockable",
        "threatens {lines}, and no block is possible: the mark on {cell} is about to vanish",
        lines=describe_lines(state.game, lines),
        cell=fading,
    )
    nudge = Message(
        "nudge-unblockable", "Your opponent's fading mark will leave a gap. Can you aim at it?"
    )
    return Explanation(cell, reason, nudge, lines)


def _cannot_block(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    lines, fading = _lines_opened_by_vanishing(state)
    if not lines or assessment.result != "loss":
        return None
    reason = Message(
        "reason-cannot-block",
        "is as good as any: the mark on {cell} must vanish, and that opens {lines}",
        lines=describe_lines(state.game, lines),
        cell=fading,
    )
    nudge = Message("nudge-cannot-block", "Look at the gap that your fading mark will leave.")
    return Explanation(cell, reason, nudge, lines)


def _forces_a_win(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    threats = _threatened_lines(state.after(cell), state.turn)
    return generic.forces_a_win(state, cell, assessment, threats)


def _ignores_a_false_threat(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    """The opponent has two marks in an open line, but one of them is fading."""
    game, opponent = state.game, other_side(state.turn)
    fading = game.fading_mark(state, opponent)
    if fading is None or assessment.result != "draw":
        return None
    for index in game.lines_through[fading]:
        gap = game.line_masks[index] & ~state.marks_of(opponent)
        if gap.bit_count() == 1 and gap & state.legal_mask and gap != 1 << cell:
            reason = Message(
                "reason-false-threat",
                "keeps the draw: {line} needs no block, as the mark on {cell} vanishes first",
                line=game.line_description(game.lines[index]),
                cell=game.cell_names[fading],
            )
            nudge = Message(
                "nudge-false-threat",
                "A line through a fading mark is no threat. What else is there?",
            )
            return Explanation(cell, reason, nudge)
    return None


def _defends(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    """A puzzle's answer comes with no result, but in this game nothing is a guess."""
    if assessment.result:
        return None
    reason = Message("reason-avoids-trap", "stays out of the trap that is being set")
    nudge = Message(
        "nudge-avoid-trap", "Which of your marks fades next, and what gap will it leave?"
    )
    return Explanation(cell, reason, nudge)


def _threatens(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    return k_in_a_row.threatening(state, cell, _threatened_lines(state.after(cell), state.turn))


class VanishingCoach(generic.VariantCoach):
    explainers = (
        k_in_a_row.completes_a_line,
        _repeats,
        _cannot_be_blocked,
        k_in_a_row.blocks,
        _cannot_block,
        _forces_a_win,
        generic.is_only_move,
        generic.delays_loss,
        _ignores_a_false_threat,
        _threatens,
        _defends,
    )

    def first_puzzle_ply(self, game: Game, rng: Random) -> int:
        """Late enough that a mark is fading."""
        return 5 + rng.randrange(4)

    def plausible_defences(self, state: State) -> list[int]:
        return variant_tactics.careful_moves(state)
