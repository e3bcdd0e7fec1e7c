"""What an account's results add up to."""

from collections import defaultdict
from itertools import takewhile
from typing import NamedTuple

from noughts.i18n import Message, Sentences
from noughts.protocol.history import Tally
from noughts.rules import game_for
from noughts.store import ratings
from noughts.store.database import Database

_RUN_OF_WINS_OR_LOSSES = 3
_RUN_OF_DRAWS = 5
_LONGEST_RUN_COUNTED = 16
_DEEPER_GAMES = {"3x3": "ultimate", "misere": "4x4-misere", "4x4": "qubic"}
_FINISHED_OWN_GAMES = "FROM entries WHERE account = ? AND seat IS NOT NULL AND result IS NOT NULL"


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
        rows = self._db.query(
            f"SELECT game, opponent, computer, result, elapsed_ms {_FINISHED_OWN_GAMES}"
            " AND ? IN ('', game) ORDER BY started, game_id",
            [self._account, only_game],
        )
        for game, opponent, computer, result, elapsed_ms in rows:
            for tally in (total, by_game[game], by_opponent[game, opponent, bool(computer)]):
                tally.count(result, elapsed_ms)
        return Tallies(total, dict(by_game), dict(sorted(by_opponent.items())))

    def ratings(self, game: str) -> list[int]:
        """The latest ratings, oldest first; empty if there is no rated game."""
        return ratings.recent_ratings(self._db, self._account, game)

    def leaderboard(self, game: str) -> list[tuple[str, int]]:
        """The name and rating of every account that has one in this game, best first."""
        people = list(self._db.query("SELECT id, name FROM accounts ORDER BY key"))
        rated = [
            (name, r)
            for who, name in people
            for r in ratings.recent_ratings(self._db, who, game, 1)
        ]
        return sorted(rated, key=lambda pair: -pair[1])

    def next_challenge(self) -> NextChallenge | None:
        """What to try next, just as a run of like results against one level reaches its length."""
        rows = self._db.query(
            f"SELECT game, opponent, computer, result {_FINISHED_OWN_GAMES}"
            " ORDER BY started DESC, game_id DESC LIMIT ?",
            [self._account, _LONGEST_RUN_COUNTED],
        )
        if not (latest := [tuple(row) for row in rows]):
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
        if result == "lost" or game == "gomoku":
            return None
        deeper = game_for(_DEEPER_GAMES.get(game, "gomoku"))
        question = Message("try-deeper-game", "Ready for a deeper game, {game}?", game=deeper.title)
        return NextChallenge(Sentences(_run_of(result, run), question), deeper.key, "level1")


def _run_of(result: str, length: int) -> Message:
    if result == "won":
        return Message("run-won", "That is {length} won in a row", length=length)
    if result == "lost":
        return Message("run-lost", "That is {length} lost in a row", length=length)
    return Message("run-drawn", "That is {length} drawn in a row", length=length)
