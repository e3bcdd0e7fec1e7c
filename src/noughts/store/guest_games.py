"""Which of the guest's games a profile may still be asked about."""

from typing import Literal

from msgspec import Struct

from noughts.store.database import Database
from noughts.store.entries import entries_in_order
from noughts.store.game_rows import stored_record
from noughts.store.key_value_store import KeyValueStore
from noughts.store.rows import Count
from noughts.store.schema import GUEST_ID

_KEY = ""
_MOST_MOVES_BY_ONE_SEAT = 3
"""In a row, at the start of a game: the opener of Swap2 places three stones."""


class _AskedNote(Struct, frozen=True):
    last_game_id: Count = 0
    version: Literal[1] = 1


class GuestGames:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._notes = KeyValueStore(database, GUEST_ID, "guest-question", _AskedNote)

    def not_asked_about(self) -> set[int]:
        """The ids of those that the guest has moved in, and that came after the last question."""
        asked = self._notes.get(_KEY) or _AskedNote()
        condition = "seat IS NOT NULL AND game_id > ?"
        rows = entries_in_order(
            self._db, GUEST_ID, condition, [asked.last_game_id], oldest_first=True
        )
        return {row.game_id for row in list(rows) if self._person_has_moved(row.game_id)}

    def mark_asked(self, game_ids: set[int]) -> None:
        if game_ids:
            self._notes.put(_KEY, _AskedNote(max(game_ids)))

    def _person_has_moved(self, game_id: int) -> bool:
        """Only a short game is replayed, since the guest may have thousands."""
        is_long = self._db.value(
            "SELECT CASE WHEN json_valid(record) THEN json_array_length(record, '$.moves') > ? END"
            " FROM games WHERE id = ?",
            [_MOST_MOVES_BY_ONE_SEAT, game_id],
        )
        if is_long:
            return True
        record = stored_record(self._db, game_id)
        return record is not None and not record.awaits_first_move
