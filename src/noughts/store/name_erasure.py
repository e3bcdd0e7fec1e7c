"""Removes erased accounts' names from the places that deleting their rows does not reach."""

from collections.abc import Sequence
from pathlib import Path

from noughts.store.account_rows import Account
from noughts.store.connections import log_path
from noughts.store.database import Database
from noughts.store.errors import StoreError
from noughts.store.folder import ROOMS_DATABASE, TOURNAMENTS_DATABASE, salvage_copies
from noughts.store.note_kinds import TOURNAMENT_KIND


def erase_traces(db: Database, accounts: Sequence[Account]) -> list[Path]:
    """Returns the files that may still hold a name."""
    remaining = salvage_copies(db.path.parent)
    try:
        if not db.erase_deleted_data():
            remaining.append(log_path(db.path))
    except StoreError:
        remaining.append(db.path)
    with Database(ROOMS_DATABASE) as rooms:
        try:
            if rooms.path.exists():
                for account in accounts:
                    _remove_from_rooms(rooms, account)
                if not rooms.erase_deleted_data():
                    remaining.append(log_path(rooms.path))
        except StoreError:
            remaining.append(rooms.path)
    with Database(TOURNAMENTS_DATABASE) as tournaments:
        if tournaments.path.exists() and _may_have_entered(tournaments, accounts):
            remaining.append(tournaments.path)
    return remaining


def _may_have_entered(tournaments: Database, accounts: Sequence[Account]) -> bool:
    """A tournament's results are its organiser's, and keep their names until it is deleted.

    The JSON is that of `app/tournament/model.py`.
    """
    sql = (
        "SELECT json_extract(player.value, '$.account')"
        " FROM notes, json_each(notes.value, '$.players') AS player WHERE kind = ?"
    )
    erased = {account.id for account in accounts}
    try:
        return any(entrant in erased for (entrant,) in tournaments.query(sql, [TOURNAMENT_KIND]))
    except StoreError:
        return True


def _remove_from_rooms(rooms: Database, account: Account) -> None:
    """The account's own rooms go, and so does its name on a seat in any other.

    A browser's seat is known by its account, since visitors' names may be alike. Any other seat has
    only a name, and is never a visitor's. The JSON is that of `server/saved_room.py`.
    """
    with rooms.transaction():
        rooms.execute(
            "DELETE FROM notes WHERE CASE WHEN json_valid(value)"
            " THEN json_extract(value, '$.hosting.account') = ?"
            " ELSE instr(CAST(value AS BLOB), ?) END",
            [account.id, account.name.encode()],
        )
        own_name = None if account.visitor else account.name
        for seat in (0, 1):
            name, owner = f"$.record.seats[{seat}].name", f"$.profiles.seats[{seat}].account"
            rooms.execute(
                "UPDATE notes SET value = json_set(value, ?, '') WHERE CASE WHEN json_valid(value)"
                " THEN coalesce(json_extract(value, ?) = ?, json_extract(value, ?) = ?) END",
                [name, owner, account.id, name, own_name],
            )
