"""The coach for Ultimate: taking small boards, and where a move sends the opponent."""

from random import Random

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Explanation, lines_lacking
from noughts.coach.variants import generic, k_in_a_row
from noughts.i18n import Message
from noughts.players import tactics
from noughts.rules import Game, State

_FIRST_PUZZLE_PLIES = range(36, 46)  # before this, too few boards are won for a quick win


def _takes_third_board(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not generic.is_winning_move(state, cell):
        return None
    reason = Message("reason-third-board", "wins now, with a third board in a row")
    return Explanation(
        cell, reason, generic.WIN_NOW_NUDGE, lines_lacking(state, state.turn, cell, 1)
    )


def _takes_a_board(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not (lines := lines_lacking(state, state.turn, cell, 1)):
        return None
    reason = Message("reason-takes-board", "takes board {board}", board=cell // 9 + 1)
    return Explanation(
        cell, reason, Message("nudge-take-board", "You can take a small board."), lines
    )


def _sends_to_safe_board(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    after, boards = state.after(cell), state.game.target_panels(state)[cell]
    if (
        len(boards) != 1
        or tactics.completing_cells(after, after.turn)
        or assessment.result == "loss"
    ):
        return None
    reason = Message(
        "reason-sends-safely",
        "sends the opponent to board {board}, where they can take nothing",
        board=boards[0] + 1,
    )
    nudge = Message("nudge-send", "Where can you send your opponent, so that they do no harm?")
    return Explanation(cell, reason, nudge)


class UltimateCoach(generic.VariantCoach):
    explainers = (
        _takes_third_board,
        k_in_a_row.forces_a_win,
        _takes_a_board,
        k_in_a_row.blocks,
        _sends_to_safe_board,
    )

    def first_puzzle_ply(self, game: Game, rng: Random) -> int:
        return max(super().first_puzzle_ply(game, rng), rng.choice(_FIRST_PUZZLE_PLIES))
