"""Small things that are kept as JSON, by account, kind and key."""

import json
from typing import Any

from noughts.store.database import Database


class Notes:
    def __init__(self, database: Database, account: int, kind: str) -> None:
        self._db, self._place = database, (account, kind)

    def get(self, key: str) -> Any:
        """None if there is no such note."""
        sql = "SELECT value FROM notes WHERE account = ? AND kind = ? AND key = ?"
        row = self._db.row(sql, [*self._place, key])
        return row and self._read(row["value"])

    def all(self) -> dict[str, Any]:
        rows = self._db.rows("SELECT * FROM notes WHERE account = ? AND kind = ?", self._place)
        return {row["key"]: self._read(row["value"]) for row in rows}

    def put(self, key: str, value: object) -> None:
        """None removes the note."""
        if value is None:
            sql = "DELETE FROM notes WHERE account = ? AND kind = ? AND key = ?"
            self._db.change(sql, [*self._place, key])
        else:
            sql = "INSERT INTO notes VALUES (?, ?, ?, ?)"
            sql += " ON CONFLICT (account, kind, key) DO UPDATE SET value = excluded.value"
            self._db.change(sql, [*self._place, key, json.dumps(value)])

    def _read(self, value: str) -> Any:
        try:
            return json.loads(value)
        except ValueError as error:
            raise self._db.damaged(error) from None
