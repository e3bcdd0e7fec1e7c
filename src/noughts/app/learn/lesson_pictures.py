"""Builds the views by which a lesson teaches without words."""

from functools import cache

from msgspec.structs import replace

from noughts.app.hint_views import annotation_view
from noughts.app.scenes import scene_of
from noughts.app.thumbnails import thumbnail_of
from noughts.coach.attempt import Annotation
from noughts.coach.lessons.attempt import LessonAttempt
from noughts.coach.lessons.course import Course, Example, Lesson
from noughts.coach.lessons.demonstration import (
    Step,
    consequence_steps,
    example_as_one_step,
    example_steps,
    goal_picture,
)
from noughts.protocol.learn import Demonstration, Frame, Illustration, LessonGuide, Verdict
from noughts.rules import other_side

_SETTING_UP_SECONDS = 0.5
_STEP_SECONDS = 1.1
_LAST_STEP_SECONDS = 2.0


def lesson_guide(
    course: Course, lesson: Lesson, index: int, attempt: LessonAttempt, verdict: Verdict | None
) -> LessonGuide:
    guide = LessonGuide(index, len(lesson.exercises), attempt.side)
    if lesson.example is None:
        return guide
    consequence = consequence_steps(attempt.state, attempt.annotation) if verdict == "wrong" else []
    return replace(
        guide,
        goal=_goal_illustration(attempt),
        demonstration=_demonstration(course, lesson.example),
        demonstrate_first=index == 0,
        consequence=_frames(consequence),
    )


@cache
def lesson_picture(course: Course, lesson: Lesson) -> Illustration:
    """The first move of the lesson's example, or else the position of its first exercise."""
    if lesson.example is None:
        state = lesson.exercises[0].position.state_in(course.game)
        return Illustration(thumbnail_of(scene_of(state)), annotation_view(Annotation()))
    steps = example_steps(course, lesson.example)
    _pointed_out, played, *_ = (step for step in steps if step.pointer is not None)
    return _illustration(played)


def _demonstration(course: Course, example: Example) -> Demonstration:
    frames = _frames(example_steps(course, example), setting_up=len(example.before.split()))
    return Demonstration(frames, _illustration(example_as_one_step(course, example)))


def _frames(steps: list[Step], setting_up: int = 0) -> list[Frame]:
    """The first few steps may only be setting a position up, and they pass quickly."""

    def seconds(index: int) -> float:
        if index == len(steps) - 1:
            return _LAST_STEP_SECONDS
        return _SETTING_UP_SECONDS if index < setting_up else _STEP_SECONDS

    return [
        Frame(scene_of(step.state), annotation_view(step.drawing), step.pointer, seconds(index))
        for index, step in enumerate(steps)
    ]


def _illustration(step: Step) -> Illustration:
    return Illustration(scene_of(step.state), annotation_view(step.drawing))


def _goal_illustration(attempt: LessonAttempt) -> Illustration | None:
    """It is drawn with the learner's own mark."""
    if (picture := goal_picture(attempt.goal)) is None:
        return None
    scene = scene_of(attempt.state.game.start)
    owners = dict.fromkeys((*picture.own_marks, picture.move), attempt.side)
    owners |= dict.fromkeys(picture.opponent_marks, other_side(attempt.side))
    cells = "".join(owners.get(cell, ".") for cell in range(len(scene.board.cells)))
    drawing = Annotation(lines=picture.lines, advised_cells=(picture.move,))
    board = replace(scene.board, cells=cells, playable=[])
    return Illustration(replace(scene, board=board), annotation_view(drawing))
