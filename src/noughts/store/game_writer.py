"""Writes one game's rows, with its result and its ratings. It is used inside a transaction."""

from typing import NamedTuple

from msgspec.structs import replace

from noughts.match import HistoryEntry, Record, Skill, new_uid, other_seat
from noughts.store import ratings
from noughts.store.account_rows import GUEST, account_rows
from noughts.store.database import Database
from noughts.store.game_rows import (
    insert_entry,
    insert_game,
    read_entry,
    record_json,
    stored_record,
)
from noughts.store.rows import A_PERSON_TOOK_PART, NOT_RESUMABLE, ONLY_COMPUTERS_MOVED

Owners = dict[int, int | None]
"""The accounts whose histories hold a game, each with its seat; None for one who only watched."""

_ROWS = "SELECT * FROM entries JOIN games ON id = game_id"


class SavedGame(NamedTuple):
    record: Record
    """As it was given. The stored copy may have other names, or a uid of its own."""
    game_id: int
    saves: int
    """How often its row had been written, which shows whether another process has since."""
    helped: bool = False
    """Whether the store has it as helped, which another tab or process may have seen to."""


def _next_uid(uid: str) -> str:
    import hashlib  # slow to load, and only remote games need it

    return hashlib.sha256(uid.encode()).hexdigest()[:32]


class GameWriter:
    def __init__(self, database: Database, *, resumable: bool) -> None:
        """A game that another machine runs is not `resumable`."""
        self._db, self._resumable = database, resumable

    def find(self, account: int, uid: str) -> SavedGame | None:
        row = self._db.query_one(f"{_ROWS} WHERE account = ? AND uid = ?", [account, uid])
        return SavedGame(read_entry(self._db, row).record, row["id"], row["saves"]) if row else None

    def find_latest_copy(self, account: int, uid: str) -> SavedGame | None:
        """The last of a remote game's copies, under the uid that its server knows it by."""
        latest, stored_uid = None, uid
        while found := self.find(account, stored_uid):
            latest, stored_uid = found, _next_uid(stored_uid)
        return latest and latest._replace(record=replace(latest.record, uid=uid))

    def uid_for_copy(self, saved: SavedGame) -> str:
        """A remote game's copies form a chain, so that the latest can be found after rejoining."""
        stored_uid = self._db.value("SELECT uid FROM entries WHERE game_id = ?", [saved.game_id])
        return new_uid() if self._resumable or stored_uid is None else _next_uid(str(stored_uid))

    def owners_of(self, game_id: int) -> Owners:
        rows = self._db.query("SELECT account, seat FROM entries WHERE game_id = ?", [game_id])
        return {row["account"]: row["seat"] for row in rows}

    def is_unchanged(self, saved: SavedGame) -> bool:
        row = self._db.query_one("SELECT saves FROM games WHERE id = ?", [saved.game_id])
        return row is not None and row["saves"] == saved.saves

    def is_helped(self, saved: SavedGame) -> bool:
        stored = stored_record(self._db, saved.game_id)
        return saved.helped or bool(stored and stored.helped)

    def abandon(self, saved: SavedGame) -> None:
        """It stays in the history, but is not offered for resuming."""
        sql = "UPDATE entries SET resumable = ? WHERE game_id = ? AND resumable = ?"
        self._db.execute(sql, [NOT_RESUMABLE, saved.game_id, A_PERSON_TOOK_PART])

    def insert(self, record: Record, owners: Owners, uid: str = "") -> SavedGame:
        """A copy is stored under a `uid` of its own."""
        for account in owners:  # unfinished games that were only ever watched make way
            self._db.execute(
                "DELETE FROM games WHERE id IN (SELECT game_id FROM entries INDEXED BY"
                " entries_to_resume WHERE account = ? AND resumable > 0 AND resumable = ?)",
                [account, ONLY_COMPUTERS_MOVED],
            )
        stored = self._with_current_names(replace(record, uid=uid or record.uid), owners)
        game_id = insert_game(self._db, stored)
        for account, seat in owners.items():
            insert_entry(self._db, account, game_id, HistoryEntry(stored, seat))
        return self.update(SavedGame(record, game_id, 0), record)

    def update(self, saved: SavedGame, record: Record) -> SavedGame:
        db, game_id = self._db, saved.game_id
        rows = list(db.query(f"{_ROWS} WHERE game_id = ?", [game_id]))
        if not rows:  # its account has been deleted
            db.execute("DELETE FROM games WHERE id = ?", [game_id])
            return saved
        # Meanwhile, a review may have marked it as helped, and a deletion, an adoption or a new
        # name may have changed its names.
        held = read_entry(db, rows[0]).record
        stored = replace(record, uid=held.uid, helped=record.helped or held.helped)
        if self._resumable:
            stored = stored.with_name(0, held.seats[0].name).with_name(1, held.seats[1].name)
        sql = "UPDATE games SET record = ?, saves = saves + 1 WHERE id = ?"
        db.execute(sql, [record_json(stored), game_id])

        accounts = {row["seat"]: row["account"] for row in rows}
        # Both skills are read before either rating changes.
        skills = {seat: self._opponents_skill(stored, seat, accounts, game_id) for seat in accounts}
        for row in rows:
            seat = row["seat"]
            db.execute(
                "UPDATE entries SET result = ?, elapsed_ms = ?, resumable = ?, against_mu = ?,"
                " against_sigma = ?, mu = NULL, sigma = NULL"
                " WHERE account = ? AND started = ? AND game_id = ?",
                [
                    *(
                        HistoryEntry(stored, seat).result,
                        stored.elapsed_ms,
                        self._resumability(stored),
                    ),
                    *(skills[seat] or (None, None)),
                    *(row["account"], row["started"], game_id),
                ],
            )
            if skills[seat]:
                ratings.recompute_from(db, row["account"], row["game"], (row["started"], game_id))
        return SavedGame(record, game_id, saved.saves + 1, stored.helped)

    def _with_current_names(self, record: Record, owners: Owners) -> Record:
        """Between two games of a match, an owner may have been renamed or erased."""
        for account, seat in owners.items():
            if self._resumable and account != GUEST.id and seat is not None:
                rows = account_rows(self._db, "id = ?", account)
                record = record.with_name(seat, rows[0].name if rows else "")
        return record

    def _resumability(self, record: Record) -> int:
        if record.ending or not self._resumable:
            return NOT_RESUMABLE
        all_computers = all(seat.bot for seat in record.seats)
        return ONLY_COMPUTERS_MOVED if all_computers else A_PERSON_TOOK_PART

    def _opponents_skill(
        self, record: Record, seat: int | None, accounts: dict[int | None, int], game_id: int
    ) -> Skill | None:
        """None unless the game is finished and rated."""
        if seat is None or not record.ending or not record.is_unaided:
            return None
        if bot := record.seats[other_seat(seat)].bot:
            return ratings.computers_skill(bot, record.game)
        if GUEST.id in (accounts.get(0, GUEST.id), accounts.get(1, GUEST.id)):
            return None
        opponent, place = accounts[other_seat(seat)], (record.started, game_id)
        return ratings.skill_before(self._db, opponent, record.game.key, place)
