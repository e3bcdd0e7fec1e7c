"""Every exercise is proven from the rules and the engine, with no help from the coach."""

from collections import Counter

import pytest
from support.lesson_goals import estimated_chance, moves_that_meet, result_of, winner_of
from support.lessons import decisions, every_exercise

from noughts.coach.lessons.courses import COURSES
from noughts.coach.lessons.goals import Win
from noughts.coach.lessons.positions import Diagram
from noughts.rules import parse_state

MOST_CHANCE_LOST = 0.25
OPPOSITE = {"win": "loss", "draw": "draw"}


def test_the_courses_have_enough_lessons_and_exercises():
    counts = {course.game.key: len(course.lessons) for course in COURSES}
    assert min(counts[game] for game in ("3x3", "ultimate", "gomoku")) >= 8
    assert min(counts[game] for game in ("qubic", "misere", "vanishing", "renju")) >= 3
    assert min(len(lesson.exercises) for course in COURSES for lesson in course.lessons) >= 3


def test_no_two_lessons_share_a_key():
    keys = Counter(lesson.key for course in COURSES for lesson in course.lessons)
    assert max(keys.values()) == 1


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("X . . / . o . / . . .", "3x3 x=1 o=5 last=5"),
        ("g h i / 9 . . o / 8 . X .", "gomoku x=h8 o=i9 last=i9"),
        (
            " / ".join([". . . .  x . . .  . . . .  . . . ."] + [". " * 16] * 3),
            "qubic x=2a4 last=2a4",
        ),
        (
            " / ".join([". " * 9] * 4 + [". . .  . . .  x . ."] + [". " * 9] * 4),
            "ultimate x=64 last=64",
        ),
    ],
)
def test_a_diagram_is_read_as_it_looks(text, notation):
    expected = parse_state(notation)
    state = Diagram(text).state_in(expected.game)
    assert state == expected
    assert state.last_move == expected.last_move


@every_exercise
def test_the_accepted_moves_are_exactly_those_that_meet_the_goal(course, lesson, index):
    for state, goal, answers in decisions(course.game, lesson.exercises[index]):
        assert answers == moves_that_meet(goal, state)


@every_exercise
def test_an_exercise_has_a_wrong_move_and_no_shorter_win(course, lesson, index):
    first, *later = decisions(course.game, lesson.exercises[index])
    assert first.answers < set(first.state.legal_moves)
    for state, goal, answers in (first, *later):
        if not isinstance(goal, Win):
            assert moves_that_meet(Win(1), state) <= answers
        elif goal.moves > 1:
            assert not moves_that_meet(Win(goal.moves - 1, goal.by_fours), state)


@every_exercise
def test_solutions_agree_on_their_replies_and_wins_are_played_out(course, lesson, index):
    exercise, replies = lesson.exercises[index], {}
    start = exercise.position.state_in(course.game)
    for solution in exercise.solution_cells(course.game):
        for ply in range(1, len(solution) + 1, 2):
            reply = solution[ply : ply + 1]
            assert replies.setdefault(solution[:ply], reply) == reply
        if isinstance(exercise.goal, Win) or exercise.sequel:
            end = start.states_along(solution)[-1].play(*exercise.sequel.split())
            assert winner_of(end) == start.turn


@every_exercise
def test_no_accepted_move_throws_the_game_away(course, lesson, index):
    for state, goal, answers in decisions(course.game, lesson.exercises[index]):
        if isinstance(goal, Win):  # Its answers are proven to win.
            continue
        before = result_of(state)
        assert before != "loss"
        for cell in answers:
            after = result_of(state.after(cell))
            if before in OPPOSITE:
                assert after == OPPOSITE[before]
            else:
                assert after != "win"
                assert estimated_chance(state, [cell]) >= estimated_chance(state) - MOST_CHANCE_LOST
