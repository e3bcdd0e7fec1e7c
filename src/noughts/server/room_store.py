"""Saves a server's rooms, so that their games carry on after a restart."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext

from noughts.i18n import Message
from noughts.server.room import Room
from noughts.server.saved_room import SavedRoom
from noughts.store import GUEST, Database, KeyValueStore, StoreError
from noughts.store.folder import ROOMS_DATABASE
from noughts.store.wal_checkpoints import BackgroundCheckpoints


class RoomStore:
    """Changes are gathered, and committed together before anyone is told of them."""

    def __init__(self, port: int, report: Callable[[Message], None]) -> None:
        """Rooms are saved under the port, since that is part of their links."""
        self._report, self._loop = report, asyncio.get_running_loop()
        # Rooms have a file of their own, so that no game waits for an import.
        self._database = Database(ROOMS_DATABASE)
        self._checkpoints = BackgroundCheckpoints(self._database)
        self._stored = KeyValueStore(self._database, GUEST.id, f"room:{port}", SavedRoom)
        self._changes: dict[str, Room | None] = {}
        self._warned = False

    def load(self) -> dict[str, SavedRoom]:
        """By code. A room that cannot be read, perhaps a newer release's, is left in the file."""
        rooms = {}
        try:
            rooms = self._stored.all()
            self._checkpoints.start()
        except StoreError as error:
            self._warn(error)
        if not self._warned and (warning := self._database.damage.take_warning()):
            self._report(warning)
        return rooms

    def note_change(self, code: str, room: Room | None) -> None:
        """None deletes the room."""
        if not self._changes:
            self._loop.call_soon(self.commit)
        self._changes[code] = room

    def commit(self) -> None:
        if not self._changes:
            return
        changes, self._changes = self._changes, {}
        try:
            # One statement is a transaction by itself, and that is the usual case.
            with self._database.transaction() if len(changes) > 1 else nullcontext():
                for code, room in changes.items():
                    if room:
                        self._stored.put(code, room.to_saved())
                    else:
                        self._stored.delete(code)
            self._checkpoints.count_writes(len(changes))
        except StoreError as error:
            self._warn(error)

    def close(self) -> None:
        self.commit()
        self._checkpoints.wait()
        self._database.close()

    def _warn(self, error: StoreError) -> None:
        if not self._warned:
            self._warned = True
            self._report(
                Message(
                    "rooms-not-saved",
                    "Rooms are not being saved, because {cause}",
                    cause=error.message,
                )
            )
