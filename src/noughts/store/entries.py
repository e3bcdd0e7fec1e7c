"""Reads the rows of one account's history in order, stepping over those that are damaged."""

import sqlite3
from collections.abc import Iterable, Iterator

from noughts.protocol.record import Timestamp
from noughts.store.database import Database, Parameters
from noughts.store.errors import DamageError
from noughts.store.rows import Count, EntryRow, parse_row

HistoryKey = tuple[float, int]
"""What a history is sorted by: an entry's `started`, and then its `game_id`."""

UNAIDED_SUCCESS = """
    computer AND result IN ('won', 'drawn') AND (against_mu IS NOT NULL OR EXISTS (
        SELECT 1 FROM games WHERE id = game_id AND CASE WHEN json_valid(record)
        THEN json_extract(record, '$.undone', '$.helped', '$.start') = '[false,false,null]' END
    ))
"""
"""An SQL condition on `entries`: a win or a draw against a computer, with no help.

It asks what `Record.is_unaided` does. A rated game is unaided, so its record is not read.
"""


def valid_entries(db: Database, rows: Iterable[sqlite3.Row]) -> Iterator[EntryRow]:
    """The rows of `entries` that fit their type. The others are noted as damaged."""
    for row in rows:
        if entry := parse_row(row, EntryRow):
            yield entry
        else:
            db.damage.record_game(row["game_id"])


def entries_in_order(
    db: Database, account: int, condition: str, parameters: Parameters, *, oldest_first: bool
) -> Iterator[EntryRow]:
    """The account's entries that meet an SQL condition."""
    order = "ASC" if oldest_first else "DESC"
    # The plus sign makes SQLite walk the whole table. A search by key would take a row whose
    # `account` is damaged for the end of this account's rows.
    rows = db.query(
        f"SELECT * FROM entries WHERE +account = ? AND {condition}"
        f" ORDER BY account {order}, started {order}, game_id {order}",
        [account, *parameters],
    )
    last_key = None
    try:
        for entry in valid_entries(db, rows):
            last_key = entry.started, entry.game_id
            yield entry
    except DamageError:  # a damaged page ends the walk, but later rows can be looked up one by one
        db.damage.record_other()
        keys = sorted(_keys_from_index(db, account), reverse=not oldest_first)
        for key in keys[keys.index(last_key) + 1 :] if last_key in keys else keys:
            yield from _look_up(db, account, key, condition, parameters)


def _keys_from_index(db: Database, account: int) -> Iterator[tuple[int, int]]:
    sql = "SELECT started, game_id FROM entries INDEXED BY entries_by_uid WHERE account = ?"
    for row in db.query(sql, [account]):
        if key := parse_row(row, tuple[Timestamp, Count]):
            yield key


def _look_up(
    db: Database, account: int, key: tuple[int, int], condition: str, parameters: Parameters
) -> list[EntryRow]:
    sql = f"SELECT * FROM entries WHERE (account, started, game_id) = (?, ?, ?) AND {condition}"
    try:
        return list(valid_entries(db, db.query(sql, [account, *key, *parameters])))
    except DamageError:
        _, game_id = key
        db.damage.record_game(game_id)
        return []
