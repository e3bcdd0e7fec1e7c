"""The course of lessons."""

from functools import partial

from noughts.app.context import Context
from noughts.app.learn.exercise import Exercise, ExerciseController
from noughts.app.learn.lesson_progress import LessonProgress
from noughts.coach.lessons import LESSONS, Lesson
from noughts.coach.puzzles import PuzzleAttempt
from noughts.i18n import Message, NoughtsError, quoted
from noughts.protocol.lessons import CourseView, LessonCard, LessonCommand, ShowCourse, StartLesson


class LessonController:
    def __init__(self, context: Context, exercises: ExerciseController) -> None:
        self._context, self._exercises = context, exercises
        self._progress = LessonProgress(context.database, context.user.id)

    def handle(self, command: LessonCommand) -> None:
        match command:
            case ShowCourse():
                self._show_course()
            case StartLesson(key):
                self._start_lesson(_lesson_for(key), 0)

    def _show_course(self) -> None:
        self._exercises.leave()
        done = self._progress.lessons_done()
        lessons = [
            LessonCard(each.key, each.title, each.about, each.key in done) for each in LESSONS
        ]
        self._context.publish(CourseView(lessons))

    def _start_lesson(self, lesson: Lesson, step: int) -> None:
        attempt, is_last = PuzzleAttempt(lesson.puzzle(step)), step + 1 == len(lesson.steps)

        def save_result() -> None:
            if is_last and attempt.solved:
                self._progress.record_lesson(lesson.key)

        subtitle = Message(
            "lesson-step", "Step {step} of {steps}", step=step + 1, steps=len(lesson.steps)
        )
        start_next = self._show_course if is_last else partial(self._start_lesson, lesson, step + 1)
        self._exercises.begin(
            Exercise(attempt, lesson.title, subtitle, start_next, save_result, ends_lesson=is_last)
        )


def _lesson_for(key: str) -> Lesson:
    for lesson in LESSONS:
        if lesson.key == key:
            return lesson
    raise NoughtsError(Message("no-such-lesson", "there is no lesson {key}", key=quoted(key)))
