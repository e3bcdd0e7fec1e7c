"""`noughts lesson`, through pipes."""

import pytest
from support.programs import lines, run

from noughts.coach.lessons.courses import COURSES


def moves_that_solve(course, lesson):
    solutions = (next(iter(each.solution_cells(course.game))) for each in lesson.exercises)
    return " ".join(course.game.cell_names[cell] for cells in solutions for cell in cells[::2])


def lessons_done(game):
    rows = run("lesson", game, "--list").stdout.splitlines()
    return [int(row.split()[0]) for row in rows if row.endswith("done")]


def test_a_lesson_leads_to_the_next_and_is_remembered():
    course = COURSES[0]
    said = run("lesson", typed=lines(moves_that_solve(course, course.lessons[0])) + "\n").stdout
    assert "Like this:" in said
    assert "Go on? [Y/n]:\n\nBlocking\n" in said
    assert lessons_done("3x3") == [1]
    assert "\nBlocking\n" in run("lesson").stdout


def test_a_whole_course_ends_by_itself():
    course = next(course for course in COURSES if course.game.key == "misere")
    typed = " y ".join(moves_that_solve(course, lesson) for lesson in course.lessons)
    said = run("lesson", "misere", typed=lines(typed)).stdout
    assert " ".join(said.split()).endswith("You have finished the Misère course!")
    assert "misere     3 of 3 lessons done" in run("lesson", "--list").stdout


def test_an_exercise_is_not_passed_by_skipping_it_or_by_a_wrong_move():
    said = run("lesson", "3x3", 1, typed=lines("next 9 4 hint hint quit")).stdout
    assert "9 is taken." in said
    assert "Try 3." in said
    assert "exercise 2" not in said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["4x4"], "there is no course for 4x4: try 3x3, "),
        (["qubic", 5], "the qubic course has lessons 1 to 4"),
        (["3x3", 2, "--list"], "--list takes a game, but no number"),
    ],
)
def test_a_wrong_call_names_its_cause(arguments, cause):
    done = run("lesson", *arguments)
    assert cause in done.stderr
    assert done.returncode == 2
