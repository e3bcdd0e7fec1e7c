"""All the rooms of one server: making, finding, saving and expiring them."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from random import Random

from noughts.app import GameSettings, MatchRunner
from noughts.i18n import NoughtsError
from noughts.match import Record, field
from noughts.net.limits import OWN, Bucket, Limits
from noughts.net.links import new_code, tidy_code
from noughts.net.protocol import NetworkError
from noughts.net.room import SAVED_VERSION, Room
from noughts.players import Opponent, opponent_for
from noughts.store import GUEST, Database, Notes, StoreError


class Lobby:
    def __init__(self, port: int, limits: Limits, report: Callable[[str], None]) -> None:
        """Rooms are saved under the port, since that is part of their links."""
        self.rooms: dict[str, Room] = {}
        self.limits = limits
        self.open_to_all = False
        """Whether guests may make rooms."""
        self.rng = Random()
        self._report = report
        self._loop = asyncio.get_running_loop()
        # A file of their own: no game then waits for the disk, or for someone's import.
        self._database = Database("rooms.db", flushed=False)
        self._notes = Notes(self._database, GUEST.id, f"room:{port}")
        self._unsaved: dict[str, Room | None] = {}
        self._warned = False
        self._thinkers = ThreadPoolExecutor(limits.thinkers, "thinking")
        self._wrong_codes = defaultdict[str, Bucket](lambda: Bucket(*limits.wrong_codes))
        self._new_rooms = defaultdict[str, Bucket](lambda: Bucket(*limits.new_rooms))

    def restore(self, wanted: Callable[[Room], bool]) -> None:
        """Open those of the saved rooms that are wanted and have not expired, the latest first."""
        try:
            stored = self._notes.all()
        except StoreError as error:
            self._warn(error)
            return
        rooms = []
        for code, saved in stored.items():
            with suppress(NoughtsError):  # one that cannot be read is left as it is
                if field(saved, "version", int) == SAVED_VERSION:
                    rooms.append(Room.restored(code, saved, self._run))
        for room in sorted(rooms, key=lambda room: -room.touched):
            if self._expired(room):
                self._unsaved[room.code] = None
            elif wanted(room):
                self.rooms[room.code] = room

    def make(self, choices: GameSettings, address: str = OWN[0]) -> Room:
        if len(self.rooms) >= self.limits.rooms:
            raise NetworkError(f"the server has its limit of {self.limits.rooms} rooms: try later")
        if address not in OWN and not self._new_rooms[address].take():
            raise NetworkError("you have opened many rooms: wait a minute")
        while (code := new_code()) in self.rooms:
            continue
        self.rooms[code] = Room(
            code, choices.record(self.rng), partial(self._run, own=choices.opponents)
        )
        self._report(f"Room {code} opened: {choices.game.title}")
        return self.rooms[code]

    def find(self, code: str, token: str, address: str) -> Room:
        """While an address is held back, a right code fares as a wrong one. A token gets in."""
        room = self.rooms.get(tidy_code(code))
        if room and room.seat_of(token) is not None:
            return room
        if self._wrong_codes[address].level < 1:
            raise NetworkError("too many wrong codes: wait a minute, and try again")
        if room is None:
            self._wrong_codes[address].take()
            raise NetworkError("there is no room with that code: check it with the host")
        return room

    def close(self, room: Room, reason: str) -> None:
        room.close(reason)
        del self.rooms[room.code]
        self._unsaved[room.code] = None
        self.save()
        self._report(f"Room {room.code} closed")

    def sweep(self) -> None:
        for room in list(filter(self._expired, self.rooms.values())):
            self.close(room, "the room was idle for too long, and has closed")
        for buckets in (self._wrong_codes, self._new_rooms):
            for address in [address for address, bucket in buckets.items() if bucket.full]:
                del buckets[address]

    def save(self) -> None:
        """Commit what has changed. Nothing is sent before this, so a move once seen is safe."""
        if not self._unsaved:
            return
        unsaved, self._unsaved = self._unsaved, {}
        try:
            with self._database.transaction():
                for code, room in unsaved.items():
                    self._notes.put(code, room and room.saved())
        except StoreError as error:
            self._warn(error)

    def shut(self) -> None:
        """Stop the clocks and save, leaving every room to be restored."""
        for room in self.rooms.values():
            room.runner.close()
        self.save()
        self._thinkers.shutdown(wait=False, cancel_futures=True)
        self._database.close()

    def _run(self, room: Room, record: Record, own: Sequence[Opponent] = ()) -> MatchRunner:
        """Only a host's own choices can hold a bot's file. A saved room never runs one."""
        given = {opponent.key: opponent for opponent in own}

        def keep(record: Record) -> None:
            if not self._unsaved:
                self._loop.call_soon(self.save)
            if self.rooms.get(room.code) is room:
                self._unsaved[room.code] = room

        return MatchRunner(
            record,
            self._loop,
            self.rng,
            spawn=self._thinkers.submit,
            keep=keep,
            find=lambda key: given.get(key) or opponent_for(key),
            most_seconds=self.limits.thinking_seconds,
        )

    def _expired(self, room: Room) -> bool:
        in_use = room.guests or room.under_way
        patience = self.limits.idle_seconds if in_use else self.limits.empty_seconds
        return time.time() - room.touched > patience

    def _warn(self, error: StoreError) -> None:
        if not self._warned:
            self._warned = True
            self._report(f"Rooms are not being saved, because {error}")
