"""What a course is made of."""

from typing import NamedTuple

from noughts.coach.lessons.goals import Goal
from noughts.coach.lessons.positions import Diagram, Moves
from noughts.coach.lessons.tutors.base import Tutor
from noughts.i18n import Message
from noughts.rules import Game


class LessonExercise(NamedTuple):
    position: Diagram | Moves
    goal: Goal
    solutions: str
    """Every right way through it, with commas between. The opponent's replies are among the moves.

    So "4, 7" has two answers, and "4 6 7" has one answer, a reply and a second answer.
    """
    clue: Message
    """What to notice in the position. The goal's sentence follows it."""
    praise: Message
    """Why the solution worked."""
    boards: tuple[int, ...] = ()
    """The small boards that the clue names, from 1. They are picked out on the board."""
    cells: str = ""
    """The same for cells."""
    sequel: str = ""
    """How the game is won after the solution, from the opponent's move on."""

    def solution_cells(self, game: Game) -> list[tuple[int, ...]]:
        return [tuple(map(game.parse_move, moves.split())) for moves in self.solutions.split(",")]


class Example(NamedTuple):
    """A lesson's idea at work, in a position like those of its exercises."""

    before: str
    """The moves that lead to the position."""
    goal: Goal
    moves: str
    """One right way through it, with the opponent's replies."""


class Lesson(NamedTuple):
    key: str
    """Stored progress depends on it."""
    title: Message
    idea: Message
    """What the lesson teaches. It introduces the first exercise."""
    tip: Message
    """How to look for an answer. It is the first hint."""
    exercises: tuple[LessonExercise, ...]
    example: Example | None = None
    """It is demonstrated before the first exercise. A lesson that has one needs no reading."""


class Course(NamedTuple):
    game: Game
    tutor: Tutor
    lessons: tuple[Lesson, ...]
