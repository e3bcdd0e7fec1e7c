"""The commands and views of the lessons. Their exercises use those of `learn.py`."""

from msgspec import Struct

from noughts.i18n import Message
from noughts.protocol.base import Command, View


class LessonCommand(Command, frozen=True):
    """Any command of this activity."""


class ShowCourse(LessonCommand, frozen=True):
    """Leave the exercise, if there is one, and publish a `CourseView`."""


class StartLesson(LessonCommand, frozen=True):
    key: str


class LessonCard(Struct, frozen=True):
    key: str
    title: Message
    about: Message
    done: bool


class CourseView(View, frozen=True):
    lessons: list[LessonCard]
