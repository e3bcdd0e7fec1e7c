"""Small values that are stored as JSON, by account, kind and key."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Generic, TypeVar

from noughts.i18n import NoughtsError
from noughts.protocol import codec
from noughts.store.database import Database
from noughts.store.errors import DamageError
from noughts.store.rows import NoteRow, parse_row

T = TypeVar("T")


def stored_notes(database: Database, account: int) -> Iterator[NoteRow]:
    """All of an account's notes that hold JSON, of whatever kind."""
    sql = "SELECT * FROM notes WHERE account = ? AND json_valid(value) ORDER BY kind, key"
    return filter(None, (parse_row(row, NoteRow) for row in database.query(sql, [account])))


class KeyValueStore(Generic[T]):
    """One account's values of one kind, in the `notes` table. Reading checks their type."""

    def __init__(self, database: Database, account: int, kind: str, value_type: type[T]) -> None:
        self._db, self._account_and_kind, self._value_type = database, (account, kind), value_type

    def get(self, key: str) -> T | None:
        """None if there is no such key, or if it cannot be read."""
        sql = "SELECT * FROM notes WHERE account = ? AND kind = ? AND key = ?"
        return self._read(self._db.query(sql, [*self._account_and_kind, key])).get(key)

    def all(self) -> dict[str, T]:
        """Every value that can be read. Any other is left in the database as it is."""
        sql = "SELECT * FROM notes WHERE account = ? AND kind = ?"
        return self._read(self._db.query(sql, self._account_and_kind))

    def put(self, key: str, value: T) -> None:
        text = codec.encode(value)
        if self._db.quota:
            self._db.quota.check_note(self._db, *self._account_and_kind, key, len(text))
        sql = "INSERT INTO notes VALUES (?, ?, ?, ?)"
        sql += " ON CONFLICT (account, kind, key) DO UPDATE SET value = excluded.value"
        self._db.execute(sql, [*self._account_and_kind, key, text])

    def delete(self, key: str) -> None:
        sql = "DELETE FROM notes WHERE account = ? AND kind = ? AND key = ?"
        self._db.execute(sql, [*self._account_and_kind, key])

    def clear(self) -> None:
        self._db.execute("DELETE FROM notes WHERE account = ? AND kind = ?", self._account_and_kind)

    def _read(self, rows: Iterator[sqlite3.Row]) -> dict[str, T]:
        values = {}
        try:
            for row in rows:
                if note := parse_row(row, NoteRow):
                    with suppress(NoughtsError):  # JSON of another shape may be a newer release's
                        values[note.key] = codec.decode(note.value, self._value_type)
                else:
                    self._db.damage.record_other()
        except DamageError:
            if not values:
                raise
            self._db.damage.record_other()
        return values
