"""The coach for a variant that has none of its own, and the reasons that hold in every game."""

from random import Random

from noughts.coach.assessment import Assessment, own_moves
from noughts.coach.explanation import Critic, Criticism, Explainer, Explanation, Lines
from noughts.engine import MOST_EXACT_CELLS
from noughts.i18n import Message, PluralMessage, all_of
from noughts.rules import Game, State

WIN_NOW_NUDGE = Message("nudge-win-now", "You can win with this move. Where?")
_LOST_NUDGE = Message(
    "nudge-lost", "This one is lost against perfect play. Make it as hard as you can."
)
_MOST_EXPECTED_PLIES = 5  # An estimate's line grows less likely with every move.


def is_winning_move(state: State, cell: int) -> bool:
    outcome = state.after(cell).outcome
    return outcome is not None and outcome.winner == state.turn


def line_from(cell: int, assessment: Assessment) -> tuple[int, ...]:
    """The assessment's line, if it starts with this move and goes on."""
    line = assessment.line
    return line if len(line) > 1 and line[0] == cell else ()


def with_verdict(explainer: Explainer) -> Explainer:
    """The same reason, followed by the result where that is a proven win or loss."""

    def explain(state: State, cell: int, assessment: Assessment) -> Explanation | None:
        found = explainer(state, cell, assessment)
        if found and assessment.result == "win":
            reason = Message(
                "reason-with-win", "{reason}, with a forced win to follow", reason=found.reason
            )
            return found._replace(reason=reason, sequence=line_from(cell, assessment))
        if found and assessment.result == "loss":
            reason = Message(
                "reason-with-loss",
                "{reason}, though the game is lost against perfect play",
                reason=found.reason,
            )
            return found._replace(reason=reason, nudge=_LOST_NUDGE)
        return found

    return explain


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
    return Explanation(cell, reason, nudge, lines, sequence=line_from(cell, assessment))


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
    nudge = Message("nudge-all-moves-lose", "This one is lost, whatever you play.")
    all_are_best = len(assessment.best) == state.legal_mask.bit_count()
    if state.after(cell).outcome:
        reason = Message("reason-loses-at-once", "loses at once, as every move does")
    elif assessment.plies == 2 or all_are_best:
        reason = Message("reason-all-moves-lose", "is as good as any, since every move loses")
    elif assessment.plies:
        nudge = _LOST_NUDGE
        reason = Message(
            "reason-holds-out", "holds out longest, though perfect play would still win against it"
        )
    else:
        nudge = _LOST_NUDGE
        reason = Message(
            "reason-fights-on", "fights on, though perfect play would still win against it"
        )
    return Explanation(cell, reason, nudge, sequence=line_from(cell, assessment))


def is_best(state: State, cell: int, assessment: Assessment) -> Explanation:
    """For a move of which no reason holds. It shows the play that is expected to follow."""
    reason = Message("reason-search-choice", "is the coach's choice")
    if assessment.result == "draw":
        reason = Message("reason-keeps-draw", "keeps the draw")
    if line := line_from(cell, assessment)[:_MOST_EXPECTED_PLIES]:
        reason = Message(
            "reason-with-line",
            "{reason}, with {moves} expected to follow",
            reason=reason,
            moves=all_of([state.game.cell_names[later] for later in line[1:]]),
        )
    nudge = Message(
        "nudge-quiet", "Pick two moves that you like. What would your opponent answer to each?"
    )
    return Explanation(cell, reason, nudge, sequence=line)


LAST_RESORTS: tuple[Explainer, ...] = forces_a_win, is_only_move, delays_loss
"""These are tried after a variant's own explainers."""


def misses_a_win_now(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    win = before.best[0]
    if not is_winning_move(state, win) or is_winning_move(state, cell):
        return None
    reason = Message(
        "criticism-misses-win-now", "misses the win at {cell}", cell=state.game.cell_names[win]
    )
    return Criticism(reason, named_cells=(win,))


def allows_a_win_now(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    def is_open_after(move: int, reply: int) -> bool:
        later = state.after(move)
        return bool(later.legal_mask >> reply & 1) and is_winning_move(later, reply)

    for reply in after.best:
        if is_open_after(cell, reply) and not any(is_open_after(b, reply) for b in before.best):
            name = state.game.cell_names[reply]
            reason = Message("criticism-allows-win-now", "allows a win at {cell}", cell=name)
            return Criticism(reason, named_cells=(reply,))
    return None


class VariantCoach:
    """What the coach needs to know about a variant. These defaults use only the rules."""

    explainers: tuple[Explainer, ...] = wins_now, forces_a_win
    """The plainest reason comes first."""
    critics: tuple[Critic, ...] = misses_a_win_now, allows_a_win_now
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
