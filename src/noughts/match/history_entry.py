"""A game's record, with the seat and rating data of the person whose history holds it."""

from datetime import UTC, datetime, timedelta
from typing import Literal

from msgspec import Struct

from noughts.match.record import Record

Skill = tuple[float, float]
"""A mean and its uncertainty, on openskill's scale."""


class HistoryEntry(Struct, frozen=True):
    record: Record
    seat: int | None = None
    """The seat of the person whose history this is; None for a game of other players."""
    against: Skill | None = None
    """The opponent's skill at the time, if the game is rated."""
    id: int = 0
    resumable: bool = False

    @property
    def result(self) -> Literal["won", "drawn", "lost", "over"] | None:
        """It is "over" for a finished game of other players, and None for an unfinished game."""
        if self.record.ending is None:
            return None
        if self.seat is None:
            return "over"
        if self.record.winning_seat is None:
            return "drawn"
        return "won" if self.record.winning_seat == self.seat else "lost"

    @property
    def when(self) -> datetime:
        return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=self.record.started)
