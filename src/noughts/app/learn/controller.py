"""Routes commands to the lessons, to the puzzles, or to the exercise that is on the board."""

from functools import cached_property
from typing import TYPE_CHECKING

from noughts.app.context import Context
from noughts.app.learn.exercise import ExerciseController
from noughts.app.learn.puzzle_controller import PuzzleController
from noughts.protocol.learn import ExerciseCommand, PuzzleCommand
from noughts.protocol.lessons import LessonCommand

if TYPE_CHECKING:
    from noughts.app.learn.lesson_controller import LessonController


class LearnController:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._exercises = ExerciseController(context)
        self._puzzles = PuzzleController(context, self._exercises)

    def handle(self, command: ExerciseCommand | LessonCommand | PuzzleCommand) -> None:
        match command:
            case ExerciseCommand():
                self._exercises.handle(command)
            case LessonCommand():
                self._lessons.handle(command)
            case PuzzleCommand():
                self._puzzles.handle(command)

    def close(self) -> None:
        self._exercises.leave()
        self._puzzles.close()

    @cached_property
    def _lessons(self) -> "LessonController":
        """The courses are loaded at first use, since puzzles do not need them."""
        from noughts.app.learn.lesson_controller import LessonController

        return LessonController(self._context, self._exercises)
