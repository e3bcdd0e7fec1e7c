"""Finds the coach for a game's variant, and has it explain a position."""

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Criticism, Explanation
from noughts.coach.variants.five_in_a_row import FiveInARowCoach
from noughts.coach.variants.generic import LAST_RESORTS, VariantCoach, is_best, line_from
from noughts.coach.variants.k_in_a_row import KInARowCoach
from noughts.coach.variants.misere import MisereCoach
from noughts.coach.variants.qubic import QubicCoach
from noughts.coach.variants.renju import RenjuCoach
from noughts.coach.variants.ultimate import UltimateCoach
from noughts.coach.variants.vanishing import VanishingCoach
from noughts.players import tactics
from noughts.rules import Game, State
from noughts.rules.variants.k_in_a_row import KInARow
from noughts.rules.variants.misere import Misere
from noughts.rules.variants.qubic import Qubic
from noughts.rules.variants.renju import Renju
from noughts.rules.variants.ultimate import Ultimate
from noughts.rules.variants.vanishing import Vanishing

COACHES: dict[type[Game], VariantCoach] = {
    KInARow: KInARowCoach(),
    Qubic: QubicCoach(),
    Renju: RenjuCoach(),
    Misere: MisereCoach(),
    Ultimate: UltimateCoach(),
    Vanishing: VanishingCoach(),
}
"""By a game's exact class. A subclass has other rules, so it does not inherit a coach."""

_COACHES_BY_LINE_LENGTH: dict[tuple[type[Game], int], VariantCoach] = {
    (KInARow, 5): FiveInARowCoach(),
}
"""For the games of a class whose length of line gives them words of their own."""

_GENERIC_COACH = VariantCoach()
_MOST_MOVES_CONSIDERED = 30


def coach_for(game: Game) -> VariantCoach:
    for_any_length = COACHES.get(type(game), _GENERIC_COACH)
    return _COACHES_BY_LINE_LENGTH.get((type(game), game.line_length), for_any_length)


def explain(state: State, assessment: Assessment) -> Explanation:
    """One of the best moves, with a reason if one holds, and otherwise with its line."""
    if found := find_reason(state, assessment):
        return found
    return is_best(state, _best_in_order(state, assessment)[0], assessment)


def find_reason(state: State, assessment: Assessment) -> Explanation | None:
    """Of the best moves, the one with the plainest reason. None if no reason holds for any."""
    cells = _best_in_order(state, assessment)
    explanations = (
        explainer(state, cell, assessment)
        for explainer in (*coach_for(state.game).explainers, *LAST_RESORTS)
        for cell in cells[:_MOST_MOVES_CONSIDERED]
    )
    return next(filter(None, explanations), None)


def criticise(state: State, cell: int, before: Assessment, after: Assessment) -> Criticism | None:
    """The plainest thing that is wrong with a poor move. None if no reason holds."""
    criticisms = (critic(state, cell, before, after) for critic in coach_for(state.game).critics)
    return next(filter(None, criticisms), None)


def _best_in_order(state: State, assessment: Assessment) -> list[int]:
    """The best moves: the most promising first, and of those the one whose line is known."""
    cells = list(assessment.best)
    if len(cells) > 1:
        promising = tactics.most_promising(state, cells)
        cells.sort(key=lambda cell: (cell not in promising, not line_from(cell, assessment)))
    return cells
