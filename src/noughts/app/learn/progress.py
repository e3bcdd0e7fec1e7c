"""A user's stored progress in puzzles. Without a usable store there is none."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from noughts.coach.puzzles.generator import GRADES
from noughts.rules import Game
from noughts.store import Database, KeyValueStore, StoreError
from noughts.store.rows import Count

_SOLUTIONS_IN_A_ROW_TO_RISE = 3


class PuzzleProgress(Struct):
    """Stored data depends on every key here."""

    tried: Count = 0
    solved: Count = 0
    """How many were solved at the first go."""
    grade: Annotated[int, Meta(ge=GRADES[0], le=GRADES[-1])] = GRADES[0]
    run: Count = 0
    """How many of the latest were solved at the first go, in a row."""


class LearningProgress:
    def __init__(self, database: Database, account: int) -> None:
        self._database = database
        self._puzzles = KeyValueStore(database, account, "puzzles", PuzzleProgress)
        self._corrected = KeyValueStore(database, account, "mistakes", bool)

    def in_puzzles(self, game: Game) -> PuzzleProgress:
        with suppress(StoreError):
            return self._puzzles.get(game.key) or PuzzleProgress()
        return PuzzleProgress()

    def record_puzzle(self, game: Game, *, faultless: bool) -> None:
        """Three faultless solutions in a row raise the grade, and anything else lowers it."""
        with suppress(StoreError), self._database.transaction():
            progress = self.in_puzzles(game)
            solved, grade, run = progress.solved, max(GRADES[0], progress.grade - 1), 0
            if faultless:
                solved, grade, run = progress.solved + 1, progress.grade, progress.run + 1
                if run % _SOLUTIONS_IN_A_ROW_TO_RISE == 0:
                    grade = min(GRADES[-1], grade + 1)
            self._puzzles.put(game.key, PuzzleProgress(progress.tried + 1, solved, grade, run))

    def is_corrected(self, mistake_key: str) -> bool:
        with suppress(StoreError):
            return bool(self._corrected.get(mistake_key))
        return False

    def record_correction(self, mistake_key: str) -> None:
        with suppress(StoreError):
            self._corrected.put(mistake_key, True)
