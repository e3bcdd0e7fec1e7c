"""The commands and views of the lessons. Their exercises use those of `learn.py`."""

from typing import Annotated

from msgspec import Meta, Struct

from noughts.i18n import Message
from noughts.protocol.base import Command, View
from noughts.protocol.learn import Illustration


class LessonCommand(Command, frozen=True):
    """Any command of this activity."""


class ShowCourses(LessonCommand, frozen=True):
    """Leave the exercise, if there is one, and publish a `CoursesView`."""


class StartLesson(LessonCommand, frozen=True):
    """The rest of its course follows it."""

    key: str
    index: Annotated[int, Meta(ge=0)] = 0
    """The exercise to begin with. If the lesson has none at that place, it begins at its first."""


class LessonCard(Struct, frozen=True):
    key: str
    title: Message
    about: Message
    done: bool
    picture: Illustration


class CourseCard(Struct, frozen=True):
    game: str
    title: Message
    progress: Message
    share_done: float
    lessons: list[LessonCard]
    next_lesson: str | None
    """The key of its first lesson that is not done."""


class CoursesView(View, frozen=True):
    courses: list[CourseCard]
    suggestion: LessonCard | None
    """The lesson to take next, while any is left."""
