"""Keeps what the engine found in a user's games, so that a review opens at once the next time."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from noughts.coach.review.findings import Findings
from noughts.engine import is_always_solved
from noughts.match import Record
from noughts.store import Database, KeyValueStore, StoreError


class _KeptReview(Struct, frozen=True):
    """Stored data depends on every key here. One that cannot be read is worked out again."""

    version: Literal[1]
    moves: tuple[int, ...]
    """An unfinished game may have gone on since."""
    findings: tuple[Findings | None, ...]


class KeptReviews:
    """By a game's uid. Without a usable store, nothing is kept."""

    def __init__(self, database: Database, account: int) -> None:
        self._store = KeyValueStore(database, account, "reviews", _KeptReview)

    def get(self, record: Record) -> Sequence[Findings | None] | None:
        with suppress(StoreError):
            kept, states = self._store.get(record.uid), record.states()
            if kept and kept.moves == record.moves and len(kept.findings) == len(states):
                pairs = zip(kept.findings, states, strict=True)
                if all(found and found.fits(state) for found, state in pairs):
                    return kept.findings
        return None

    def put(self, record: Record, findings: Sequence[Findings | None]) -> None:
        """A small game is solved again as quickly as it could be read."""
        if not is_always_solved(record.game):
            with suppress(StoreError):
                self._store.put(record.uid, _KeptReview(1, record.moves, tuple(findings)))

    def forget(self, uid: str) -> None:
        self._store.delete(uid)

    def forget_all(self) -> None:
        self._store.clear()
