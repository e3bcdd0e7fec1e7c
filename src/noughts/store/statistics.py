"""What an account's results add up to."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from noughts.i18n import Message, Sentences
from noughts.protocol.history import Tally
from noughts.rules import game_for
from noughts.store import ratings
from noughts.store.accounts import Accounts
from noughts.store.database import Database
from noughts.store.entries import entries_in_order
from noughts.store.rows import EntryRow

_RUN_OF_WINS_OR_LOSSES = 3
_RUN_OF_DRAWS = 5
_LONGEST_RUN_COUNTED = 16
_DEEPER_GAMES = {"3x3": "ultimate", "misere": "4x4-misere", "4x4": "qubic"}
_DEEPEST_GAME = "gomoku"


class Tallies(NamedTuple):
    total: Tally
    by_game: dict[str, Tally]
    by_opponent: dict[tuple[str, str, bool], Tally]
    """By the game, the opponent, and whether that is a computer."""


class NextChallenge(NamedTuple):
    """A game and a level to suggest to the player."""

    question: Message
    game: str
    opponent: str


class Statistics:
    """Only finished games count, and only those in which the account had a seat."""

    def __init__(self, database: Database, account: int) -> None:
        self._db, self._account = database, account

    def tallies(self, only_game: str = "") -> Tallies:
        total, by_game = Tally(), defaultdict[str, Tally](Tally)
        by_opponent = defaultdict[tuple[str, str, bool], Tally](Tally)
        for entry in self._finished(only_game, oldest_first=True):
            pairing = entry.game, entry.opponent, bool(entry.computer)
            for tally in (total, by_game[entry.game], by_opponent[pairing]):
                tally.count(entry.result or "", entry.elapsed_ms)
        return Tallies(total, dict(by_game), dict(sorted(by_opponent.items())))

    def ratings(self, game: str) -> list[int]:
        """The latest ratings, oldest first; empty if there is no rated game."""
        return ratings.recent_ratings(self._db, self._account, game)

    def leaderboard(self, game: str) -> list[tuple[str, int]]:
        """The name and rating of every account that has one in this game, best first."""
        rated = [
            (account.name, rating)
            for account in Accounts(self._db).all()
            for rating in ratings.recent_ratings(self._db, account.id, game, most=1)
        ]
        return sorted(rated, key=lambda pair: -pair[1])

    def next_challenge(self) -> NextChallenge | None:
        """What to try next, just as a run of like results against one level reaches its length."""
        entries = islice(self._finished("", oldest_first=False), _LONGEST_RUN_COUNTED)
        latest = [(each.game, each.opponent, each.computer, each.result or "") for each in entries]
        if not latest:
            return None
        game, opponent, computer, result = latest[0]
        run = len(list(takewhile(lambda row: row == latest[0], latest)))
        needed = _RUN_OF_DRAWS if result == "drawn" else _RUN_OF_WINS_OR_LOSSES
        if not computer or opponent not in ratings.LEVEL_SKILLS or run % needed:
            return None
        level = int(opponent[-1]) + (-1 if result == "lost" else 1)
        if f"level{level}" in ratings.LEVEL_SKILLS:
            question = Message("try-level", "Try level {level}?", level=level)
            return NextChallenge(Sentences(_run_of(result, run), question), game, f"level{level}")
        if result == "lost" or game == _DEEPEST_GAME:
            return None
        deeper = game_for(_DEEPER_GAMES.get(game, _DEEPEST_GAME))
        question = Message("try-deeper-game", "Ready for a deeper game, {game}?", game=deeper.title)
        return NextChallenge(Sentences(_run_of(result, run), question), deeper.key, "level1")

    def _finished(self, only_game: str, *, oldest_first: bool) -> Iterator[EntryRow]:
        condition = "seat IS NOT NULL AND result IS NOT NULL AND ? IN ('', game)"
        return entries_in_order(
            self._db, self._account, condition, [only_game], oldest_first=oldest_first
        )


def _run_of(result: str, length: int) -> Message:
    if result == "won":
        return Message("run-won", "That is {length} won in a row", length=length)
    if result == "lost":
        return Message("run-lost", "That is {length} lost in a row", length=length)
    return Message("run-drawn", "That is {length} drawn in a row", length=length)
