"""A check of short wins that uses no engine, and ways to answer puzzles."""

from functools import cache

from noughts.engine import Budget
from noughts.players import tactics
from noughts.protocol.learn import AnswerExercise, ExerciseView, RevealAnswer
from noughts.rules.variants.ultimate import Ultimate
from support import renju


@cache
def wins_within(state, side, plies):
    """By the rules alone. On large boards it skips moves that make no line worth having."""
    if state.outcome or plies <= 0:
        return bool(state.outcome) and state.outcome.winner == side
    if state.game == renju.RENJU:
        return renju.wins_within(state, side, plies)
    moves, mover = state.legal_moves, state.turn == side
    if not isinstance(state.game, Ultimate) and state.game.size > 16:
        if tactics.winning_cells(state):
            return mover
        if plies <= 2 and mover:
            return False
        if blocks := tactics.blocking_cells(state):
            moves = blocks
        elif plies <= 3:
            return mover and bool(tactics.forks(state, side))
        elif mover:
            near = [
                need
                for need in state.game.missing_cells(state, side).values()
                if need.bit_count() <= 3
            ]
            moves = [cell for cell in moves if any(need >> cell & 1 for need in near)]
    ends = (wins_within(state.after(cell), side, plies - 1) for cell in moves)
    return any(ends) if mover else all(ends)


def play(attempt, cell):
    """Returns the judgement."""
    judgement = attempt.judge(cell, Budget())
    attempt.apply(judgement)
    return judgement


def attempt_of(player):
    return player.session.learn._exercises._exercise.attempt


def solve(player, *, with_help=False):
    while not player.last(ExerciseView).solved:
        if with_help:
            player.handle(RevealAnswer())
        attempt = attempt_of(player)
        player.handle(AnswerExercise(attempt.state.game.cell_names[attempt.answers[0]]))
        player.loop.advance(1)
