"""Removes a deleted account's name from the places that deleting its rows does not reach."""

from pathlib import Path

from noughts.store.connections import log_path
from noughts.store.database import Database
from noughts.store.errors import StoreError
from noughts.store.folder import ROOMS_DATABASE, salvage_copies


def erase_traces(db: Database, account: int, name: str) -> list[Path]:
    """Returns the files that may still hold the name."""
    remaining = salvage_copies(db.path.parent)
    try:
        if not db.erase_deleted_data():
            remaining.append(log_path(db.path))
    except StoreError:
        remaining.append(db.path)
    with Database(ROOMS_DATABASE) as rooms:
        try:
            if rooms.path.exists():
                _remove_from_rooms(rooms, account, name)
                if not rooms.erase_deleted_data():
                    remaining.append(log_path(rooms.path))
        except StoreError:
            remaining.append(rooms.path)
    return remaining


def _remove_from_rooms(rooms: Database, account: int, name: str) -> None:
    """The account's own rooms go, and so does its name on a seat in any other.

    The JSON is that of `server/saved_room.py`.
    """
    with rooms.transaction():
        rooms.execute(
            "DELETE FROM notes WHERE CASE WHEN json_valid(value)"
            " THEN json_extract(value, '$.hosting.account') = ?"
            " ELSE instr(CAST(value AS BLOB), ?) END",
            [account, name.encode()],
        )
        for seat_name in ("$.record.seats[0].name", "$.record.seats[1].name"):
            rooms.execute(
                "UPDATE notes SET value = json_set(value, ?, '')"
                " WHERE CASE WHEN json_valid(value) THEN json_extract(value, ?) = ? END",
                [seat_name, seat_name, name],
            )
