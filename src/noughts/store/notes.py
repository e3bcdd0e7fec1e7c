"""Small values that are stored as JSON, by account, kind and key."""

from typing import Generic, TypeVar

from noughts.i18n import NoughtsError
from noughts.protocol import codec
from noughts.store.database import Database

T = TypeVar("T")


class Notes(Generic[T]):
    """One account's notes of one kind. Each is checked against `value_type` when it is read."""

    def __init__(self, database: Database, account: int, kind: str, value_type: type[T]) -> None:
        self._db, self._account_and_kind, self._value_type = database, (account, kind), value_type

    def get(self, key: str) -> T | None:
        """None if there is no such note, or if it cannot be read."""
        sql = "SELECT value FROM notes WHERE account = ? AND kind = ? AND key = ?"
        row = self._db.query_one(sql, [*self._account_and_kind, key])
        return self._decode(row["value"]) if row else None

    def all(self) -> dict[str, T]:
        """Every note that can be read. Any other is left in the database as it is."""
        sql = "SELECT key, value FROM notes WHERE account = ? AND kind = ?"
        values = {
            key: self._decode(text) for key, text in self._db.query(sql, self._account_and_kind)
        }
        return {key: value for key, value in values.items() if value is not None}

    def put(self, key: str, value: T) -> None:
        sql = "INSERT INTO notes VALUES (?, ?, ?, ?)"
        sql += " ON CONFLICT (account, kind, key) DO UPDATE SET value = excluded.value"
        self._db.execute(sql, [*self._account_and_kind, key, codec.encode(value)])

    def delete(self, key: str) -> None:
        sql = "DELETE FROM notes WHERE account = ? AND kind = ? AND key = ?"
        self._db.execute(sql, [*self._account_and_kind, key])

    def _decode(self, text: str) -> T | None:
        try:
            return codec.decode(text, self._value_type)
        except NoughtsError:
            return None
