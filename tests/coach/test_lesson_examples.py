"""The examples that lessons demonstrate are proven as their exercises are."""

from itertools import pairwise

import pytest
from support.lesson_goals import moves_that_meet, result_of, winner_of
from support.lessons import decisions

from noughts.coach.lessons.course import LessonExercise
from noughts.coach.lessons.courses import COURSES
from noughts.coach.lessons.demonstration import example_steps, goal_picture
from noughts.coach.lessons.goals import Aim, Win
from noughts.coach.lessons.positions import Moves
from noughts.i18n import NO_MESSAGE
from noughts.rules import game_for

every_example = pytest.mark.parametrize(
    ("course", "lesson"),
    [
        pytest.param(course, lesson, id=lesson.key)
        for course in COURSES
        for lesson in course.lessons
        if lesson.example
    ],
)


def test_every_lesson_of_the_first_course_has_an_example():
    assert [lesson.key for lesson in COURSES[0].lessons if not lesson.example] == []


@every_example
def test_each_move_of_an_example_meets_its_goal_and_keeps_the_result(course, lesson):
    before, goal, moves = lesson.example
    exercise = LessonExercise(Moves(before), goal, moves, NO_MESSAGE, NO_MESSAGE)
    for state, goal_now, (cell,) in decisions(course.game, exercise):
        assert cell in moves_that_meet(goal_now, state)
        assert (result_of(state), result_of(state.after(cell))) in {
            ("win", "loss"),
            ("draw", "draw"),
        }
    if isinstance(goal, Win):
        start = exercise.position.state_in(course.game)
        assert winner_of(start.play(*moves.split())) == start.turn


@every_example
def test_an_example_gives_no_exercise_away_and_has_the_first_ones_mark(course, lesson):
    position = Moves(lesson.example.before).state_in(course.game)
    positions = [exercise.position.state_in(course.game) for exercise in lesson.exercises]
    assert position not in positions
    assert position.turn == positions[0].turn


@every_example
def test_marks_appear_one_by_one_and_the_hand_plays_the_learners(course, lesson):
    steps = example_steps(course, lesson.example)
    set_up = len(lesson.example.before.split())
    played, tapped = [], []
    assert steps[0].state == course.game.start
    for earlier, step in pairwise(steps):
        if step.state != earlier.state:
            cell = step.state.last_move
            assert step.state == earlier.state.after(cell)
            played.append(course.game.cell_names[cell])
            if earlier.pointer == step.pointer == cell:
                tapped.append(course.game.cell_names[cell])
    assert played == f"{lesson.example.before} {lesson.example.moves}".split()
    assert tapped == played[set_up::2]


@every_example
def test_the_lines_that_the_hand_points_out_pass_through_its_cell(course, lesson):
    for step in example_steps(course, lesson.example):
        if step.drawing.advised_cells:
            assert step.drawing.lines
            assert all(step.pointer in line for line in step.drawing.lines)


@pytest.mark.parametrize(
    ("goal", "own_and_opposing_marks"),
    [
        (Win(1), [(3, 0)]),
        (Aim.BLOCK, [(1, 2)]),
        (Aim.THREAT, [(2, 0)]),
        (Aim.FORK, [(2, 0), (2, 0)]),
    ],
)
def test_a_goals_picture_has_the_marks_that_the_goal_needs(goal, own_and_opposing_marks):
    move, lines, own, opposing = goal_picture(goal)
    assert set(lines) <= set(game_for("3x3").lines)
    counts = [(len({move, *own} & set(line)), len(set(opposing) & set(line))) for line in lines]
    assert counts == own_and_opposing_marks
