"""The answers to wrong moves that hold in every game."""

from abc import ABC, abstractmethod

from noughts.coach.assessment import MoveProver, own_moves
from noughts.coach.attempt import Annotation
from noughts.coach.explanation import lines_lacking
from noughts.coach.lessons.goals import Aim, Goal, Win
from noughts.coach.registry import coach_for
from noughts.coach.variants.generic import is_winning_move
from noughts.engine import Budget, search_for, solve
from noughts.i18n import Message, PluralMessage
from noughts.players import tactics
from noughts.rules import State

_PROOF_NODES = 50_000
_TABLE_BYTES = 1 << 20


class Tutor(ABC):
    @abstractmethod
    def illustrate(self, state: State, cell: int, goal: Goal) -> Annotation:
        """What to draw, once an exercise is solved, for one of its right moves."""

    @abstractmethod
    def shortfall(self, state: State, cell: int, goal: Goal) -> Annotation | None:
        """How a wrong move falls short of the goal, if that can be seen with no search."""

    def correct(self, state: State, cell: int, goal: Goal, budget: Budget) -> Annotation:
        """The answer to a wrong move. It is drawn on the position before the move."""
        budget = budget.unlimited(_TABLE_BYTES)
        answer = self.shortfall(state, cell, goal)
        is_near_miss = goal == Win(1) and answer and answer.lines
        if not is_near_miss:
            answer = _allows_win(state, cell) or answer
        if not answer and goal is Aim.DEFEND:
            answer = _loses(state, cell, budget)
        if not answer and isinstance(goal, Win):
            answer = _too_slow(state, cell, goal, budget)
        answer = answer or Annotation(Message("lesson-not-it", "That is not the move"))
        return answer._replace(sequence=answer.sequence or (cell,))


def _allows_win(state: State, cell: int) -> Annotation | None:
    after = state.after(cell)
    for reply in tactics.completing_cells(after, after.turn):
        if is_winning_move(after, reply):
            text = Message(
                "lesson-allows-win",
                "Then your opponent wins at {reply}",
                reply=state.game.cell_names[reply],
            )
            return Annotation(
                text, lines_lacking(after, after.turn, reply, 1), sequence=(cell, reply)
            )
    return None


def _loses(state: State, cell: int, budget: Budget) -> Annotation | None:
    verdict = solve(state.after(cell), budget.part(nodes=_PROOF_NODES), with_line=True)
    if verdict.result != "win" or not verdict.line:
        return None
    text = PluralMessage(
        "lesson-loses",
        "Then your opponent plays {reply} and wins in {count} move. Follow the numbers to see how",
        "Then your opponent plays {reply} and wins in {count} moves. Follow the numbers to see how",
        own_moves(len(verdict.line)),
        reply=verdict.line[0],
    )
    sequence = (cell, *map(state.game.parse_move, verdict.line))
    final_lines = state.game.final_lines(state.states_along(sequence)[-1])
    return Annotation(text, tuple(map(tuple, final_lines)), sequence=sequence)


def _too_slow(state: State, cell: int, goal: Win, budget: Budget) -> Annotation | None:
    after = state.after(cell)
    if after.outcome:
        return None
    prover = MoveProver(after, budget)
    plies = coach_for(state.game).plies_to_lose(goal.moves - 1)
    replies = [*search_for(after, Budget(nodes=0)).moves(), *after.legal_moves]
    escapes = (reply for reply in replies if not prover.loses(reply, plies))
    if (reply := next(escapes, None)) is None:
        return None
    text = Message(
        "lesson-too-slow",
        "Then your opponent answers at {reply}, and you cannot win in time",
        reply=state.game.cell_names[reply],
    )
    return Annotation(text, sequence=(cell, reply))
