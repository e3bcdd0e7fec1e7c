"""The commands and views of puzzles and exercises. An exercise is a puzzle or a lesson's step."""

from typing import Literal

from msgspec import Struct

from noughts.i18n import Message
from noughts.protocol.base import Command, View
from noughts.protocol.board import HintView, Scene


class ExerciseCommand(Command, frozen=True):
    """Any command for the exercise that is on the board."""


class PuzzleCommand(Command, frozen=True):
    """Any command for choosing puzzles."""


class ShowPuzzles(PuzzleCommand, frozen=True):
    """Leave the exercise, if there is one, and publish a `PuzzlesView`."""


class StartPuzzle(PuzzleCommand, frozen=True):
    game: str
    grade: Literal[1, 2, 3] | None = None
    """None for the user's own grade."""
    seed: int | None = None
    seconds: float = 10
    """The most time to spend on finding each puzzle."""


class AnswerExercise(ExerciseCommand, frozen=True):
    move: str


class RevealAnswer(ExerciseCommand, frozen=True):
    """The exercise then no longer counts as solved at the first go."""


class NextExercise(ExerciseCommand, frozen=True):
    """Go on to the next step of the lesson, or to another puzzle."""


class PuzzleCard(Struct, frozen=True):
    game: str
    title: Message
    score: Message


class PuzzlesView(View, frozen=True):
    games: list[PuzzleCard]


class ExerciseView(View, frozen=True):
    number: int
    """It rises with each new exercise."""
    title: Message
    subtitle: Message
    grade: int
    scene: Scene
    task: Message
    instructions: Message
    """The task, together with the mark that the user plays."""
    advice: HintView
    """What the coach says to the last move, with anything to highlight."""
    accepts_move: bool
    """It is false once solved, and while a right move is shown before the reply to it."""
    solved: bool
    skippable: bool
    ends_lesson: bool


class PuzzleScore(View, frozen=True):
    """It is published when the user goes on from one puzzle to the next."""

    tried: int
    solved: int
    """At the first go."""
