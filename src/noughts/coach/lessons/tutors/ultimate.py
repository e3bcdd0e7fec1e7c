"""The tutor for Ultimate."""

from noughts.coach.attempt import Annotation
from noughts.coach.explanation import lines_lacking
from noughts.coach.lessons.goals import Aim, Goal, SendTo, Win
from noughts.coach.lessons.tutors.base import Tutor
from noughts.coach.variants.ultimate.patterns import capture, third_board
from noughts.i18n import Message
from noughts.players import tactics
from noughts.rules import State


class UltimateTutor(Tutor):
    def illustrate(self, state: State, cell: int, goal: Goal) -> Annotation:
        after, (board, target) = state.after(cell), divmod(cell, 9)
        if goal is Aim.TAKE_DOUBLE_BOARD:
            pairs = capture(state, cell).paired
            thirds = {third_board(state, cell, pair) for pair in pairs}
            through_centres = tuple(tuple(9 * other + 4 for other in pair) for pair in pairs)
            return Annotation(lines=through_centres, panels=tuple(sorted(thirds)))
        if goal is Aim.TAKE_BOARD:
            return Annotation(lines=lines_lacking(state, state.turn, cell, 1), panels=(board,))
        if after.outcome or not _is_open(after, target):
            return Annotation()
        return Annotation(panels=(target,))

    def shortfall(self, state: State, cell: int, goal: Goal) -> Annotation | None:
        after, target = state.after(cell), cell % 9
        if isinstance(goal, SendTo):
            text = Message(
                "lesson-sends-elsewhere",
                "That is cell {number} of its board, so it sends your opponent to board {number}",
                number=target + 1,
            )
            return Annotation(text, panels=(target,))
        if goal in (Aim.TAKE_BOARD, Aim.TAKE_DOUBLE_BOARD, Win(1)):
            return _takes_too_little(state, cell, goal)
        if goal in (Aim.GIVE_NO_FREE_MOVE, Aim.GIVE_NO_BOARD) and not _is_open(after, target):
            text = Message(
                "lesson-gives-free-move",
                "That sends your opponent to board {board}, which is closed, so they get a free "
                "move",
                board=target + 1,
            )
            return Annotation(text, panels=(target,))
        if goal is Aim.GIVE_NO_BOARD:
            reply = tactics.completing_cells(after, after.turn)[0]
            text = Message(
                "lesson-gives-board",
                "That sends your opponent to board {board}, and they take it at {reply}",
                board=target + 1,
                reply=state.game.cell_names[reply],
            )
            lines = lines_lacking(after, after.turn, reply, 1)
            return Annotation(text, lines, panels=(target,), sequence=(cell, reply))
        return None


def _takes_too_little(state: State, cell: int, goal: Goal) -> Annotation:
    board = cell // 9
    if not (lines := lines_lacking(state, state.turn, cell, 1)):
        text = Message(
            "lesson-takes-no-board",
            "That does not make three in a row in board {board}",
            board=board + 1,
        )
    elif goal is Aim.TAKE_DOUBLE_BOARD:
        text = Message(
            "lesson-takes-lesser-board",
            "That takes board {board}, but another board helps you in more lines",
            board=board + 1,
        )
    else:
        text = Message(
            "lesson-takes-wrong-board",
            "That takes board {board}, but it does not give you three boards in a row",
            board=board + 1,
        )
    return Annotation(text, lines, panels=(board,))


def _is_open(state: State, board: int) -> bool:
    return state.game.board_results(state)[board] is None
