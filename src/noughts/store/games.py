"""One account's games. Nothing here can reach a game that the account had no part in."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from noughts.i18n import Message, NoughtsError
from noughts.match import HistoryEntry, name_key
from noughts.store import ratings
from noughts.store.database import Database
from noughts.store.game_rows import insert_entry, insert_game, read_entry, record_json

RESULTS = ("won", "drawn", "lost", "unfinished")
_SELECT = "SELECT * FROM entries {} CROSS JOIN games ON id = game_id WHERE account = ?"
_BATCH = 200


@dataclass(frozen=True, slots=True)
class HistoryFilter:
    game: str = ""
    result: str = ""
    opponent: str = ""
    """A computer's key or a person's name."""


class Games:
    def __init__(self, database: Database, account: int) -> None:
        self._db, self._account = database, account

    def count(self) -> int:
        sql = "SELECT count(*) FROM entries WHERE account = ?"
        return int(self._db.query_one(sql, [self._account])[0])

    def history(
        self, only: HistoryFilter | None = None, *, oldest_first: bool = False
    ) -> Iterator[HistoryEntry]:
        """Newest first, read as it is asked for."""
        only, order = only or HistoryFilter(), "ASC" if oldest_first else "DESC"
        rows = self._db.query(
            _SELECT.format("")
            + " AND ? IN ('', game) AND ? IN ('', coalesce(result, 'unfinished'))"
            f" ORDER BY started {order}, game_id {order}",
            [self._account, only.game, only.result],
        )
        opponent = name_key(only.opponent)
        for row in rows:
            if not opponent or name_key(row["opponent"]) == opponent:
                yield read_entry(self._db, row)

    def get(self, game_id: int) -> HistoryEntry:
        sql = _SELECT.format("INDEXED BY entries_of_game") + " AND game_id = ?"
        if abs(game_id) < 2**63 and (row := self._db.query_one(sql, [self._account, game_id])):
            return read_entry(self._db, row)
        raise NoughtsError(
            Message("no-such-stored-game", "there is no game {id} in your history", id=game_id)
        )

    def latest_resumable(self) -> HistoryEntry | None:
        """The latest game that was left unfinished; one that a person has moved in comes first."""
        sql = _SELECT.format("INDEXED BY entries_to_resume") + " AND resumable > 0"
        sql += " ORDER BY resumable DESC, started DESC, game_id DESC"
        row = self._db.query_one(sql, [self._account])
        return read_entry(self._db, row) if row else None

    def abandon(self, game_id: int) -> None:
        """It stays in the history, but is not offered again."""
        sql = "UPDATE entries INDEXED BY entries_of_game SET resumable = 0"
        self._db.execute(sql + " WHERE game_id = ? AND account = ?", [game_id, self._account])

    def mark_helped(self, game_id: int) -> None:
        """The coach has been asked about an unfinished game, so it will not be rated."""
        sql = "UPDATE games SET record = json_set(record, '$.helped', json('true')) WHERE id = ?"
        self._db.execute(sql, [self.get(game_id).id])

    def add(self, entries: Iterable[HistoryEntry]) -> tuple[int, int]:
        """Returns how many games were added, and how many were here already."""
        added, known, rated, pending = 0, 0, set(), iter(entries)
        while batch := list(islice(pending, _BATCH)):  # others may write between batches
            with self._db.transaction():
                for entry in batch:
                    if entry.against:
                        rated.add(entry.record.game.key)
                    if not self._replace_if_fuller(entry):
                        known += 1
                    else:
                        insert_entry(
                            self._db, self._account, insert_game(self._db, entry.record), entry
                        )
                        added += 1
        for game in rated:
            ratings.recompute_from(self._db, self._account, game, ratings.BEGINNING)
        return added, known

    def adopt_guest_games(self, name: str) -> int:
        """Take over the guest's games, but for any that this account has already. Counts them."""
        guest, taken, rated = Games(self._db, 0), 0, set()
        with self._db.transaction():
            for game_id in guest._ids():
                entry = guest.get(game_id)
                sql = "UPDATE OR IGNORE entries INDEXED BY entries_of_game SET account = ?"
                sql += " WHERE account = 0 AND game_id = ?"
                if self._db.execute(sql, [self._account, game_id]).rowcount:
                    self._rename(entry, name)
                    taken += 1
                    rated.add(entry.record.game.key)
            for game in rated:
                ratings.recompute_from(self._db, self._account, game, ratings.BEGINNING)
        return taken

    def delete_all(self) -> None:
        """Delete every game. One that is shared stays with the other player, without this name."""
        with self._db.transaction():
            for game_id in self._ids():
                sql = "SELECT 1 FROM entries WHERE game_id = ? AND account != ?"
                if self._db.query_one(sql, [game_id, self._account]):
                    self._rename(self.get(game_id), "")
                else:
                    self._db.execute("DELETE FROM games WHERE id = ?", [game_id])
            self._db.execute("DELETE FROM entries WHERE account = ?", [self._account])

    def _replace_if_fuller(self, entry: HistoryEntry) -> bool:
        """False if the game is here already. A lesser copy, from SGF or from earlier on, goes."""
        sql = _SELECT.format("") + " AND uid = ?"
        if (row := self._db.query_one(sql, [self._account, entry.record.uid])) is None:
            return True
        old, new = (held := read_entry(self._db, row)).record, entry.record
        if (old.game, old.moves) != (new.game, new.moves[: len(old.moves)]):
            return False
        further = not old.ending and bool(new.ending or new.moves != old.moves)
        fuller = held.seat is None and entry.seat is not None
        if not (fuller or (further and held.seat == entry.seat)):
            return False
        self._db.execute(
            "DELETE FROM entries WHERE account = ? AND uid = ?", [self._account, old.uid]
        )
        orphan = "NOT EXISTS (SELECT 1 FROM entries WHERE game_id = id)"
        self._db.execute(f"DELETE FROM games WHERE id = ? AND {orphan}", [held.id])
        return True

    def _ids(self) -> list[int]:
        sql = "SELECT game_id FROM entries WHERE account = ?"
        return [game_id for (game_id,) in self._db.query(sql, [self._account])]

    def _rename(self, entry: HistoryEntry, name: str) -> None:
        if entry.seat is None:
            return
        record = entry.record.with_name(entry.seat, name)
        self._db.execute(
            "UPDATE games SET record = ? WHERE id = ?", [record_json(record), entry.id]
        )
        sql = "UPDATE entries SET opponent = ? WHERE game_id = ? AND seat != ?"
        self._db.execute(sql, [name, entry.id, entry.seat])
