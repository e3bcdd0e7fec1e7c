"""The analysis board is help, so searching a rated game that is under way makes it unrated."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from noughts.app.context import Context
from noughts.app.new_game import NewGameController
from noughts.app.play.controller import PlayController
from noughts.app.play.game_connection import RATED
from noughts.app.play.rating_status import rating_status
from noughts.i18n import Message
from noughts.match import HistoryEntry, Record
from noughts.rules import State
from noughts.store import Games, StoreError

WOULD_UNRATE = Message(
    "analysis-would-unrate",
    "This position is from your unfinished game, and analysing it makes that game unrated",
)
PRACTICE_WOULD_UNRATE = Message(
    "practice-would-unrate",
    "this position is from your rated game: finish that, or agree to analyse it unrated",
)
_MOST_WATCHED = 10
"""Each is replayed at every step on the board. It is more than a profile can have tabs."""


class RatedGames:
    """Those that are watched are the game in play, and the latest that can be resumed."""

    def __init__(self, context: Context, play: PlayController, new_game: NewGameController) -> None:
        self._play, self._new_game = play, new_game
        self._games = Games(context.database, context.user.id)

    def would_help(self, line: Sequence[State]) -> bool:
        """`line` has every position from the start of a tree to the one to be searched."""
        return bool(self._in_play(line) or self._stored(line))

    def mark_helped(self, line: Sequence[State]) -> None:
        for entry in self._stored(line):
            self._games.mark_helped(entry.id)
        if record := self._in_play(line):
            self._new_game.mark_helped(record)

    def _in_play(self, line: Sequence[State]) -> Record | None:
        record = self._play.record
        return record if record and self._play.rated and _bears_on(record, line) else None

    def _stored(self, line: Sequence[State]) -> list[HistoryEntry]:
        with suppress(StoreError):  # A game that cannot be read cannot be resumed.
            latest = islice(self._games.resumable(line[-1].game.key), _MOST_WATCHED)
            return [entry for entry in latest if _is_rated(entry) and _bears_on(entry.record, line)]
        return []


def _is_rated(entry: HistoryEntry) -> bool:
    both_are_named = all(seat.name for seat in entry.record.seats)
    return rating_status(entry.record, entry.seat, two_accounts=both_are_named) == RATED


def _bears_on(record: Record, line: Sequence[State]) -> bool:
    """Whether a line runs through the game's position, or stops a move short of it."""
    if record.ending or record.awaits_first_move or record.game != line[-1].game:
        return False
    *earlier, now = record.states()
    return now in line or (len(earlier) > 1 and line[-1] == earlier[-1])
