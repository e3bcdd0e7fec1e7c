"""Converts between a game in a history and its rows in `games` and `entries`."""

import sqlite3
from contextlib import suppress

from noughts.i18n import Message, NoughtsError, Sentences
from noughts.match import HistoryEntry, Record, from_data, other_seat, to_data
from noughts.protocol import codec
from noughts.protocol.record import RecordData
from noughts.store.database import Database
from noughts.store.errors import SALVAGE_ADVICE, DamageError
from noughts.store.rows import NOT_RESUMABLE, EntryRow, GameRow, parse_row
from noughts.store.schema import GUEST_ID


def record_json(record: Record) -> str:
    return codec.encode(to_data(record))


def parse_record(text: str) -> Record | None:
    """None unless the JSON is a game that could have been played."""
    with suppress(NoughtsError):
        return from_data(codec.decode(text, RecordData))
    return None


def stored_record(db: Database, game_id: object) -> Record | None:
    """None if the game's row is missing or damaged."""
    with suppress(DamageError):
        row = db.query_one("SELECT saves, record FROM games WHERE id = ?", [game_id])
        if row and (game := parse_row(row, GameRow)):
            return parse_record(game.record)
    return None


def history_entry(db: Database, row: EntryRow) -> HistoryEntry | None:
    """None if the game is damaged, or does not agree with the entry."""
    record = stored_record(db, row.game_id)
    if record is None or (record.uid, record.game.key) != (row.uid, row.game):
        return None
    entry = HistoryEntry(record, row.seat, row.against, row.game_id, row.resumable != NOT_RESUMABLE)
    return entry if entry.result == row.result else None


def read_entry(db: Database, row: sqlite3.Row) -> HistoryEntry:
    """The game of a row that starts with the columns of `entries`. Raises DamageError."""
    parsed = parse_row(row, EntryRow)
    if parsed and (entry := history_entry(db, parsed)):
        return entry
    fact = Message("game-damaged", "that game is damaged in {path}", path=db.path)
    raise DamageError(Sentences(fact, SALVAGE_ADVICE))


def insert_game(db: Database, record: Record, game_id: int | None = None) -> int:
    """Returns the game's id, which by default is a new one."""
    sql = "INSERT INTO games (id, record) VALUES (?, ?)"
    game_id = db.execute(sql, [game_id, record_json(record)]).lastrowid
    assert game_id is not None
    return game_id


def insert_entry(
    db: Database, account: int, game_id: int, entry: HistoryEntry, resumable: int = NOT_RESUMABLE
) -> None:
    """Does nothing if the account has been deleted meanwhile."""
    if db.quota:
        db.quota.check_new_game(db, account)
    record = entry.record
    other = record.seats[other_seat(entry.seat or 0)]
    db.execute(
        "INSERT INTO entries SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL"
        f" WHERE ? IN (SELECT {GUEST_ID} UNION SELECT id FROM accounts)",
        [
            *(account, game_id, record.uid, record.game.key, record.started, entry.seat),
            *(other.bot or other.name, bool(other.bot), entry.result, record.elapsed_ms, resumable),
            *(entry.against or (None, None)),
            account,
        ],
    )
