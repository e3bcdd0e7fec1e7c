"""The course of lessons, and puzzles."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from noughts.app.context import Context
from noughts.app.event_loop import Timer
from noughts.app.jobs import Job
from noughts.app.learn.progress import LearningProgress
from noughts.app.learn.puzzle_choice import ChosenPuzzle, choose_puzzle
from noughts.app.scenes import scene_of
from noughts.coach.explanation import Explanation
from noughts.coach.lessons import LESSONS, Lesson
from noughts.coach.puzzle_attempt import PuzzleAttempt
from noughts.i18n import NO_MESSAGE, Message, NoughtsError, Sentences, quoted
from noughts.match import side_name
from noughts.protocol.base import Failure
from noughts.protocol.board import HintView, SideView
from noughts.protocol.learn import (
    AnswerExercise,
    CourseView,
    ExerciseView,
    LearnCommand,
    LessonCard,
    NextExercise,
    PuzzleCard,
    PuzzleScore,
    RevealAnswer,
    ShowCourse,
    StartLesson,
    StartPuzzle,
)
from noughts.rules import FEATURED, Game, State, game_for


class _Exercise(NamedTuple):
    attempt: PuzzleAttempt
    title: Message
    subtitle: Message
    start_next: Callable[[], None]
    save_result: Callable[[], None]
    """It is called once: when the exercise is solved, or else when it is left."""
    sides: tuple[SideView, ...] = ()
    ends_lesson: bool = False


class LearnController:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._progress = LearningProgress(context.database, context.user.id)
        self._exercise: _Exercise | None = None
        self._exercises_started = 0
        self._pending: Job | Timer | None = None  # the search for a puzzle, or a delayed reply
        self._seen_mistakes: set[str] = set()

    def handle(self, command: LearnCommand) -> None:
        exercise = self._exercise
        match command:
            case ShowCourse():
                self._show_course()
            case StartLesson(key):
                self._start_lesson(_lesson_for(key), 0)
            case StartPuzzle():
                self._start_puzzle(command)
            case AnswerExercise(move) if exercise and not exercise.attempt.solved:
                self._answer(exercise, move)
            case RevealAnswer() if exercise and not exercise.attempt.solved:
                self._publish(exercise, revealed=exercise.attempt.reveal())
            case NextExercise() if exercise:
                exercise.start_next()

    def close(self) -> None:
        """Leave the exercise, and save how it went."""
        self._cancel_pending()
        exercise, self._exercise = self._exercise, None
        if exercise and not exercise.attempt.solved:
            exercise.save_result()

    def _show_course(self) -> None:
        self.close()
        done, untried = self._progress.lessons_done(), Message("not-tried", "Not tried yet")
        lessons = [
            LessonCard(each.key, each.title, each.about, each.key in done) for each in LESSONS
        ]
        puzzles = [
            PuzzleCard(game.key, game.title, self._score(game) or untried)
            for game in map(game_for, FEATURED)
        ]
        self._context.publish(CourseView(lessons, puzzles))

    def _start_lesson(self, lesson: Lesson, step: int) -> None:
        self.close()
        attempt, is_last = PuzzleAttempt(lesson.puzzle(step)), step + 1 == len(lesson.steps)

        def save_result() -> None:
            if is_last and attempt.solved:
                self._progress.record_lesson(lesson.key)

        subtitle = Message(
            "lesson-step", "Step {step} of {steps}", step=step + 1, steps=len(lesson.steps)
        )
        start_next = self._show_course if is_last else partial(self._start_lesson, lesson, step + 1)
        self._begin(
            _Exercise(attempt, lesson.title, subtitle, start_next, save_result, ends_lesson=is_last)
        )

    def _start_puzzle(self, request: StartPuzzle) -> None:
        self.close()
        context, seen = self._context, frozenset(self._seen_mistakes)

        def choose(job: Job) -> ChosenPuzzle:
            with context.database.for_another_thread() as database:
                return choose_puzzle(database, context.user.id, request, seen)

        self._pending = context.jobs.start(
            choose,
            partial(self._begin_puzzle, request),
            lambda error: context.publish(Failure(error.message)),
        )

    def _begin_puzzle(self, request: StartPuzzle, chosen: ChosenPuzzle) -> None:
        game, attempt = chosen.puzzle.state.game, PuzzleAttempt(chosen.puzzle)
        self._seen_mistakes.add(chosen.mistake_key)

        def save_result() -> None:
            """A puzzle that was only looked at does not count."""
            if attempt.solved or not attempt.faultless:
                self._progress.record_puzzle(game, faultless=attempt.faultless)
            if attempt.solved and chosen.mistake_key:
                self._progress.record_correction(chosen.mistake_key)

        def start_next() -> None:
            self.close()
            progress = self._progress.in_puzzles(game)
            self._context.publish(PuzzleScore(progress.tried, progress.solved))
            seed = None if request.seed is None else request.seed + 1
            self._start_puzzle(replace(request, seed=seed))

        title = Message("puzzle-title", "{game} puzzle", game=game.title)
        grade = Message("puzzle-grade", "Grade {grade}", grade=chosen.puzzle.grade)
        subtitle = Sentences(grade, self._score(game))
        self._begin(_Exercise(attempt, title, subtitle, start_next, save_result, chosen.sides))

    def _begin(self, exercise: _Exercise) -> None:
        self._exercise = exercise
        self._exercises_started += 1
        self._publish(exercise)

    def _answer(self, exercise: _Exercise, move: str) -> None:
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

    def _score(self, game: Game) -> Message:
        progress = self._progress.in_puzzles(game)
        if not progress.tried:
            return NO_MESSAGE
        return Message(
            "puzzle-score",
            "{solved} of {tried} solved",
            solved=progress.solved,
            tried=progress.tried,
        )

    def _publish(
        self,
        exercise: _Exercise,
        *,
        before_reply: State | None = None,
        revealed: Explanation | None = None,
    ) -> None:
        attempt, puzzle = exercise.attempt, exercise.attempt.puzzle
        scene, instructions = scene_of(before_reply or attempt.state, exercise.sides), puzzle.task
        if puzzle.kind != "lesson":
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
                skippable=puzzle.kind != "lesson",
                ends_lesson=exercise.ends_lesson,
                announcement=NO_MESSAGE if before_reply else feedback or instructions,
            )
        )


def _lesson_for(key: str) -> Lesson:
    for lesson in LESSONS:
        if lesson.key == key:
            return lesson
    raise NoughtsError(Message("no-such-lesson", "there is no lesson {key}", key=quoted(key)))
