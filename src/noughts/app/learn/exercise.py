"""The exercise that is on the board: a puzzle, or a step of a lesson."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from noughts.app.context import Context
from noughts.app.event_loop import Timer
from noughts.app.hint_views import explanation_view
from noughts.app.jobs import Job
from noughts.app.scenes import scene_of
from noughts.coach.explanation import Explanation
from noughts.coach.puzzles import PuzzleAttempt
from noughts.coach.puzzles.judging import Judgement
from noughts.engine import Budget, OutOfBudgetError
from noughts.i18n import NO_MESSAGE, Message, NoughtsError, Sentences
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
_NOTICEABLE_SECONDS = 0.15
_THINKING = Message("coach-thinking", "The coach is thinking…")


class Exercise(NamedTuple):
    attempt: PuzzleAttempt
    title: Message
    subtitle: Message
    start_next: Callable[[], None]
    save_result: Callable[[], Message | None]
    """It is called once: when the exercise is solved, or else when it is left. It may return what
    the user should be told."""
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
        self._result: Message | None = None
        self._pending: list[Timer] = []  # whatever must not go on once the exercise is left
        self._coach_is_thinking = False

    def handle(self, command: ExerciseCommand) -> None:
        exercise = self._exercise
        if exercise is None:
            return
        attempt = exercise.attempt
        match command:
            case NextExercise():
                exercise.start_next()
            case _ if attempt.solved or self._coach_is_thinking:
                pass
            case AnswerExercise(move):
                cell = attempt.state.game.parse_move(move)
                attempt.state.after(cell)  # An illegal move is refused at once, and is no answer.
                self._think(exercise, partial(attempt.judge, cell), partial(self._apply, exercise))
            case RevealAnswer():
                self._think(exercise, lambda _: attempt.hint(), partial(self._reveal, exercise))

    def begin(self, exercise: Exercise) -> None:
        """Put an exercise on the board, in place of any other."""
        self.leave()
        self._exercise, self._result = exercise, None
        self._exercises_started += 1
        self._publish(exercise)

    def wait_for(self, work: Timer) -> None:
        """Leave the exercise, while some work prepares the next. Leaving again cancels the work."""
        self.leave()
        self._pending.append(work)

    def leave(self) -> None:
        """Leave the exercise, if there is one, and save how it went."""
        self._cancel_pending()
        exercise, self._exercise = self._exercise, None
        if exercise and not exercise.attempt.solved:
            exercise.save_result()

    def _think(
        self, exercise: Exercise, think: Callable[[Budget], T], on_result: Callable[[T], None]
    ) -> None:
        """If it takes long enough to be noticed, the user is told to wait."""
        context = self._context

        def work(job: Job) -> Callable[[], None]:
            try:
                return partial(on_result, think(job.budget))
            except OutOfBudgetError:  # The job has been cancelled.
                return partial(self._publish, exercise)

        def finish(show_result: Callable[[], None]) -> None:
            self._cancel_pending()
            show_result()

        def fail(error: NoughtsError) -> None:
            context.publish(Failure(error.message))
            finish(partial(self._publish, exercise))

        self._cancel_pending()
        self._coach_is_thinking = True
        self._pending.append(context.jobs.start(work, finish, fail))
        if context.pace:
            self._publish_later(_NOTICEABLE_SECONDS, exercise)

    def _apply(self, exercise: Exercise, judgement: Judgement) -> None:
        attempt, pace = exercise.attempt, self._context.pace
        before_reply = attempt.apply(judgement)
        if attempt.solved:
            self._result = exercise.save_result()
        if pace and before_reply and before_reply != attempt.state:
            self._publish(exercise, before_reply=before_reply)
            self._publish_later(pace, exercise)
        else:
            self._publish(exercise)

    def _reveal(self, exercise: Exercise, hint: Explanation) -> None:
        exercise.attempt.reveal(hint)
        self._publish(exercise, hint=hint)

    def _cancel_pending(self) -> None:
        while self._pending:
            self._pending.pop().cancel()
        self._coach_is_thinking = False

    def _publish_later(self, seconds: float, exercise: Exercise) -> None:
        timer = self._context.loop.call_later(seconds, partial(self._publish, exercise))
        self._pending.append(timer)

    def _publish(
        self,
        exercise: Exercise,
        *,
        before_reply: State | None = None,
        hint: Explanation | None = None,
    ) -> None:
        attempt, puzzle = exercise.attempt, exercise.attempt.puzzle
        scene, instructions = scene_of(before_reply or attempt.state, exercise.sides), puzzle.task
        if exercise.names_side:
            side = puzzle.state.turn
            mark = side_name(puzzle.state.game, side, scene.sides[side].mark)
            instructions = Sentences(puzzle.task, Message("you-are", "You are {mark}", mark=mark))
        is_waiting = before_reply is not None or self._coach_is_thinking
        advice, remark = self._advice(attempt, hint)
        if is_waiting:
            advice, remark = HintView(NO_MESSAGE if before_reply else _THINKING, [], []), NO_MESSAGE
        self._context.publish(
            ExerciseView(
                number=self._exercises_started,
                game=puzzle.state.game.key,
                title=exercise.title,
                subtitle=exercise.subtitle,
                grade=puzzle.grade,
                scene=scene,
                task=puzzle.task,
                instructions=instructions,
                advice=advice,
                remark=remark,
                accepts_move=not (is_waiting or attempt.solved),
                solved=attempt.solved and not is_waiting,
                skippable=exercise.skippable,
                ends_lesson=exercise.ends_lesson,
                announcement=NO_MESSAGE
                if is_waiting
                else Sentences(advice.text, remark) or instructions,
            )
        )

    def _advice(self, attempt: PuzzleAttempt, hint: Explanation | None) -> tuple[HintView, Message]:
        """What to say and draw, and the remark that follows it."""
        if hint:
            return explanation_view(attempt.feedback, hint), NO_MESSAGE
        if (wrong := attempt.wrong_move) and wrong.refutation:
            sequence = [wrong.cell, *wrong.refutation]
            return HintView(attempt.feedback, [], [], sequence=sequence), Sentences(wrong.detail)
        lines = [list(line) for line in attempt.threats]
        return HintView(attempt.feedback, [], lines), Sentences(self._result or NO_MESSAGE)
