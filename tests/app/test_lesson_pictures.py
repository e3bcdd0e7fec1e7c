"""What lessons show besides words, through their controller."""

import pytest
from support.lessons import own_moves

from noughts.app.scenes import scene_of
from noughts.app.thumbnails import thumbnail_of
from noughts.coach.lessons.courses import COURSES
from noughts.protocol.learn import AnswerExercise, ExerciseView, NextExercise, RevealAnswer
from noughts.protocol.lessons import CoursesView, ShowCourses, StartLesson
from noughts.rules import game_for


def boards(frames):
    return [frame.scene.board.cells for frame in frames]


def test_only_the_first_exercise_opens_with_the_demonstration(front_end):
    player = front_end()
    player.handle(StartLesson("line"))
    first = player.last(ExerciseView).lesson
    assert first.demonstrate_first
    assert boards(first.demonstration.frames)[-2:] == ["O..XX..O.", "O..XXX.O."]
    assert first.demonstration.still.drawing.sequence == [5]
    player.handle(AnswerExercise("3"), NextExercise())
    second = player.last(ExerciseView).lesson
    assert (second.index, second.count) == (1, 3)
    assert not second.demonstrate_first
    assert second.demonstration == first.demonstration


@pytest.mark.parametrize(
    ("key", "move", "consequence"),
    [
        ("line", "6", ["XX..OX..O", "XXO.OX..O"]),
        ("block", "4", ["O.OXX...X", "OOOXX...X"]),
        ("fork", "3", [".XXX.O.O.", "OXXX.O.O."]),
    ],
)
def test_a_wrong_try_is_played_out_once_and_leaves_the_position(front_end, key, move, consequence):
    player = front_end()
    player.handle(StartLesson(key))
    start = player.last(ExerciseView)
    player.handle(AnswerExercise(move))
    view = player.last(ExerciseView)
    assert (view.verdict, boards(view.lesson.consequence)) == ("wrong", consequence)
    assert view.scene == start.scene
    player.handle(RevealAnswer())
    view = player.last(ExerciseView)
    assert (view.verdict, view.lesson.consequence) == (None, [])


@pytest.mark.parametrize("lesson", COURSES[0].lessons, ids=lambda lesson: lesson.key)
def test_every_exercise_can_be_followed_without_its_words(front_end, lesson):
    player, game = front_end(), COURSES[0].game
    player.handle(StartLesson(lesson.key))
    for exercise in lesson.exercises:
        view = player.last(ExerciseView)
        (goal_move,) = view.lesson.goal.drawing.cells
        assert view.lesson.goal.scene.board.cells[goal_move] == view.lesson.side == view.scene.turn
        player.handle(RevealAnswer())
        assert player.last(ExerciseView).advice.named_cells
        answers = {solution[0] for solution in exercise.solution_cells(game)}
        for cell in set(view.scene.board.playable) - answers:
            player.handle(AnswerExercise(game.cell_names[cell]))
            assert player.last(ExerciseView).lesson.consequence[0].scene.board.last == cell
        player.handle(*map(AnswerExercise, own_moves(game, exercise)))
        assert player.last(ExerciseView).verdict == "right"
        player.handle(NextExercise())


def test_every_lesson_has_a_picture_of_its_own(front_end):
    player = front_end()
    player.handle(ShowCourses())
    for course in player.last(CoursesView).courses:
        pictures = boards(lesson.picture for lesson in course.lessons)
        assert len(set(pictures)) == len(course.lessons)


@pytest.mark.parametrize(
    ("moves", "corner"), [("h8 h9 i9", "f11"), ("a1 b2", "a5"), ("o15 n15", "k15")]
)
def test_a_thumbnail_of_a_large_board_is_the_part_round_its_marks(moves, corner):
    picture = thumbnail_of(scene_of(game_for("gomoku").start.play(*moves.split())))
    names = picture.layout.names
    assert (picture.layout.width, picture.layout.height, names[0]) == (5, 5, corner)
    marked = {name for name, mark in zip(names, picture.board.cells, strict=True) if mark != "."}
    assert marked == set(moves.split())
    assert names[picture.board.last] == moves.split()[-1]


@pytest.mark.parametrize(("key", "move"), [("3x3", "5"), ("ultimate", "55"), ("qubic", "1a1")])
def test_a_thumbnail_of_any_other_board_is_all_of_it(key, move):
    scene = scene_of(game_for(key).start.play(move))
    assert thumbnail_of(scene) == scene
