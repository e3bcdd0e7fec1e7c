"""The coach for the vanishing game, which is won through the gap that a fading mark leaves."""

from random import Random

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Explanation
from noughts.coach.variants import generic, k_in_a_row
from noughts.coach.variants.clues import Clue, nudge_towards, stands_out
from noughts.coach.variants.outlook import with_outlook
from noughts.coach.variants.vanishing import criticisms
from noughts.coach.variants.vanishing.patterns import (
    false_threats,
    forced_block,
    gap_left_by_vanishing,
    trap_after,
    winning_gap,
)
from noughts.i18n import Message
from noughts.players import variant_tactics
from noughts.rules import Game, State, other_side


def _repeats(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not state.after(cell).drawn_by_repetition:
        return None
    return Explanation(
        cell,
        Message("reason-repeats", "draws now, by making the same position for the third time"),
        Message("nudge-repeat", "Have you been here before? A third repetition is a draw."),
    )


def _cannot_be_blocked(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not (gap := winning_gap(state, cell)):
        return None
    reason = Message(
        "reason-unblockable",
        "threatens {line}, and no block is possible: the mark on {cell} is about to vanish",
        line=state.game.line_description(gap.line),
        cell=state.game.cell_names[gap.cell],
    )
    nudge = Message(
        "nudge-unblockable", "Your opponent's fading mark will leave a gap. Can you aim at it?"
    )
    return Explanation(cell, reason, nudge, (gap.line,), (gap.cell,))


def _cannot_block(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    gap = gap_left_by_vanishing(state)
    if not gap or assessment.result != "loss":
        return None
    reason = Message(
        "reason-cannot-block",
        "cannot save the game: the mark on {cell} must vanish, and that opens {line}",
        line=state.game.line_description(gap.line),
        cell=state.game.cell_names[gap.cell],
    )
    nudge = Message(
        "nudge-cannot-block", "This one is lost. Look at the gap that your fading mark will leave."
    )
    return Explanation(cell, reason, nudge, (gap.line,), (gap.cell,))


def _avoids_a_trap(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    traps = {move: trap_after(state, move) for move in state.legal_moves}
    avoids = Clue(
        Message("clue-avoids-gap", "keeps your opponent from winning through a vanishing mark"),
        [move for move, trap in traps.items() if not trap],
    )
    if assessment.result == "win" or not stands_out(cell, avoids, traps):
        return None
    move, trap = next((move, trap) for move, trap in traps.items() if trap)
    names = state.game.cell_names
    reason = Message(
        "reason-avoids-gap",
        "avoids a trap, in which {move} is met by {reply} and {line} opens when {cell} vanishes",
        move=names[move],
        reply=names[trap.reply],
        line=state.game.line_description(trap.gap.line),
        cell=names[trap.gap.cell],
    )
    named = tuple(sorted({move, trap.reply, trap.gap.cell}))
    nudge = nudge_towards(cell, assessment, avoids)
    return Explanation(cell, reason, nudge, (trap.gap.line,), named)


def _ignores_a_false_threat(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    """This is the point of a move only where the needless block is a worse one."""
    gaps = false_threats(state)
    if not gaps or assessment.result != "draw" or any(g.cell in assessment.best for g in gaps):
        return None
    fading, *_ = state.marks_in_order(other_side(state.turn))
    reason = Message(
        "reason-false-threat",
        "rightly leaves {line} unblocked, since the mark on {cell} vanishes first",
        line=state.game.line_description(gaps[0].line),
        cell=state.game.cell_names[fading],
    )
    nudge = Message(
        "nudge-false-threat", "A line through a fading mark is no threat. What else is there?"
    )
    return Explanation(cell, reason, nudge, (gaps[0].line,), (fading,))


def _threatens(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    threatens = Clue(
        Message("clue-forces-block", "makes a threat that your opponent must block"),
        [move for move in state.legal_moves if forced_block(state, move)],
    )
    block = forced_block(state, cell)
    if not block or not stands_out(cell, threatens, state.legal_moves):
        return None
    reason = Message(
        "reason-forces-block",
        "threatens {line}, which forces a block at {cell}",
        line=state.game.line_description(block.line),
        cell=state.game.cell_names[block.cell],
    )
    nudge = nudge_towards(cell, assessment, threatens)
    return Explanation(cell, reason, nudge, (block.line,), (block.cell,))


class VanishingCoach(generic.VariantCoach):
    explainers = (
        k_in_a_row.completes_a_line,
        _repeats,
        _cannot_be_blocked,
        k_in_a_row.blocks_and_maybe_wins,
        _cannot_block,
        *map(with_outlook, (_avoids_a_trap, _ignores_a_false_threat, _threatens)),
    )
    critics = criticisms.CRITICS

    def first_puzzle_ply(self, game: Game, rng: Random) -> int:
        """Late enough that a mark is fading."""
        return 5 + rng.randrange(4)

    def plausible_defences(self, state: State) -> list[int]:
        return variant_tactics.careful_moves(state)
