"""Picks an account's next puzzle, and keeps its progress."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from itertools import islice
from random import randrange

from noughts.coach.puzzle_attempt import PuzzleAttempt
from noughts.coach.puzzles import GRADES, Puzzle, generate, missed_in
from noughts.match import Record, SideView, side_views
from noughts.rules import Game
from noughts.store import Accounts, Database, Filter, Games, Notes, StoreError

_RUN_TO_RISE = 3
_GAMES_SEARCHED = 5


@dataclass(slots=True)
class Progress:
    tried: int = 0
    solved: int = 0
    """At the first go."""
    grade: int = 1
    run: int = 0


@dataclass(frozen=True, slots=True)
class Exercise:
    puzzle: Puzzle
    looks: tuple[SideView, ...] = ()
    own: str = ""
    """For a mistake of the player's own: the game's uid, and the ply."""


class Trainer:
    """Without a usable store there are puzzles all the same, and no progress."""

    def __init__(self, database: Database, seconds: float = 10) -> None:
        self._database, self._seconds, self._account = database, seconds, 0
        with suppress(StoreError):
            self._account = Accounts(database).current().id
        self._puzzles = Notes(database, self._account, "puzzles")
        self._mistakes = Notes(database, self._account, "mistakes")
        self._lessons = Notes(database, self._account, "lessons")

    def progress(self, game: Game) -> Progress:
        with suppress(StoreError):
            return Progress(**self._puzzles.get(game.key) or {})
        return Progress()

    def next(self, game: Game, grade: int | None = None, seed: int | None = None) -> Exercise:
        """Every other one is a mistake of the player's own, while there is one to put right."""
        progress = self.progress(game)
        if grade is None and seed is None and progress.tried % 2 == 0:
            with suppress(StoreError):
                if exercise := self._own_mistake(game):
                    return exercise
        seed = randrange(10**9) if seed is None else seed
        return Exercise(generate(game, grade or progress.grade, seed, self._seconds))

    def note(self, exercise: Exercise, attempt: PuzzleAttempt) -> None:
        """Three clean solutions in a row raise the grade, and a failure lowers it."""
        game, clean = exercise.puzzle.state.game, attempt.solved and attempt.clean
        with suppress(StoreError), self._database.transaction():
            progress = self.progress(game)
            progress.tried += 1
            progress.solved += clean
            progress.run = (progress.run + 1) * clean
            rise = -1 if not clean else progress.run % _RUN_TO_RISE == 0
            progress.grade = max(GRADES[0], min(GRADES[-1], progress.grade + rise))
            self._puzzles.put(game.key, asdict(progress))
            if exercise.own and attempt.solved:
                self._mistakes.put(exercise.own, True)

    def lessons_done(self) -> set[str]:
        with suppress(StoreError):
            return set(self._lessons.all())
        return set()

    def note_lesson(self, key: str) -> None:
        with suppress(StoreError):
            self._lessons.put(key, True)

    def _own_mistake(self, game: Game) -> Exercise | None:
        history = Games(self._database, self._account).history(Filter(game.key))
        ended = (entry for entry in history if entry.result in ("lost", "drawn"))
        for entry in list(islice(ended, _GAMES_SEARCHED)):
            record: Record = entry.record
            for ply, puzzle in missed_in(record, entry.seat or 0):
                if not self._mistakes.get(key := f"{record.uid} {ply}"):
                    slip = "missed a quick win" if puzzle.kind == "win" else "went wrong"
                    task = f"You {slip} here. {puzzle.task}"
                    return Exercise(replace(puzzle, task=task), tuple(side_views(record)), key)
        return None
