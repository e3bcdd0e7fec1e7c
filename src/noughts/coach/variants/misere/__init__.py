"""The coach for misère, which is won by having a safe cell when the opponent has none."""

from collections.abc import Callable

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Explanation
from noughts.coach.variants import generic
from noughts.coach.variants.clues import Clue, nudge_towards, stands_out
from noughts.coach.variants.misere import criticisms
from noughts.coach.variants.misere.patterns import (
    SafeMove,
    can_mirror,
    lines_completed,
    safe_moves,
)
from noughts.coach.variants.outlook import admits_a_likely_loss, with_outlook
from noughts.i18n import Message, PluralMessage, all_of
from noughts.players import variant_tactics
from noughts.rules import State, other_side


def _clue(state: State, description: Message, holds: Callable[[SafeMove], object]) -> Clue:
    return Clue(description, [cell for cell, move in safe_moves(state).items() if holds(move)])


def _has_no_safe_cell(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if safe_moves(state):
        return None
    reason = Message("reason-no-safe-cell", "makes a line and loses, since no safe cell is left")
    nudge = Message("nudge-no-safe-cell", "This one is lost: every free cell makes a line.")
    lines = lines_completed(state, state.turn, state.legal_moves)
    return Explanation(cell, reason, nudge, lines)


def _leaves_no_safe_cell(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    strands = _clue(
        state,
        Message("clue-leaves-no-safe-cell", "leaves your opponent only cells that make a line"),
        lambda move: not move.theirs and not move.after.outcome,
    )
    if cell not in strands.cells:
        return None
    move = safe_moves(state)[cell]
    if move.shared:
        reason = Message(
            "reason-takes-last-safe-cell",
            "takes the opponent's last safe cell, so their next move loses",
        )
    else:
        reason = Message(
            "reason-outlasts",
            "makes no line, and leaves the opponent no safe cell, so their next move loses",
        )
    lines = lines_completed(move.after, move.after.turn, move.after.legal_moves)
    return Explanation(cell, reason, nudge_towards(cell, assessment, strands), lines)


def _is_only_safe_cell(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if list(safe_moves(state)) != [cell] or len(state.legal_moves) == 1:
        return None
    reason = Message("reason-only-safe-cell", "is the only move that makes no line")
    nudge = Message("nudge-only-safe-cell", "Only one cell does not make a line. Which?")
    others = [other for other in state.legal_moves if other != cell]
    return Explanation(cell, reason, nudge, lines_completed(state, state.turn, others))


def _mirrors(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if cell not in safe_moves(state) or not can_mirror(safe_moves(state)[cell]):
        return None
    opposite = state.game.size - 1 - cell
    if opposite == cell:
        reason = Message(
            "reason-centre-to-mirror",
            "takes the centre, after which answering each move on the opposite cell can never lose",
        )
        nudge = Message("nudge-centre-to-mirror", "Which cell has no opposite?")
        return Explanation(cell, reason, nudge)
    reason = Message(
        "reason-mirrors",
        "mirrors {cell} across the centre, so that the opponent must make any line first",
        cell=state.game.cell_names[opposite],
    )
    nudge = Message("nudge-mirror", "Which of your opponent's marks has a free cell opposite it?")
    return Explanation(cell, reason, nudge, named_cells=(opposite,))


def _keeps_a_reserve(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    keeps = _clue(
        state,
        Message(
            "clue-keeps-reserve",
            "uses a cell that is safe for both sides, and keeps one that is safe only for you",
        ),
        lambda move: move.shared and move.reserve,
    )
    if not stands_out(cell, keeps, safe_moves(state)):
        return None
    reserve = tuple(sorted(safe_moves(state)[cell].reserve))
    reason = Message(
        "reason-keeps-reserve",
        "uses a cell that the opponent could have used, and saves {cells}, where they would "
        "make a line",
        cells=all_of([state.game.cell_names[saved] for saved in reserve]),
    )
    lines = lines_completed(state, other_side(state.turn), reserve)
    return Explanation(cell, reason, nudge_towards(cell, assessment, keeps), lines, reserve)


def _counts_best(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    moves = safe_moves(state)
    best_lead = max((move.lead for move in moves.values()), default=0)
    leads = _clue(
        state,
        Message("clue-best-count", "leaves you the most safe cells, compared with your opponent"),
        lambda move: move.lead == best_lead,
    )
    if not stands_out(cell, leads, moves):
        return None
    move = moves[cell]
    reason = PluralMessage(
        "reason-best-count",
        "keeps {count} safe cell to the opponent's {theirs}, and no move does better",
        "keeps {count} safe cells to the opponent's {theirs}, and no move does better",
        len(move.own),
        theirs=len(move.theirs),
    )
    nudge = nudge_towards(cell, assessment, leads)
    return Explanation(cell, reason, nudge, named_cells=tuple(sorted(move.own)))


def _is_on_no_open_line(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    game, open_lines = state.game, state.game.missing_cells(state, state.turn)
    harmless = _clue(
        state,
        Message("clue-no-open-line", "is on no line that you could still make"),
        lambda move: not any(index in open_lines for index in game.lines_through[move.cell]),
    )
    if not stands_out(cell, harmless, safe_moves(state)):
        return None
    reason = Message("reason-no-open-line", "uses a cell whose lines are all blocked already")
    return Explanation(cell, reason, nudge_towards(cell, assessment, harmless))


class MisereCoach(generic.VariantCoach):
    explainers = (
        _has_no_safe_cell,
        _leaves_no_safe_cell,
        generic.with_verdict(_is_only_safe_cell),
        *map(with_outlook, (_mirrors, _keeps_a_reserve, _counts_best, _is_on_no_open_line)),
        admits_a_likely_loss,
    )
    critics = criticisms.CRITICS

    def plies_to_win(self, moves: int) -> int:
        return 2 * moves

    def plies_to_lose(self, moves: int) -> int:
        return 2 * moves - 1

    def plausible_defences(self, state: State) -> list[int]:
        return variant_tactics.careful_moves(state)
