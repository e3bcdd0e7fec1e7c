"""Makes puzzles of the mistakes in a player's own game, and says when each should return."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from noughts.coach.puzzles.finding import find_defence, find_win, lasting_defences
from noughts.coach.puzzles.judging import Wrong, judge
from noughts.coach.puzzles.proofs import prover_for
from noughts.coach.puzzles.puzzle import Puzzle
from noughts.engine import Budget, OutOfBudgetError
from noughts.match import Record
from noughts.rules import State

_NODES_FOR_A_WIN = 50_000
_NODES_FOR_A_DEFENCE = 200_000
_MOST_DEFENCES = 6
_MOST_MISTAKES_IN_A_GAME = 4
_DAYS_UNTIL_RETURN = 1, 3, 7, 21, 60, 180, 365


def time_until_return(successes: int) -> timedelta:
    """For a mistake that has now been put right so many times in a row, which may be none."""
    return timedelta(_DAYS_UNTIL_RETURN[min(successes, len(_DAYS_UNTIL_RETURN) - 1)])


def mistakes_in(record: Record, seat: int, budget: Budget) -> dict[int, Puzzle]:
    """By ply, the plainest few of the wins that a player let go and the defences that they missed.

    A slower win is no mistake, and an answer that was missed move after move counts once. It raises
    OutOfBudgetError only if the budget, which has no limit, is cancelled.
    """
    mistakes: dict[int, Puzzle] = {}
    for ply, puzzle in sorted(_missed(record, seat, budget), key=lambda found: found[1].grade):
        if any(
            abs(ply - other_ply) <= 4
            and other.kind == puzzle.kind
            and set(other.answers) & set(puzzle.answers)
            for other_ply, other in mistakes.items()
        ):
            continue
        if puzzle.kind == "defend" or isinstance(judge(puzzle, record.moves[ply], budget), Wrong):
            mistakes[ply] = puzzle
        if len(mistakes) == _MOST_MISTAKES_IN_A_GAME:
            break
    return mistakes


def _missed(record: Record, seat: int, budget: Budget) -> Iterator[tuple[int, Puzzle]]:
    # A puzzle is shown without its past, so it must not depend on repetitions.
    states = record.start.states_along(record.moves)
    for ply in range(record.opening_stones, len(record.moves)):
        if record.mover(ply) == seat and (
            puzzle := _missed_by(states[ply], record.moves[ply], budget)
        ):
            yield ply, puzzle


def _missed_by(state: State, cell: int, budget: Budget) -> Puzzle | None:
    with suppress(OutOfBudgetError):
        if win := find_win(state, budget.part(nodes=_NODES_FOR_A_WIN)):
            return None if cell in win.answers else win
    with suppress(OutOfBudgetError):
        defence_budget = budget.part(nodes=_NODES_FOR_A_DEFENCE)
        if not lasting_defences(state, [cell], prover_for(state, defence_budget)):
            return find_defence(state, _MOST_DEFENCES, defence_budget)
    return None
