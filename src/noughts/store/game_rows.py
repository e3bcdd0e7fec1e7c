"""Between records and the rows that hold them."""

from typing import Any

from noughts.i18n import Message, NoughtsError
from noughts.match import HistoryEntry, Record, from_data, to_data
from noughts.protocol import codec
from noughts.protocol.record import RecordData
from noughts.store.database import Database


def record_json(record: Record) -> str:
    return codec.encode(to_data(record))


def read_entry(db: Database, row: Any) -> HistoryEntry:
    """From a row of `entries` joined with `games`."""
    try:
        record = from_data(codec.decode(row["record"], RecordData), replay=False)
    except NoughtsError as error:
        raise db.damaged(
            Message("in-stored-game", "game {id}: {cause}", id=row["game_id"], cause=error.message)
        ) from None
    against = None if row["against_mu"] is None else (row["against_mu"], row["against_sigma"])
    return HistoryEntry(record, row["seat"], against, row["game_id"], row["resumable"] > 0)


def insert_game(db: Database, record: Record) -> int:
    game_id = db.execute("INSERT INTO games (record) VALUES (?)", [record_json(record)]).lastrowid
    assert game_id is not None
    return game_id


def insert_entry(
    db: Database, account: int, game_id: int, entry: HistoryEntry, resumable: int = 0
) -> None:
    """Does nothing if the account has been deleted meanwhile."""
    record = entry.record
    other = record.seats[1 - (entry.seat or 0)]
    db.execute(
        "INSERT INTO entries SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL"
        " WHERE ? IN (SELECT 0 UNION SELECT id FROM accounts)",
        [
            *(account, game_id, record.uid, record.game.key, record.started, entry.seat),
            *(other.bot or other.name, bool(other.bot), entry.result, record.elapsed_ms, resumable),
            *(entry.against or (None, None)),
            account,
        ],
    )
