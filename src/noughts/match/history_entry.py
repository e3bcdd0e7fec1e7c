"""A game as it stands in one person's history."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from noughts.match.record import Record

Skill = tuple[float, float]
"""A mean and its uncertainty, on openskill's scale."""


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    record: Record
    seat: int | None = None
    """Theirs; None for a game of other players."""
    against: Skill | None = None
    """The opponent's skill at the time, if the game is rated."""
    id: int = 0
    resumable: bool = False

    @property
    def result(self) -> str | None:
        """won, drawn or lost; for other players' games, "over". None while it is unfinished."""
        if self.record.ending is None:
            return None
        if self.seat is None:
            return "over"
        return {None: "drawn", self.seat: "won"}.get(self.record.winner, "lost")

    @property
    def when(self) -> datetime:
        return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=self.record.started)
