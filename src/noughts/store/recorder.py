"""Saves the games of one match in its players' histories, move by move."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from noughts.i18n import Message, NoughtsError
from noughts.match import HistoryEntry, Record, Skill, new_uid
from noughts.store import ratings
from noughts.store.accounts import Account
from noughts.store.database import Database, StoreError
from noughts.store.game_rows import insert_entry, insert_game, read_entry, record_json
from noughts.store.games import Games
from noughts.store.statistics import NextChallenge, Statistics


@dataclass(frozen=True, slots=True)
class _Saved:
    record: Record
    game_id: int
    saves: int


class GameRecorder:
    """Never raises while a game is on: if the store fails it warns once, and keeps trying."""

    def __init__(
        self,
        database: Database,
        user: Account,
        warn: Callable[[Message], None],
        on_challenge: Callable[[NextChallenge], None] = lambda challenge: None,
    ) -> None:
        self._db, self._user, self._warn, self._on_challenge = database, user, warn, on_challenge
        self._owners: dict[int, int | None] = {}  # by account, its seat
        self._saved: _Saved | None = None
        self._resumable = True
        self._partner_here = True  # a login lasts for a resumed game, but not for its rematches
        self._warned = False

    def begin(self, record: Record, partner: Account | None = None) -> Record:
        """The record with the people's names. The user has the first seat."""
        me = self._user
        self._start_afresh({me.id: None if record.seats[0].bot else 0})
        for seat, account in enumerate((me, partner)):
            if account and not record.seats[seat].bot:
                self._owners[account.id] = seat
                record = record.with_name(seat, account.name)
        return record

    def begin_remote(self, seat: int) -> None:
        """For games that another machine runs, and that therefore cannot be resumed here."""
        self._start_afresh({self._user.id: seat})
        self._resumable = False

    def resume(self, game_id: int | None = None) -> Record:
        """One of the current account's games: by default, the latest unfinished one."""
        games = Games(self._db, me := self._user.id)
        with self._db.transaction():
            entry = games.latest_resumable() if game_id is None else games.get(game_id)
            if entry is None or not entry.resumable:
                raise NoughtsError(
                    Message("nothing-to-resume", "there is no unfinished game to resume")
                )
            rows = self._db.query("SELECT account, seat FROM entries WHERE game_id = ?", [entry.id])
            self._start_afresh({me: entry.seat} | dict(map(tuple, rows)))
            self._partner_here = False
            (saves,) = self._db.query_one("SELECT saves FROM games WHERE id = ?", [entry.id])
        self._saved = _Saved(entry.record, entry.id, saves)
        return entry.record

    def save(self, record: Record) -> None:
        before = self._saved
        if before and before.record == record:
            return
        try:
            with self._db.transaction():
                saved = self._write(record)
            self._saved = saved
            account, seat = next(iter(self._owners.items()))
            if record.ending and seat is not None and record.seats[1 - seat].bot:
                challenge = Statistics(self._db, account).next_challenge()
                if challenge:
                    self._on_challenge(challenge)
        except StoreError as error:
            self._failed(error)

    def _start_afresh(self, owners: dict[int, int | None]) -> None:
        self._owners, self._saved, self._resumable = owners, None, True
        self._partner_here = True
        try:
            self._db.check()  # so that a warning comes before the first move
        except StoreError as error:
            self._failed(error)

    def _failed(self, error: StoreError) -> None:
        if not self._warned:
            self._warned = True
            self._warn(
                Message(
                    "not-saving", "games are not being saved, because {cause}", cause=error.message
                )
            )

    def _write(self, record: Record) -> _Saved | None:
        saved, db = self._saved, self._db
        if saved and saved.record.uid != record.uid:  # a new game; nobody wants the last one back
            sql = "UPDATE entries SET resumable = 0 WHERE game_id = ? AND resumable = 2"
            db.execute(sql, [saved.game_id])
            saved = None
            if not self._partner_here:
                self._owners = dict([*self._owners.items()][:1])
        if saved is None and not (record.moves or record.ending):
            return None
        if saved is None and not self._resumable:
            saved = self._earlier_copy(record)
        row = saved and db.query_one("SELECT saves FROM games WHERE id = ?", [saved.game_id])
        if saved and row and (row["saves"] == saved.saves or not self._resumable):
            return self._update(saved, record)
        # If another process has played on from the same place, each line becomes a game of its own.
        return self._insert(record, replace(record, uid=new_uid()) if saved else record)

    def _earlier_copy(self, record: Record) -> _Saved | None:
        """After joining a network game for the second time."""
        row = self._db.query_one(
            "SELECT * FROM entries JOIN games ON id = game_id WHERE account = ? AND uid = ?",
            [next(iter(self._owners)), record.uid],
        )
        return _Saved(record, row["id"], row["saves"]) if row else None

    def _insert(self, record: Record, stored: Record) -> _Saved:
        for account in self._owners:  # games that were only ever looked at
            self._db.execute(
                "DELETE FROM games WHERE id IN (SELECT game_id FROM entries INDEXED BY"
                " entries_to_resume WHERE account = ? AND resumable > 0 AND resumable = 1)",
                [account],
            )
        game_id = insert_game(self._db, stored)
        for account, seat in self._owners.items():
            insert_entry(self._db, account, game_id, HistoryEntry(stored, seat))
        return self._update(_Saved(record, game_id, 0), record)

    def _update(self, saved: _Saved, record: Record) -> _Saved:
        db, game_id = self._db, saved.game_id
        sql = "SELECT * FROM entries JOIN games ON id = game_id WHERE game_id = ?"
        rows = list(db.query(sql, [game_id]))
        if not rows:  # its account has been deleted
            db.execute("DELETE FROM games WHERE id = ?", [game_id])
            return saved
        # Names may have changed in the store, by a deletion or an adoption; a review is help.
        held = read_entry(db, rows[0]).record
        given, record = record, replace(record, helped=record.helped or held.helped)
        stored = replace(record, seats=held.seats, uid=held.uid) if self._resumable else record
        sql = "UPDATE games SET record = ?, saves = saves + 1 WHERE id = ?"
        db.execute(sql, [record_json(stored), game_id])

        touched = (
            record.undone
            or record.helped
            or any(
                not record.seats[record.mover(ply)].bot for ply in range(min(2, len(record.moves)))
            )
        )
        resumable = (1 + touched) * (self._resumable and not record.ending)
        accounts = {row["seat"]: row["account"] for row in rows}
        against = {seat: self._against(record, seat, accounts, game_id) for seat in accounts}
        for row in rows:
            seat = row["seat"]
            db.execute(
                "UPDATE entries SET result = ?, elapsed_ms = ?, resumable = ?, against_mu = ?,"
                " against_sigma = ?, mu = NULL, sigma = NULL"
                " WHERE account = ? AND started = ? AND game_id = ?",
                [
                    *(HistoryEntry(record, seat).result, record.elapsed_ms, resumable),
                    *(against[seat] or (None, None)),
                    *(row["account"], row["started"], game_id),
                ],
            )
            if against[seat] or row["against_mu"] is not None:
                ratings.recompute_from(db, row["account"], row["game"], (row["started"], game_id))
        return _Saved(given, game_id, saved.saves + 1)

    def _against(
        self, record: Record, seat: int | None, accounts: dict[int | None, int], game_id: int
    ) -> Skill | None:
        """The opponent's skill, if the game is rated."""
        if seat is None or not record.ending or record.undone or record.helped:
            return None
        if bot := record.seats[1 - seat].bot:
            return ratings.LEVEL_SKILLS.get(bot)
        if not (accounts.get(0) and accounts.get(1)):
            return None
        moment = record.started, game_id
        return ratings.skill_before(self._db, accounts[1 - seat], record.game.key, moment)
