"""The tutor's answers to right moves, wrong moves and requests for a hint."""

from random import Random

from support.lesson_goals import moves_that_meet, winner_of
from support.lessons import decisions, every_exercise

from noughts.coach.lessons.attempt import LessonAttempt
from noughts.coach.lessons.courses import COURSES
from noughts.coach.lessons.goals import Aim, Win
from noughts.engine import Budget, search_for
from noughts.rules import other_side

MOST_MOVES_TRIED_IN_FULL = 9


def play(attempt, cell):
    return attempt.apply(attempt.judge(cell, Budget()))


def wrong_moves(state, answers):
    """All of them where there are few. Otherwise the most tempting, and one at random."""
    wrong = [cell for cell in state.legal_moves if cell not in answers]
    if len(wrong) <= MOST_MOVES_TRIED_IN_FULL:
        return wrong
    tempting = [cell for cell in search_for(state, Budget(nodes=0)).moves() if cell in wrong]
    return [*tempting[:3], Random(1).choice(wrong)]


@every_exercise
def test_every_solution_ends_in_praise_with_something_to_see(course, lesson, index):
    exercise = lesson.exercises[index]
    start = exercise.position.state_in(course.game)
    for solution in exercise.solution_cells(course.game):
        attempt = LessonAttempt(course, lesson, index)
        for cell in solution[::2]:
            assert not attempt.solved
            play(attempt, cell)
        praise = attempt.annotation
        assert attempt.solved
        assert attempt.state == start.states_along(solution)[-1]
        assert praise.text.parts == (exercise.praise,)
        assert praise.lines or praise.panels or attempt.state.outcome


@every_exercise
def test_a_wrong_move_gets_a_reason_that_holds(course, lesson, index):
    for state, goal, answers in decisions(course.game, lesson.exercises[index]):
        for cell in wrong_moves(state, answers):
            correction = course.tutor.correct(state, cell, goal, Budget())
            end = state.states_along(correction.sequence)[-1]
            assert correction.sequence[0] == cell
            assert correction.text.id != "lesson-not-it"
            if goal in (Aim.BLOCK, Aim.DEFEND):
                assert winner_of(end) == other_side(state.turn)
            if isinstance(goal, Win) and goal.moves > 1 and len(correction.sequence) == 2:
                assert not moves_that_meet(Win(goal.moves - 1, goal.by_fours), end)


def test_a_wrong_move_leaves_the_position_as_it_was():
    course = COURSES[0]
    attempt = LessonAttempt(course, course.lessons[1], 0)
    start = attempt.state
    assert play(attempt, course.game.parse_move("4")) is None
    assert attempt.state == start
    assert attempt.annotation.sequence == (3, 1)
    assert attempt.annotation.lines == ((0, 1, 2),)


def test_the_first_hint_is_the_tip_and_the_second_is_a_move():
    course, lesson = COURSES[0], COURSES[0].lessons[0]
    attempt = LessonAttempt(course, lesson, 0)
    assert attempt.introduction.parts == (lesson.idea,)
    attempt.reveal(attempt.hint())
    assert attempt.annotation.text.parts == (lesson.tip,)
    assert attempt.annotation.advised_cells == ()
    assert not attempt.introduction
    attempt.reveal(attempt.hint())
    assert attempt.annotation.advised_cells == (2,)
