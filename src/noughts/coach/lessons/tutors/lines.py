"""The tutors for the games of threats and forks: 3x3, Qubic and Vanishing."""

from noughts.coach.attempt import Annotation
from noughts.coach.explanation import Lines, lines_lacking
from noughts.coach.lessons.goals import Aim, Goal, Win
from noughts.coach.lessons.tutors.base import Tutor
from noughts.i18n import Message
from noughts.players import tactics
from noughts.rules import State, other_side


class LineTutor(Tutor):
    def illustrate(self, state: State, cell: int, goal: Goal) -> Annotation:
        opponent = other_side(state.turn)
        threats = _threats_made(state, cell)
        blocked = lines_lacking(state, opponent, cell, 1)
        if goal is Aim.BLOCK:
            return Annotation(lines=blocked)
        if goal is Aim.DEFEND:
            spoilt = lines_lacking(state, opponent, cell, 2)
            return Annotation(lines=blocked or threats or spoilt)
        return Annotation(lines=() if state.after(cell).outcome else threats)

    def shortfall(self, state: State, cell: int, goal: Goal) -> Annotation | None:
        if goal == Win(1):
            return _missed_win(state, cell)
        if goal not in (Aim.THREAT, Aim.FORK, Win(2)):
            return None
        if not (threats := _threats_made(state, cell)):
            return Annotation(Message("lesson-no-threat", "That makes no threat"))
        after = state.after(cell)
        block = next(other for other in threats[0] if after.owner(other) != state.turn)
        text = Message(
            "lesson-one-threat",
            "That makes only one threat, and your opponent blocks it at {block}",
            block=state.game.cell_names[block],
        )
        return Annotation(text, threats, sequence=(cell, block))


class VanishingTutor(LineTutor):
    def shortfall(self, state: State, cell: int, goal: Goal) -> Annotation | None:
        fading = state.game.fading_mark(state, state.turn)
        marks = {cell, *state.marks_in_order(state.turn)}
        for line in state.game.lines:
            if fading is not None and {cell, fading} <= set(line) <= marks:
                text = Message(
                    "lesson-mark-vanishes",
                    "That makes no line, because your mark on {fading} vanishes as you play",
                    fading=state.game.cell_names[fading],
                )
                return Annotation(text, (line,), (fading,))
        return super().shortfall(state, cell, goal)


def _missed_win(state: State, cell: int) -> Annotation:
    """If the move leaves just one line to finish, the opponent is shown blocking it."""
    after = state.after(cell)
    blocks = tactics.completing_cells(after, state.turn)
    if len(blocks) != 1 or blocks[0] not in after.legal_moves:
        return Annotation(Message("lesson-no-line", "That does not finish a line"))
    text = Message(
        "lesson-line-blocked",
        "That does not finish a line, and your opponent blocks yours at {block}",
        block=state.game.cell_names[blocks[0]],
    )
    return Annotation(text, sequence=(cell, blocks[0]))


def _threats_made(state: State, cell: int) -> Lines:
    """The lines through a move that its player could complete with the move after it."""
    return lines_lacking(state.after(cell), state.turn, cell, 1)
