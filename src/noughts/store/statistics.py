"""What an account's results add up to."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from noughts.match import HistoryEntry
from noughts.protocol.history import Tally
from noughts.store import ratings
from noughts.store.accounts import Accounts
from noughts.store.database import Database
from noughts.store.entries import UNAIDED_SUCCESS, entries_in_order
from noughts.store.ratings import RatingChange
from noughts.store.rows import EntryRow

_UNAIDED_RESULTS = f"""
    SELECT opponent, result, count(*) FROM entries
    WHERE account = ? AND game = ? AND {UNAIDED_SUCCESS}
    GROUP BY opponent, result
"""


class Tallies(NamedTuple):
    total: Tally
    by_game: dict[str, Tally]
    by_opponent: dict[tuple[str, str, bool], Tally]
    """By the game, the opponent, and whether that is a computer."""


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

    def rating(self, game: str) -> int | None:
        return next(iter(ratings.recent_ratings(self._db, self._account, game, most=1)), None)

    def rating_change(self, entry: HistoryEntry) -> RatingChange | None:
        """What one game of the history has done to the rating; None if it is not rated."""
        if entry.against is None:
            return None
        key = entry.record.started, entry.id
        return ratings.rating_change(self._db, self._account, entry.record.game.key, key)

    def leaderboard(self, game: str) -> list[tuple[str, int]]:
        """The name and rating of every account that has one in this game, best first."""
        rated = [
            (account.name, rating)
            for account in Accounts(self._db).all()
            for rating in ratings.recent_ratings(self._db, account.id, game, most=1)
        ]
        return sorted(rated, key=lambda pair: -pair[1])

    def unaided_results(self, game: str) -> dict[tuple[str, str], int]:
        """How many games were won, or drawn, with no help: by the computer's key and the result."""
        rows = self._db.query(_UNAIDED_RESULTS, [self._account, game])
        return {(opponent, result): games for opponent, result, games in rows}

    def latest_against_computers(self, game: str, most: int) -> list[tuple[str, str]]:
        """Each game's opponent and result, newest first."""
        condition = "game = ? AND computer AND result IN ('won', 'drawn', 'lost')"
        entries = entries_in_order(self._db, self._account, condition, [game], oldest_first=False)
        return [(entry.opponent, entry.result or "") for entry in islice(entries, most)]

    def _finished(self, only_game: str, *, oldest_first: bool) -> Iterator[EntryRow]:
        condition = "seat IS NOT NULL AND result IS NOT NULL AND ? IN ('', game)"
        return entries_in_order(
            self._db, self._account, condition, [only_game], oldest_first=oldest_first
        )
