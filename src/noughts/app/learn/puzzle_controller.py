"""Puzzles, one after another."""

from functools import partial

from msgspec.structs import replace

from noughts.app.context import Context
from noughts.app.jobs import Job
from noughts.app.learn.exercise import Exercise, ExerciseController
from noughts.app.learn.progress import LearningProgress
from noughts.app.learn.puzzle_choice import ChosenPuzzle, choose_puzzle
from noughts.coach.puzzles import PuzzleAttempt
from noughts.i18n import NO_MESSAGE, Message, Sentences
from noughts.protocol.learn import (
    PuzzleCard,
    PuzzleCommand,
    PuzzleScore,
    PuzzlesView,
    ShowPuzzles,
    StartPuzzle,
)
from noughts.rules import FEATURED, Game, game_for


class PuzzleController:
    def __init__(self, context: Context, exercises: ExerciseController) -> None:
        self._context, self._exercises = context, exercises
        self._progress = LearningProgress(context.database, context.user.id)
        self._seen_mistakes: set[str] = set()

    def handle(self, command: PuzzleCommand) -> None:
        match command:
            case ShowPuzzles():
                self._show_puzzles()
            case StartPuzzle():
                self._start_puzzle(command)

    def _show_puzzles(self) -> None:
        self._exercises.leave()
        untried = Message("not-tried", "Not tried yet")
        cards = [
            PuzzleCard(game.key, game.title, self._score(game) or untried)
            for game in map(game_for, FEATURED)
        ]
        self._context.publish(PuzzlesView(cards))

    def _start_puzzle(self, request: StartPuzzle) -> None:
        context, seen = self._context, frozenset(self._seen_mistakes)

        def choose(job: Job) -> ChosenPuzzle:
            with context.database.for_another_thread() as database:
                return choose_puzzle(database, context.user.id, request, seen)

        self._exercises.prepare(choose, partial(self._begin_puzzle, request))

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
            self._exercises.leave()
            progress = self._progress.in_puzzles(game)
            self._context.publish(PuzzleScore(progress.tried, progress.solved))
            seed = None if request.seed is None else request.seed + 1
            self._start_puzzle(replace(request, seed=seed))

        title = Message("puzzle-title", "{game} puzzle", game=game.title)
        grade = Message("puzzle-grade", "Grade {grade}", grade=chosen.puzzle.grade)
        subtitle = Sentences(grade, self._score(game))
        self._exercises.begin(
            Exercise(
                attempt,
                title,
                subtitle,
                start_next,
                save_result,
                chosen.sides,
                names_side=True,
                skippable=True,
            )
        )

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
