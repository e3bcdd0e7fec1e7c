"""Adds to a reason how the game stands, so that a small gain never hides a win or a loss."""

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Explainer, Explanation
from noughts.coach.variants import generic
from noughts.i18n import Message
from noughts.rules import State

_HOPELESS_CHANCE = 0.1


def _looks_lost(assessment: Assessment) -> bool:
    return assessment.result is None and assessment.chance < _HOPELESS_CHANCE


def with_outlook(explainer: Explainer) -> Explainer:
    """Like `generic.with_verdict`, but it also tells of an only move and of a likely loss.

    A win is told first. After a reason that ends with the opponent's options, it would seem theirs.
    """

    def explain(state: State, cell: int, assessment: Assessment) -> Explanation | None:
        if assessment.result == "loss":
            return generic.with_verdict(explainer)(state, cell, assessment)
        if not (found := explainer(state, cell, assessment)):
            return None
        reason, sequence = found.reason, found.sequence
        if assessment.result == "win":
            reason = Message("reason-wins-by", "forces a win, as it {reason}", reason=reason)
            sequence = generic.line_from(cell, assessment) or sequence
        elif generic.is_only_move(state, cell, assessment):
            reason = Message(
                "reason-holds-by", "is the only move that holds, as it {reason}", reason=reason
            )
        elif _looks_lost(assessment):
            reason = Message(
                "reason-with-likely-loss", "{reason}, though the game looks lost", reason=reason
            )
        return found._replace(reason=reason, sequence=sequence)

    return explain


def admits_a_likely_loss(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    """For a move of which no other reason holds. It shows the play that is expected."""
    if not _looks_lost(assessment):
        return None
    reason = Message("reason-likely-loss", "makes the best of a game that looks lost")
    return generic.is_best(state, cell, assessment)._replace(reason=reason)
