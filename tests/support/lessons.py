"""Lists the lessons' exercises, and walks through their solutions."""

from typing import NamedTuple

import pytest

from noughts.coach.lessons.courses import COURSES
from noughts.coach.lessons.goals import Win
from noughts.rules import State

every_exercise = pytest.mark.parametrize(
    ("course", "lesson", "index"),
    [
        pytest.param(course, lesson, index, id=f"{lesson.key}-{index + 1}")
        for course in COURSES
        for lesson in course.lessons
        for index in range(len(lesson.exercises))
    ],
)


class Decision(NamedTuple):
    """A position in which the learner is to move."""

    state: State
    goal: object
    answers: set[int]


def decisions(game, exercise):
    """Every decision of an exercise, from the first."""
    start, found = exercise.position.state_in(game), {}
    for solution in exercise.solution_cells(game):
        states = start.states_along(solution)
        for ply in range(0, len(solution), 2):
            goal = exercise.goal
            if isinstance(goal, Win):
                goal = Win(goal.moves - ply // 2, goal.by_fours)
            decision = found.setdefault(solution[:ply], Decision(states[ply], goal, set()))
            decision.answers.add(solution[ply])
    return list(found.values())


def own_moves(game, exercise):
    """The names of the learner's moves in an exercise's first solution."""
    return [game.cell_names[cell] for cell in exercise.solution_cells(game)[0][::2]]
