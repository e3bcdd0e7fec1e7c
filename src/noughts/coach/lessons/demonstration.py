"""Teaching without words: an idea played out step by step, and a picture of each goal."""

from typing import NamedTuple

from noughts.coach.attempt import Annotation
from noughts.coach.explanation import Lines, lines_lacking
from noughts.coach.lessons.course import Course, Example
from noughts.coach.lessons.goals import Aim, Goal, Win, goal_after_reply
from noughts.players import tactics
from noughts.rules import State, other_side


class Step(NamedTuple):
    """A position, with what is drawn on it."""

    state: State
    drawing: Annotation = Annotation()
    pointer: int | None = None
    """The cell that the learner's hand is on."""


def example_steps(course: Course, example: Example) -> list[Step]:
    """The marks appear one by one. Then the hand points out each of the learner's moves and plays
    it, and the opponent replies."""
    game, goal = course.game, example.goal
    states = game.start.states_along(_cells(course, example.before))
    steps, state = [Step(state) for state in states], states[-1]
    learner = state.turn
    for cell in _cells(course, example.moves):
        after = state.after(cell)
        if state.turn == learner:
            if threats := _threats_against(state):
                steps.append(Step(state, Annotation(lines=threats)))
            made = course.tutor.illustrate(state, cell, goal).lines
            aimed_at = made or lines_lacking(state, learner, cell, 1)
            steps.append(Step(state, Annotation(lines=aimed_at, advised_cells=(cell,)), cell))
            steps.append(Step(after, Annotation(lines=made), cell))
        else:
            steps.append(Step(after))
            goal = goal_after_reply(goal)
        state = after
    return steps


def example_as_one_step(course: Course, example: Example) -> Step:
    """The example's position, with its moves numbered and the reason for the first drawn."""
    first = next(step for step in example_steps(course, example) if step.pointer is not None)
    return first._replace(drawing=first.drawing._replace(sequence=_cells(course, example.moves)))


def consequence_steps(state: State, correction: Annotation) -> list[Step]:
    """A wrong move and what would follow it. The correction's lines are drawn on the last step,
    unless the game is over and has a line of its own."""
    *steps, last = map(Step, state.states_along(correction.sequence)[1:])
    if not last.state.outcome:
        last = last._replace(drawing=Annotation(lines=correction.lines))
    return [*steps, last]


def _cells(course: Course, names: str) -> tuple[int, ...]:
    return tuple(map(course.game.parse_move, names.split()))


def _threats_against(state: State) -> Lines:
    opponent = other_side(state.turn)
    cells = tactics.completing_cells(state, opponent)
    return tuple(line for cell in cells for line in lines_lacking(state, opponent, cell, 1))


class GoalPicture(NamedTuple):
    """A goal on a 3x3 board that has only the marks which matter. Cells are numbered from 0."""

    move: int
    """The learner's move that meets the goal."""
    lines: Lines
    own_marks: tuple[int, ...] = ()
    opponent_marks: tuple[int, ...] = ()


_MIDDLE_ROW, _BOTTOM_ROW, _RIGHT_COLUMN = (3, 4, 5), (6, 7, 8), (2, 5, 8)


def goal_picture(goal: Goal) -> GoalPicture | None:
    """A win in two moves is pictured as a fork, which is how it begins."""
    match goal:
        case Aim.FORK | Win(2):
            return GoalPicture(8, (_BOTTOM_ROW, _RIGHT_COLUMN), own_marks=(5, 7))
        case Win():
            return GoalPicture(5, (_MIDDLE_ROW,), own_marks=(3, 4))
        case Aim.BLOCK | Aim.DEFEND:
            return GoalPicture(5, (_MIDDLE_ROW,), opponent_marks=(3, 4))
        case Aim.THREAT:
            return GoalPicture(4, (_MIDDLE_ROW,), own_marks=(3,))
    return None
