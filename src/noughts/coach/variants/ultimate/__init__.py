"""The coach for Ultimate: taking small boards, and where a move sends the opponent."""

from random import Random

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Explanation
from noughts.coach.variants import generic
from noughts.coach.variants.outlook import admits_a_likely_loss, with_outlook
from noughts.coach.variants.ultimate import boards, criticisms, sending
from noughts.coach.variants.ultimate.patterns import boards_of, effects, lines_completed
from noughts.i18n import Message
from noughts.rules import Game, State, other_side

_FIRST_PUZZLE_PLIES = range(36, 46)  # before this, too few boards are won for a quick win


def _cannot_save_the_game(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    moves = effects(state)
    if not all(move.winning_replies for move in moves.values()):
        return None
    reason = Message(
        "reason-every-move-gives-game",
        "cannot save the game: every move lets the opponent take a third board in a row",
    )
    nudge = Message(
        "nudge-every-move-gives-game", "This one is lost. See where each move sends your opponent."
    )
    replies = moves[cell].winning_replies
    lines = lines_completed(state, other_side(state.turn), replies)
    return Explanation(cell, reason, nudge, lines, panels=boards_of(replies))


_REASONS = (
    boards.takes_a_board,
    sending.keeps_from_winning,
    sending.sacrifices_a_board,
    sending.forces_a_gift,
    boards.blocks_a_board,
    sending.declines_a_board,
    boards.threatens_a_board,
    sending.gives_nothing_away,
    sending.sends_to_idle_board,
    sending.allows_no_threat,
)


class UltimateCoach(generic.VariantCoach):
    explainers = (
        boards.takes_third_board,
        _cannot_save_the_game,
        sending.leaves_no_defence,
        *map(with_outlook, _REASONS),
        admits_a_likely_loss,
    )
    critics = criticisms.CRITICS

    def first_puzzle_ply(self, game: Game, rng: Random) -> int:
        return max(super().first_puzzle_ply(game, rng), rng.choice(_FIRST_PUZZLE_PLIES))
