"""The coach for a variant that has none of its own, and the reasons that hold in every game."""

from random import Random

from noughts.coach.assessment import Assessment, own_moves
from noughts.coach.explanation import Critic, Explainer, Explanation, Lines
from noughts.engine import MOST_EXACT_CELLS
from noughts.i18n import Message, PluralMessage
from noughts.rules import Game, State

WIN_NOW_NUDGE = Message("nudge-win-now", "You can win with this move. Where?")


def is_winning_move(state: State, cell: int) -> bool:
    outcome = state.after(cell).outcome
    return outcome is not None and outcome.winner == state.turn


def wins_now(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not is_winning_move(state, cell):
        return None
    return Explanation(cell, Message("reason-wins-now", "wins now"), WIN_NOW_NUDGE)


def forces_a_win(
    state: State, cell: int, assessment: Assessment, lines: Lines = ()
) -> Explanation | None:
    if assessment.result != "win":
        return None
    reason = Message("reason-forced-win", "starts a win that cannot be stopped")
    if assessment.plies:
        reason = PluralMessage(
            "reason-forced-win-in",
            "starts a win that cannot be stopped, in {count} move",
            "starts a win that cannot be stopped, in {count} moves",
            own_moves(assessment.plies),
        )
    nudge = Message("nudge-forced-win", "You can force a win from here. Look ahead.")
    return Explanation(cell, reason, nudge, lines)


def is_only_move(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    all_draws_are_listed = state.game.size <= MOST_EXACT_CELLS and assessment.result == "draw"
    if not all_draws_are_listed or len(assessment.best) > 1 or len(state.legal_moves) == 1:
        return None
    return Explanation(
        cell,
        Message("reason-only-move", "is the only move that holds"),
        Message("nudge-only-move", "Careful: only one move does not lose."),
    )


def delays_loss(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if assessment.result != "loss":
        return None
    reason = Message(
        "reason-fights-on", "fights on, though perfect play would still win against it"
    )
    if assessment.plies:
        reason = Message(
            "reason-holds-out", "holds out longest, though perfect play would still win against it"
        )
    nudge = Message(
        "nudge-lost", "This one is lost against perfect play. Make it as hard as you can."
    )
    return Explanation(cell, reason, nudge)


def is_best(state: State, cell: int, assessment: Assessment) -> Explanation:
    reason = Message("reason-looks-strongest", "looks strongest, a few moves ahead")
    if assessment.result:
        reason = Message("reason-keeps-draw", "keeps the draw")
    nudge = Message("nudge-quiet", "Nothing is urgent. What would your opponent like to do next?")
    return Explanation(cell, reason, nudge)


LAST_RESORTS: tuple[Explainer, ...] = is_only_move, delays_loss
"""These are tried after a variant's own explainers."""


class VariantCoach:
    """What the coach needs to know about a variant. These defaults use only the rules."""

    explainers: tuple[Explainer, ...] = wins_now, forces_a_win
    """The plainest reason comes first."""
    critics: tuple[Critic, ...] = ()
    """The plainest reason comes first."""

    def plies_to_win(self, moves: int) -> int:
        """How many plies it takes the side to move to win with so many moves of its own."""
        return 2 * moves - 1

    def plies_to_lose(self, moves: int) -> int:
        """How many plies a loss "in so many moves" takes the side to move."""
        return 2 * moves

    def first_puzzle_ply(self, game: Game, rng: Random) -> int:
        """How far into a casual game it is worth looking for puzzles."""
        return 2 * game.line_length - 4 + rng.randrange(2 + game.size // 30)

    def plausible_defences(self, state: State) -> list[int]:
        """The replies that a person might try, for the losing side of a puzzle."""
        return state.legal_moves
