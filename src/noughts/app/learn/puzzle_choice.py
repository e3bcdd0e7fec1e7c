"""Chooses a user's next puzzle: a generated one, or a mistake from one of their own games."""

from collections.abc import Collection
from contextlib import suppress
from itertools import islice
from random import randrange
from typing import NamedTuple

from noughts.app.learn.progress import LearningProgress
from noughts.app.scenes import side_views
from noughts.coach.puzzles.generator import Puzzle, generate, missed_in
from noughts.i18n import Message
from noughts.protocol.board import SideView
from noughts.protocol.learn import StartPuzzle
from noughts.rules import Game, game_for
from noughts.store import Database, Games, HistoryFilter, StoreError

_GAMES_SEARCHED = 5


class ChosenPuzzle(NamedTuple):
    puzzle: Puzzle
    sides: tuple[SideView, ...] = ()
    """For the user's own mistake, the marks that the game was played with."""
    mistake_key: str = ""
    """For the user's own mistake, the game's uid and the ply."""


def choose_puzzle(
    database: Database, account: int, request: StartPuzzle, seen_mistakes: Collection[str]
) -> ChosenPuzzle:
    """Every other puzzle is the user's own mistake, while there is one to put right."""
    game = game_for(request.game)
    progress = LearningProgress(database, account).in_puzzles(game)
    if request.grade is None and request.seed is None and progress.tried % 2 == 0:
        with suppress(StoreError):
            if mistake := _own_mistake(database, account, game, seen_mistakes):
                return mistake
    seed = randrange(10**9) if request.seed is None else request.seed
    return ChosenPuzzle(generate(game, request.grade or progress.grade, seed, request.seconds))


def _own_mistake(
    database: Database, account: int, game: Game, seen: Collection[str]
) -> ChosenPuzzle | None:
    progress = LearningProgress(database, account)
    history = Games(database, account).history(HistoryFilter(game.key))
    not_won = (entry for entry in history if entry.result in ("lost", "drawn"))
    for entry in list(islice(not_won, _GAMES_SEARCHED)):
        for ply, puzzle in missed_in(entry.record, entry.seat or 0):
            key = f"{entry.record.uid} {ply}"
            if key in seen or progress.is_corrected(key):
                continue
            task = Message("task-own-mistake", "You went wrong here. {task}", task=puzzle.task)
            if puzzle.kind == "win":
                task = Message(
                    "task-own-missed-win", "You missed a quick win here. {task}", task=puzzle.task
                )
            return ChosenPuzzle(puzzle._replace(task=task), side_views(entry.record), key)
    return None
