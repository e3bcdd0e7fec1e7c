"""The exercise that is on the board: a puzzle, or a step of a lesson."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from noughts.app.context import Context
from noughts.app.event_loop import Timer
from noughts.app.jobs import Job
from noughts.app.scenes import scene_of
from noughts.coach.explanation import Explanation
from noughts.coach.puzzles import PuzzleAttempt
from noughts.i18n import NO_MESSAGE, Message, Sentences
from noughts.match import side_name
from noughts.protocol.base import Failure
from noughts.protocol.board import HintView, SideView
from noughts.protocol.learn import (
    AnswerExercise,
    ExerciseCommand,
    ExerciseView,
    NextExercise,
    RevealAnswer,
)
from noughts.rules import State

T = TypeVar("T")


class Exercise(NamedTuple):
    attempt: PuzzleAttempt
    title: Message
    subtitle: Message
    start_next: Callable[[], None]
    save_result: Callable[[], None]
    """It is called once: when the exercise is solved, or else when it is left."""
    sides: tuple[SideView, ...] = ()
    names_side: bool = False
    """Whether to say, after the task, which mark the user plays."""
    skippable: bool = False
    ends_lesson: bool = False


class ExerciseController:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._exercise: Exercise | None = None
        self._exercises_started = 0
        self._pending: Job | Timer | None = None  # the search for an exercise, or a delayed reply

    def handle(self, command: ExerciseCommand) -> None:
        exercise = self._exercise
        match command:
            case AnswerExercise(move) if exercise and not exercise.attempt.solved:
                self._answer(exercise, move)
            case RevealAnswer() if exercise and not exercise.attempt.solved:
                self._publish(exercise, revealed=exercise.attempt.reveal())
            case NextExercise() if exercise:
                exercise.start_next()

    def begin(self, exercise: Exercise) -> None:
        """Put an exercise on the board, in place of any other."""
        self.leave()
        self._exercise = exercise
        self._exercises_started += 1
        self._publish(exercise)

    def prepare(self, work: Callable[[Job], T], on_ready: Callable[[T], object]) -> None:
        """Leave the exercise, and do slow work for the next. Leaving again cancels the work."""
        self.leave()
        publish = self._context.publish
        self._pending = self._context.jobs.start(
            work, on_ready, lambda error: publish(Failure(error.message))
        )

    def leave(self) -> None:
        """Leave the exercise, if there is one, and save how it went."""
        self._cancel_pending()
        exercise, self._exercise = self._exercise, None
        if exercise and not exercise.attempt.solved:
            exercise.save_result()

    def _answer(self, exercise: Exercise, move: str) -> None:
        attempt, pace = exercise.attempt, self._context.pace
        before_reply = attempt.play(move)
        self._cancel_pending()
        if attempt.solved:
            exercise.save_result()
        if pace and before_reply and before_reply != attempt.state:
            self._publish(exercise, before_reply=before_reply)
            self._pending = self._context.loop.call_later(pace, partial(self._publish, exercise))
        else:
            self._publish(exercise)

    def _cancel_pending(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = None

    def _publish(
        self,
        exercise: Exercise,
        *,
        before_reply: State | None = None,
        revealed: Explanation | None = None,
    ) -> None:
        attempt, puzzle = exercise.attempt, exercise.attempt.puzzle
        scene, instructions = scene_of(before_reply or attempt.state, exercise.sides), puzzle.task
        if exercise.names_side:
            side = puzzle.state.turn
            mark = side_name(puzzle.state.game, side, scene.sides[side].mark)
            instructions = Sentences(puzzle.task, Message("you-are", "You are {mark}", mark=mark))
        cells, lines = ([revealed.cell], revealed.lines) if revealed else ([], attempt.threats)
        feedback = NO_MESSAGE if before_reply else attempt.feedback
        self._context.publish(
            ExerciseView(
                number=self._exercises_started,
                title=exercise.title,
                subtitle=exercise.subtitle,
                grade=puzzle.grade,
                scene=scene,
                task=puzzle.task,
                instructions=instructions,
                advice=HintView(feedback, cells, [list(line) for line in lines]),
                accepts_move=not (before_reply or attempt.solved),
                solved=attempt.solved and not before_reply,
                skippable=exercise.skippable,
                ends_lesson=exercise.ends_lesson,
                announcement=NO_MESSAGE if before_reply else feedback or instructions,
            )
        )
