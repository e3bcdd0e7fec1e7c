"""The tutor for misère."""

from noughts.coach.attempt import Annotation
from noughts.coach.explanation import Lines, lines_lacking
from noughts.coach.lessons.goals import Aim, Goal, Win
from noughts.coach.lessons.tutors.base import Tutor
from noughts.i18n import Message
from noughts.rules import State


class MisereTutor(Tutor):
    def illustrate(self, state: State, cell: int, goal: Goal) -> Annotation:
        game = state.game
        if goal is Aim.MIRROR:
            return Annotation(
                lines=tuple(line for line in game.lines if _is_mirrored(state, cell, line))
            )
        if goal is Aim.MAKE_NO_LINE:
            return Annotation(lines=_losing_lines(state))
        if goal is Aim.DEFEND:
            return Annotation(lines=tuple(game.lines[index] for index in game.lines_through[cell]))
        if goal == Win(1):
            return Annotation(lines=_losing_lines(state.after(cell)))
        return Annotation()

    def shortfall(self, state: State, cell: int, goal: Goal) -> Annotation | None:
        if lines := lines_lacking(state, state.turn, cell, 1):
            return Annotation(
                Message("lesson-own-line", "That makes three in a row, so you lose"), lines
            )
        if goal is Aim.MIRROR and state.last_move is not None:
            text = Message(
                "lesson-not-opposite",
                "That is not straight across the centre from {last}",
                last=state.game.cell_names[state.last_move],
            )
            return Annotation(text, named_cells=(state.last_move,))
        after = state.after(cell)
        safe_cells = (reply for reply in after.legal_moves if not after.after(reply).outcome)
        if goal == Win(1) and (reply := next(safe_cells, None)) is not None:
            text = Message(
                "lesson-leaves-safe-cell",
                "Then your opponent still has a safe cell, at {reply}",
                reply=state.game.cell_names[reply],
            )
            return Annotation(text, sequence=(cell, reply))
        return None


def _is_mirrored(state: State, cell: int, line: tuple[int, ...]) -> bool:
    return {line[0], line[-1]} == {cell, state.last_move}


def _losing_lines(state: State) -> Lines:
    """The lines that the side to move could make with one move."""
    return tuple(
        line for cell in state.legal_moves for line in lines_lacking(state, state.turn, cell, 1)
    )
