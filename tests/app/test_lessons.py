"""The courses through their controller: progress, and the way from one lesson to the next."""

import subprocess
import sys

from support.lessons import own_moves
from support.messages import refused

from noughts.coach.lessons.courses import COURSES
from noughts.protocol.learn import (
    AnswerExercise,
    ExerciseView,
    NextExercise,
    RevealAnswer,
    ShowExercise,
)
from noughts.protocol.lessons import CoursesView, ShowCourses, StartLesson
from noughts.store import GUEST, KeyValueStore

COURSES_BY_GAME = {course.game.key: course for course in COURSES}


def solve_lesson(player, course, lesson):
    """Returns the view of its last exercise, and goes on from there."""
    for exercise in lesson.exercises:
        assert player.last(ExerciseView).title == lesson.title
        player.handle(*map(AnswerExercise, own_moves(course.game, exercise)))
        view = player.last(ExerciseView)
        player.handle(NextExercise())
    return view


def courses(player):
    player.handle(ShowCourses())
    return player.last(CoursesView)


def lessons_done(player):
    return {card.key for course in courses(player).courses for card in course.lessons if card.done}


def test_the_lessons_that_the_release_stored_as_done_are_done(front_end, db):
    released = {"line", "block", "fork", "stop", "send"}
    for key in released:
        KeyValueStore(db, GUEST.id, "lessons", bool).put(key, True)
    player = front_end()
    assert lessons_done(player) == released
    assert courses(player).suggestion.key == "win-first"


def test_a_lesson_is_done_only_after_its_last_exercise(front_end):
    player = front_end()
    player.handle(StartLesson("line"), AnswerExercise("3"), NextExercise(), AnswerExercise("8"))
    assert player.last(ExerciseView).solved
    assert lessons_done(player) == set()


def test_an_exercise_cannot_be_skipped(front_end):
    player = front_end()
    player.handle(StartLesson("line"), NextExercise())
    assert len(player.all(ExerciseView)) == 1


def test_the_suggestion_follows_the_course_that_was_last_studied(front_end):
    player, course = front_end(), COURSES_BY_GAME["gomoku"]
    assert courses(player).suggestion.key == "line"
    player.handle(StartLesson(course.lessons[0].key))
    solve_lesson(player, course, course.lessons[0])
    assert courses(front_end()).suggestion.key == course.lessons[1].key


def test_the_last_lesson_leads_to_one_that_was_passed_over(front_end):
    player, course = front_end(), COURSES_BY_GAME["misere"]
    player.handle(StartLesson(course.lessons[-1].key))
    assert not solve_lesson(player, course, course.lessons[-1]).ends_course
    assert player.last(ExerciseView).title == course.lessons[0].title


def test_every_course_from_its_first_lesson_to_its_last(front_end):
    player = front_end()
    for course in COURSES:
        player.handle(StartLesson(courses(player).suggestion.key))
        for lesson in course.lessons:
            view = solve_lesson(player, course, lesson)
            assert view.ends_lesson
            assert view.ends_course == (lesson is course.lessons[-1])
    assert player.last(CoursesView).suggestion is None
    assert {card.share_done for card in player.last(CoursesView).courses} == {1}


def test_an_unknown_lesson_is_refused(front_end):
    with refused("no-such-lesson"):
        front_end().handle(StartLesson("chess"))


def test_puzzles_do_not_load_the_courses():
    program = "import sys, noughts.app.learn.controller; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "noughts.app.learn.puzzle_controller" in modules
    assert "noughts.coach.lessons" not in modules


def test_a_lesson_begins_at_the_exercise_that_is_asked_for_if_it_has_one(front_end):
    player = front_end()
    player.handle(StartLesson("line", 2), StartLesson("line", 3))
    assert [view.lesson.index for view in player.all(ExerciseView)] == [2, 0]


def test_an_exercise_is_shown_again_as_it_stands_until_it_is_left(front_end):
    player = front_end()
    player.handle(StartLesson("line"), RevealAnswer(), ShowExercise())
    _, hinted, again = player.all(ExerciseView)
    assert again == hinted
    player.handle(ShowCourses())
    with refused("no-exercise"):
        player.handle(ShowExercise())


def test_only_the_first_hint_promises_more(front_end):
    player = front_end()
    player.handle(StartLesson("line"), RevealAnswer(), RevealAnswer())
    assert [view.advice.is_nudge for view in player.all(ExerciseView)] == [False, True, False]
