"""A puzzle: a position, a task, and what is known of its solution."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from noughts.engine import is_always_solved
from noughts.i18n import Message, PluralMessage
from noughts.rules import State

PuzzleKind = Literal["win", "defend"]

GRADES = range(1, 8)
DEFENCE_MOVES = 3
"""For how many moves a defence must last, on a board that is too large to solve to the end."""


class Puzzle(NamedTuple):
    state: State
    kind: PuzzleKind
    grade: int
    """For a win, the moves that it takes. For a defence, those that any other move loses in."""
    answers: tuple[int, ...]
    """The right moves. A win may leave some out, since any other is proven when it is played."""
    task: Message
    line: tuple[int, ...] = ()
    """For a win, both sides' moves from one of the answers to the end, if they are known."""


def win_puzzle(
    state: State, grade: int, answers: Sequence[int], line: Sequence[int] = ()
) -> Puzzle:
    task = PluralMessage("task-win", "Win in {count} move", "Win in {count} moves", grade)
    return Puzzle(state, "win", grade, tuple(answers), task, line=tuple(line))


def defence_puzzle(state: State, grade: int, answers: Sequence[int]) -> Puzzle:
    holds_for_good = is_always_solved(state.game)
    if holds_for_good and len(answers) == 1:
        task = Message("task-only-defence", "Find the only defence")
    elif holds_for_good:
        task = Message("task-defence", "Find a defence")
    elif len(answers) == 1:
        task = Message("task-only-short-defence", "Find the only defence that lasts three moves")
    else:
        task = Message("task-short-defence", "Find a defence that lasts three moves")
    return Puzzle(state, "defend", grade, tuple(answers), task)
