"""What an account's results add up to."""

from dataclasses import dataclass
from itertools import takewhile

from noughts.rules import game_for
from noughts.store import ratings
from noughts.store.database import Database

_RUN_FOR_A_LEVEL = 3
_RUN_FOR_A_GAME = 5
_DEEPER = {"3x3": "ultimate", "misere": "4x4-misere", "4x4": "qubic"}
_OWN = "FROM entries WHERE account = ? AND seat IS NOT NULL AND result IS NOT NULL"


@dataclass(slots=True)
class Tally:
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    streak: int = 0
    """Wins in a row, up to the latest game."""
    best_streak: int = 0
    elapsed_ms: int = 0

    def count(self, result: str, elapsed_ms: int) -> None:
        self.played += 1
        self.won += result == "won"
        self.drawn += result == "drawn"
        self.lost += result == "lost"
        self.streak = self.streak + 1 if result == "won" else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.elapsed_ms += elapsed_ms


@dataclass(frozen=True, slots=True)
class Suggestion:
    text: str
    game: str
    opponent: str


Pairing = tuple[str, str, bool]
"""A game, an opponent, and whether that is a computer."""


class Statistics:
    """Only finished games count, and only those in which the account had a seat."""

    def __init__(self, database: Database, account: int) -> None:
        self._db, self._account = database, account

    def tallies(self, game: str = "") -> tuple[Tally, dict[Pairing, Tally]]:
        """In all, and by game and opponent."""
        total, parts = Tally(), dict[Pairing, Tally]()
        sql = f"SELECT game, opponent, computer, result, elapsed_ms {_OWN} AND ? IN ('', game)"
        rows = self._db.rows(sql + " ORDER BY started, game_id", [self._account, game])
        for key, opponent, computer, result, elapsed_ms in rows:
            total.count(result, elapsed_ms)
            parts.setdefault((key, opponent, bool(computer)), Tally()).count(result, elapsed_ms)
        return total, dict(sorted(parts.items()))

    def curve(self, game: str) -> list[int]:
        """The latest ratings, oldest first; empty if there is no rated game."""
        return ratings.curve(self._db, self._account, game)

    def leaderboard(self, game: str) -> list[tuple[str, int]]:
        """The name and rating of every account that has one in this game, best first."""
        people = list(self._db.rows("SELECT id, name FROM accounts ORDER BY key"))
        rated = [(name, r) for who, name in people for r in ratings.curve(self._db, who, game, 1)]
        return sorted(rated, key=lambda pair: -pair[1])

    def suggestion(self) -> Suggestion | None:
        """What to try next, just as a run of like results against one level reaches its length."""
        sql = f"SELECT game, opponent, computer, result {_OWN} ORDER BY started DESC, game_id DESC"
        latest = [tuple(row) for row in self._db.rows(sql + " LIMIT 16", [self._account])]
        if not latest or not latest[0][2] or latest[0][1] not in ratings.ANCHORS:
            return None
        game, opponent, _, result = latest[0]
        run, level = len(list(takewhile(latest[0].__eq__, latest))), int(opponent[-1])
        other = level + {"won": 1, "lost": -1, "drawn": 1}[result]
        words = f"That is {run} {result} in a row."
        if run % (_RUN_FOR_A_GAME if result == "drawn" else _RUN_FOR_A_LEVEL):
            return None
        if f"level{other}" in ratings.ANCHORS:
            return Suggestion(f"{words} Try level {other}?", game, f"level{other}")
        if result == "lost" or game == "gomoku":
            return None
        deeper = game_for(_DEEPER.get(game, "gomoku"))
        return Suggestion(f"{words} Ready for a deeper game, {deeper.title}?", deeper.key, "level1")
