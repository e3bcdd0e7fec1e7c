"""The coach for misère, in which it is the loser who makes the last move."""

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Explanation
from noughts.coach.variants import generic
from noughts.i18n import Message
from noughts.players import tactics, variant_tactics
from noughts.rules import State


def _is_safe(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if assessment.result in ("win", "loss") or (len(assessment.best) == 1 and assessment.result):
        return None
    if cell in tactics.completing_cells(state, state.turn):
        return None
    reason = Message("reason-looks-safest", "makes no line, and looks safest")
    if assessment.result:
        reason = Message("reason-safe-draw", "makes no line, and keeps the draw")
    nudge = Message("nudge-avoid-lines", "Keep your marks out of each other's lines.")
    return Explanation(cell, reason, nudge)


class MisereCoach(generic.VariantCoach):
    explainers = generic.forces_a_win, _is_safe

    def plies_to_win(self, moves: int) -> int:
        return 2 * moves

    def plies_to_lose(self, moves: int) -> int:
        return 2 * moves - 1

    def plausible_defences(self, state: State) -> list[int]:
        return variant_tactics.careful_moves(state)
