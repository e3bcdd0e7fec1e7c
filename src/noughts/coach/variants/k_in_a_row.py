"""The coach for games in which the first line wins: wins, blocks, threats and forks."""

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Explainer, Explanation, Lines, describe_lines, lines_lacking
from noughts.coach.variants import generic
from noughts.i18n import Message, PluralMessage
from noughts.players import tactics, variant_tactics
from noughts.rules import State, other_side

_MOST_LINES_SHOWN = 4


def completes_a_line(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not generic.is_winning_move(state, cell):
        return None
    lines = lines_lacking(state, state.turn, cell, 1)
    named = describe_lines(state.game, lines)
    reason = Message("reason-completes-line", "wins now, with {lines}", lines=named)
    return Explanation(cell, reason, generic.WIN_NOW_NUDGE, lines)


def blocks(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not (lines := lines_lacking(state, other_side(state.turn), cell, 1)):
        return None
    named = describe_lines(state.game, lines)
    if assessment.result != "loss":
        reason = Message("reason-blocks", "blocks {lines}", lines=named)
    elif assessment.plies == 2:
        reason = Message(
            "reason-blocks-one-of-two", "blocks {lines}, though another threat remains", lines=named
        )
    else:
        reason = Message(
            "reason-blocks-but-lost",
            "blocks {lines}, though that only holds out longer",
            lines=named,
        )
    nudge = Message("nudge-block", "Your opponent is about to make a line. Where?")
    return Explanation(cell, reason, nudge, lines)


def _blocks_and_maybe_forks(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    block = blocks(state, cell, assessment)
    if not block or assessment.result == "loss" or cell not in tactics.forks(state, state.turn):
        return block
    reason = Message(
        "reason-blocks-and-forks",
        "blocks {lines}, and makes two threats at once",
        lines=describe_lines(state.game, block.lines),
    )
    return Explanation(
        cell, reason, block.nudge, block.lines + lines_lacking(state, state.turn, cell, 2)
    )


def _forks(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if cell not in tactics.forks(state, state.turn):
        return None
    lines = lines_lacking(state, state.turn, cell, 2)
    named = describe_lines(state.game, lines)
    reason = Message("reason-forks", "makes two threats at once: {lines}", lines=named)
    nudge = Message("nudge-fork", "One move makes two threats at once. Can you see it?")
    return Explanation(cell, reason, nudge, lines)


def forces_a_win(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    """It also shows the threats that the move makes."""
    return generic.forces_a_win(state, cell, assessment, lines_lacking(state, state.turn, cell, 2))


def _stops_a_fork(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    game, opponent = state.game, other_side(state.turn)
    forks = tactics.forks(state, opponent)
    if not forks or assessment.result == "loss":
        return None
    nudge = Message(
        "nudge-stop-fork", "Your opponent wants to make two threats at once. How can you stop that?"
    )
    forks_left = tactics.forks(state.after(cell), opponent)
    if not forks_left:
        reason = Message(
            "reason-stops-fork",
            "stops a fork: two threats at once could have come at {cell}",
            cell=game.cell_names[forks[0]],
        )
        return Explanation(cell, reason, nudge, lines_lacking(state, opponent, forks[0], 2))
    forced_replies = tactics.threats(state, state.turn).get(cell)
    if not forced_replies or forced_replies & set(forks_left):
        return None
    lines = lines_lacking(state, state.turn, cell, 2)
    reason = Message(
        "reason-forces-reply",
        "stops a fork by forcing a reply: {lines} must be blocked first",
        lines=describe_lines(game, lines),
    )
    return Explanation(cell, reason, nudge, lines)


def _threatens(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    return threatening(state, cell, lines_lacking(state, state.turn, cell, 2))


def threatening(state: State, cell: int, lines: Lines) -> Explanation | None:
    """Explains a move by the lines that it threatens, if there are any."""
    if not lines:
        return None
    named = describe_lines(state.game, lines)
    reason = Message("reason-threatens", "threatens to complete {lines}", lines=named)
    nudge = Message("nudge-threat", "You could make a threat that must be answered.")
    return Explanation(cell, reason, nudge, lines)


def _lies_on_open_lines(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    counts = range(1, state.game.line_length + 1)
    lines = tuple(line for n in counts for line in lines_lacking(state, state.turn, cell, n))
    if not lines:
        return None
    if assessment.result:
        reason = PluralMessage(
            "reason-draws-on-open-lines",
            "keeps the draw: it lies on {count} line that can still be made",
            "keeps the draw: it lies on {count} lines that can still be made",
            len(lines),
        )
    else:
        reason = PluralMessage(
            "reason-strong-on-open-lines",
            "looks strongest: it lies on {count} line that can still be made",
            "looks strongest: it lies on {count} lines that can still be made",
            len(lines),
        )
    nudge = Message(
        "nudge-open-lines", "Which cell lies on the most lines that you can still make?"
    )
    return Explanation(cell, reason, nudge, lines[:_MOST_LINES_SHOWN])


BLOCKS_AND_FORKS = _blocks_and_maybe_forks, _forks
SLOWER_REASONS = (
    forces_a_win,
    _stops_a_fork,
    generic.is_only_move,
    generic.delays_loss,
    _threatens,
    _lies_on_open_lines,
)


class KInARowCoach(generic.VariantCoach):
    explainers: tuple[Explainer, ...] = completes_a_line, *BLOCKS_AND_FORKS, *SLOWER_REASONS

    def plausible_defences(self, state: State) -> list[int]:
        return variant_tactics.careful_moves(state)
