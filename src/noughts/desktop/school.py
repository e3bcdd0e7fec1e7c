"""Lessons and puzzles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Slot

from noughts.app import PACE_SECONDS
from noughts.app.trainer import Exercise, Trainer
from noughts.coach.lessons import LESSONS, Lesson
from noughts.coach.puzzle_attempt import PuzzleAttempt
from noughts.desktop.bridge import Bridge
from noughts.engine import Budget
from noughts.i18n import NoughtsError
from noughts.match import scene_of
from noughts.rules import FEATURED, Game, State, game_for
from noughts.store import Database


class School(QObject):
    _exercise: Exercise
    _attempt: PuzzleAttempt
    _next: Callable[[], None]

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._heading = "", "", ""  # the title, the line under it, and the words on the button
        self._on_end: Callable[[], None] | None = None

    @Slot()
    def survey(self) -> None:
        self._end()
        trainer = Trainer(self._bridge.database)
        done = trainer.lessons_done()
        lessons = [{"title": s.title, "about": s.about, "done": s.key in done} for s in LESSONS]
        games = [
            {"key": game.key, "title": game.title, "about": self._standing(game)}
            for game in map(game_for, FEATURED)
        ]
        self._bridge.publish(course={"lessons": lessons, "games": games})

    @Slot(int)
    def lesson(self, index: int, step: int = 0) -> None:
        lesson: Lesson = LESSONS[index]
        last = step + 1 == len(lesson.steps)
        self._end()
        self._heading = (
            lesson.title,
            f"Step {step + 1} of {len(lesson.steps)}",
            "Done" if last else "Next",
        )
        self._next = partial(self.lesson, index, step + 1)
        if last:
            self._next = partial(self._bridge.publish, page="learn")
        self._begin(Exercise(lesson.puzzle(step)))
        if last:
            trainer, attempt = Trainer(self._bridge.database), self._attempt
            self._on_end = lambda: trainer.note_lesson(lesson.key) if attempt.solved else None

    @Slot(str)
    def puzzle(self, key: str) -> None:
        game, token = game_for(key), Budget()
        self._end()

        def find() -> Exercise:
            with Database() as database:
                return Trainer(database).next(game)

        def found(exercise: Exercise) -> None:
            if token.cancelled:
                return
            about = f"Grade {exercise.puzzle.grade}. {self._standing(game, '')}"
            self._heading, self._next = (
                (f"{game.title} puzzle", about, "Next"),
                partial(self.puzzle, key),
            )
            self._begin(exercise)
            self._on_end = partial(Trainer(self._bridge.database).note, exercise, self._attempt)

        self._bridge.begin_work("school", token.cancel)
        self._bridge.in_background(find, found)

    @Slot(str)
    def answer(self, move: str) -> None:
        try:
            between = self._attempt.play(move)
        except NoughtsError as error:
            self._bridge.tell(str(error))
            return
        if self._attempt.solved:
            self._end()
        if between and between != self._attempt.state:  # let the move be seen before its reply
            self._publish(between)
            self._bridge.begin_work(
                "school", self._bridge.loop.call_later(PACE_SECONDS, self._publish).cancel
            )
        else:
            self._publish()

    @Slot()
    def reveal(self) -> None:
        reason = self._attempt.reveal()
        self._publish(advice={"cells": [reason.cell], "lines": reason.lines})

    @Slot()
    def go_on(self) -> None:
        self._next()

    def _standing(self, game: Game, otherwise: str = "Not tried yet") -> str:
        progress = Trainer(self._bridge.database).progress(game)
        return f"{progress.solved} of {progress.tried} solved" if progress.tried else otherwise

    def _begin(self, exercise: Exercise) -> None:
        self._exercise, self._attempt = exercise, PuzzleAttempt(exercise.puzzle)
        self._publish()
        self._bridge.publish(page="exercise")

    def _end(self) -> None:
        """Note how it went, once, unless it was only looked at."""
        self._bridge.begin_work("school", lambda: None)
        on_end, self._on_end = self._on_end, None
        if on_end and (self._attempt.solved or not self._attempt.clean):
            on_end()

    def _publish(self, between: State | None = None, advice: object = None) -> None:
        attempt, puzzle = self._attempt, self._exercise.puzzle
        scene = scene_of(between or attempt.state, self._exercise.looks)
        task = puzzle.task
        if puzzle.kind != "lesson":
            task = f"{task}. You are {scene['sides'][puzzle.state.turn]['mark']}."
        shown = dict(zip(("title", "subtitle", "next"), self._heading, strict=True))
        self._bridge.publish(
            exercise={
                **shown,
                "scene": scene,
                "task": task,
                "message": "" if between else attempt.message,
                "live": not (between or attempt.solved),
                "solved": attempt.solved and not between,
                "skippable": puzzle.kind != "lesson",
                "advice": advice or {"cells": [], "lines": attempt.threats},
            }
        )
        if not between:
            self._bridge.announce(attempt.message or task)
