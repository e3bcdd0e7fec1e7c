"""The courses, and the way from one exercise or lesson to the next."""

from functools import partial

from noughts.app.context import Context
from noughts.app.learn.exercise import Exercise, ExerciseController
from noughts.app.learn.lesson_pictures import lesson_guide, lesson_picture
from noughts.app.learn.lesson_progress import LessonProgress
from noughts.coach.lessons.attempt import LessonAttempt
from noughts.coach.lessons.course import Course, Lesson
from noughts.coach.lessons.courses import COURSES
from noughts.i18n import Message, NoughtsError, PluralMessage, Sentences, quoted
from noughts.match import side_name
from noughts.protocol.learn import ExerciseSource
from noughts.protocol.lessons import (
    CourseCard,
    CoursesView,
    LessonCard,
    LessonCommand,
    ShowCourses,
    StartLesson,
)


class LessonController:
    def __init__(self, context: Context, exercises: ExerciseController) -> None:
        self._context, self._exercises = context, exercises
        self._progress = LessonProgress(context.database, context.user.id)

    def handle(self, command: LessonCommand) -> None:
        match command:
            case ShowCourses():
                self._show_courses()
            case StartLesson(key, index):
                course, lesson = _find_lesson(key)
                self._start_exercise(course, lesson, index if index < len(lesson.exercises) else 0)

    def _show_courses(self) -> None:
        self._exercises.leave()
        done = self._progress.lessons_done()
        cards = [_course_card(course, done) for course in COURSES]
        upcoming = next_lesson(self._progress)
        suggestion = next_lesson_card(*upcoming) if upcoming else None
        self._context.publish(CoursesView(cards, suggestion))

    def _start_exercise(self, course: Course, lesson: Lesson, index: int) -> None:
        attempt, is_last = LessonAttempt(course, lesson, index), index + 1 == len(lesson.exercises)
        following = _lesson_after(course, lesson, self._progress.lessons_done())

        def save_result() -> Message | None:
            if not (is_last and attempt.solved):
                return None
            self._progress.record_lesson(lesson.key)
            self._progress.record_latest_course(course.game.key)
            return _closing_words(course, following)

        def start_next() -> None:
            if not attempt.solved:
                return
            if not is_last:
                self._start_exercise(course, lesson, index + 1)
            elif following:
                self._start_exercise(course, following, 0)
            else:
                self._show_courses()

        subtitle = Message(
            "lesson-subtitle",
            "{game}, exercise {number} of {count}. You are {mark}.",
            game=course.game.title,
            number=index + 1,
            count=len(lesson.exercises),
            mark=side_name(course.game, attempt.side, attempt.side),
        )
        self._exercises.begin(
            Exercise(
                attempt,
                ExerciseSource("lesson", lesson.key),
                lesson.title,
                subtitle,
                start_next,
                save_result,
                ends_lesson=is_last,
                ends_course=is_last and not following,
                guide=partial(lesson_guide, course, lesson, index, attempt),
            )
        )


def _find_lesson(key: str) -> tuple[Course, Lesson]:
    for course in COURSES:
        for lesson in course.lessons:
            if lesson.key == key:
                return course, lesson
    raise NoughtsError(Message("no-such-lesson", "there is no lesson {key}", key=quoted(key)))


def _lessons_left(course: Course, done: set[str]) -> list[Lesson]:
    return [lesson for lesson in course.lessons if lesson.key not in done]


def _lesson_after(course: Course, lesson: Lesson, done: set[str]) -> Lesson | None:
    """The next in the course or, after its last, the first that was passed over."""
    later = course.lessons[course.lessons.index(lesson) + 1 :]
    return next(iter(later or _lessons_left(course, done | {lesson.key})), None)


def _closing_words(course: Course, following: Lesson | None) -> Message:
    if following:
        return Message("lesson-done", "Lesson done! Next: {title}", title=following.title)
    return Message("course-done", "You have finished the {game} course!", game=course.game.title)


def _course_card(course: Course, done: set[str]) -> CourseCard:
    count, left = len(course.lessons), _lessons_left(course, done)
    progress = PluralMessage(
        "course-progress",
        "{done} of {count} lesson done",
        "{done} of {count} lessons done",
        count,
        done=count - len(left),
    )
    return CourseCard(
        game=course.game.key,
        title=course.game.title,
        progress=progress,
        share_done=1 - len(left) / count,
        lessons=[
            LessonCard(
                lesson.key,
                lesson.title,
                Sentences(lesson.idea),
                lesson.key in done,
                lesson_picture(course, lesson),
            )
            for lesson in course.lessons
        ],
        next_lesson=left[0].key if left else None,
    )


def next_lesson(progress: LessonProgress) -> tuple[Course, Lesson] | None:
    """The first lesson that is left, in the course of the latest lesson if that has one."""
    done, latest_game = progress.lessons_done(), progress.latest_course()
    for course in sorted(COURSES, key=lambda course: course.game.key != latest_game):
        if left := _lessons_left(course, done):
            return course, left[0]
    return None


def next_lesson_card(course: Course, lesson: Lesson) -> LessonCard:
    about = Message(
        "lesson-place",
        "{game}, lesson {number} of {count}",
        game=course.game.title,
        number=course.lessons.index(lesson) + 1,
        count=len(course.lessons),
    )
    title = Message("lesson-up-next", "Next lesson: {title}", title=lesson.title)
    return LessonCard(lesson.key, title, about, done=False, picture=lesson_picture(course, lesson))
