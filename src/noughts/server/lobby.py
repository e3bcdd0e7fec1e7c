"""All the rooms of one server: opening, finding, restoring and expiring them."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from noughts.app.new_game_settings import GameSettings
from noughts.app.play.runner import MatchRunner
from noughts.i18n import Message, NoughtsError
from noughts.lan.links import new_code, normalise_code
from noughts.match import Match
from noughts.players import Opponent, opponent_for
from noughts.protocol.network import NetworkError
from noughts.server.limits import LOOPBACK, MANY_WRONG_CODES, Limits, TokenBucket, forget_full
from noughts.server.room import Room
from noughts.server.room_store import RoomStore
from noughts.server.saved_room import HostDetails
from noughts.server.search_scheduler import ScheduledJobs, SearchScheduler


class Lobby:
    def __init__(
        self,
        port: int,
        limits: Limits,
        report: Callable[[Message], None],
        rng: Random,
        *,
        public: bool,
    ) -> None:
        """In a `public` lobby, clients may open rooms. `report` tells whoever runs the server."""
        self.rooms: dict[str, Room] = {}
        self.suspended: dict[str, Room] = {}
        """Unfinished games that are saved under this port, but were not wanted. Latest first."""
        self.limits, self.public = limits, public
        self.store = RoomStore(port, report)
        self._report, self._rng, self._loop = report, rng, asyncio.get_running_loop()
        self._on_profiles_change: Callable[[Room], None] = lambda room: None
        self._on_resumption: Callable[[Room], None] = lambda room: None
        self.scheduler = SearchScheduler(limits)
        self._wrong_codes = defaultdict[str, TokenBucket](lambda: TokenBucket(*limits.wrong_codes))
        self._new_rooms = defaultdict[str, TokenBucket](lambda: TokenBucket(*limits.new_rooms))

    def watch_profile_rooms(self, on_change: Callable[[Room], None]) -> None:
        """It is called when a room that has `profiles` is restored, changes or closes."""
        self._on_profiles_change = on_change

    def watch_resumptions(self, on_resumption: Callable[[Room], None]) -> None:
        """It is called when a hosted room is restored."""
        self._on_resumption = on_resumption

    def is_open(self, room: Room) -> bool:
        return self.rooms.get(room.code) is room

    def note_change(self, room: Room) -> None:
        """The room is saved before anyone is told of the change."""
        if self.rooms.get(room.code) is room:
            self.store.note_change(room.code, room)
            if room.profiles:
                room.profiles.note_game(room.record)
                self._on_profiles_change(room)

    def restore(self, wanted: Callable[[Room], bool]) -> None:
        """Open those of the saved rooms that are wanted and have not expired, the latest first."""
        self.store.commit()
        self.suspended.clear()
        rooms = []
        for code, saved in self.store.load().items():
            if code not in self.rooms:
                with suppress(NoughtsError):  # a room that cannot be restored is left in the store
                    rooms.append(Room.restore(code, saved, self._make_runner))
        for room in sorted(rooms, key=lambda room: -room.last_used):
            if self._has_expired(room):
                self._forget(room)
            elif wanted(room):
                self.rooms[room.code] = room
                if room.profiles:
                    self._on_profiles_change(room)
                if room.host:
                    self._on_resumption(room)
            elif room.under_way:
                self.suspended[room.code] = room

    def open_room(
        self, settings: GameSettings, address: str = LOOPBACK[0], host: HostDetails | None = None
    ) -> Room:
        if len(self.rooms) >= self.limits.rooms:
            raise NetworkError(
                Message(
                    "room-limit",
                    "the server has its limit of {most} rooms: try later",
                    most=self.limits.rooms,
                )
            )
        if address not in LOOPBACK and not self._new_rooms[address].take():
            raise NetworkError(Message("many-rooms", "you have opened many rooms: wait a minute"))
        while (code := new_code()) in self.rooms or code in self.suspended:
            continue
        make_runner = partial(self._make_runner, own_bots=settings.opponents)
        room = self.rooms[code] = Room(
            code, Match(settings.new_record(self._rng)), make_runner, host
        )
        self._report(
            Message(
                "room-opened", "Room {code} opened: {game}", code=code, game=settings.game.title
            )
        )
        return room

    def find(self, code: str, tokens: Sequence[str], address: str) -> Room:
        """While an address is held back, even a right code is refused. A seat's token gets in."""
        room = self.rooms.get(normalise_code(code))
        if room and room.has_any_token(tokens):
            return room
        self.count_guess(address, is_right=room is not None)
        if room is None:
            raise NetworkError(
                Message("no-such-room", "there is no room with that code: check it with the host")
            )
        return room

    def count_guess(self, address: str, *, is_right: bool) -> None:
        """Raises NetworkError while the address is held back for wrong codes."""
        if self._wrong_codes[address].level < 1:
            raise NetworkError(MANY_WRONG_CODES)
        if not is_right:
            self._wrong_codes[address].take()

    def room_with_token(self, token: str) -> Room | None:
        return next((room for room in self.rooms.values() if room.has_any_token([token])), None)

    def is_suspended(self, code: str, token: str) -> bool:
        """Whether this is a player of an unfinished game that is saved but not open."""
        room = self.suspended.get(normalise_code(code))
        return room is not None and room.has_any_token([token])

    def free_seat(self, room: Room, seat: int, cause: Message) -> None:
        """The room closes if that leaves it with no player."""
        room.remove_player(seat, cause)
        if not any(room.tokens):
            self.close_room(room, Message("room-empty", "the players have left"))

    def suspend_room(self, room: Room, notice: Message) -> None:
        """It stays in the store, from which `restore` can open it again."""
        room.suspend(notice)
        if self.is_open(room):
            self.store.commit()
            del self.rooms[room.code]
            self.suspended = {room.code: room} | self.suspended
            if room.profiles:
                self._on_profiles_change(room)

    def close_room(self, room: Room, cause: Message) -> None:
        room.close(cause)
        del self.rooms[room.code]
        self._forget(room)
        self.store.commit()
        self._report(Message("room-closed", "Room {code} closed", code=room.code))

    def expire(self) -> None:
        """Close idle rooms, and forget the addresses that have nothing held against them."""
        for room in list(filter(self._has_expired, self.rooms.values())):
            self.close_room(
                room, Message("room-idle", "the room was idle for too long, and has closed")
            )
        forget_full(self._wrong_codes)
        forget_full(self._new_rooms)

    def shut_down(self) -> None:
        """Stop the clocks and save, leaving every room to be restored."""
        for room in self.rooms.values():
            room.runner.close()
        self.scheduler.shut_down()
        self.store.close()

    def _forget(self, room: Room) -> None:
        self.store.note_change(room.code, None)
        if room.profiles:
            room.profiles.note_closing(room.record)
            self._on_profiles_change(room)

    def _make_runner(
        self, room: Room, match: Match, own_bots: Sequence[Opponent] = ()
    ) -> MatchRunner:
        """Only a host's own settings can hold a bot's file. A saved room never runs one."""
        by_key = {bot.key: bot for bot in own_bots}
        return MatchRunner(
            match,
            self._loop,
            ScheduledJobs(self.scheduler, self._loop, partial(_first_profile, room)),
            self._rng,
            save=lambda record: self.note_change(room),
            find_opponent=lambda key: by_key.get(key) or opponent_for(key),
            most_seconds=self.limits.thinking_seconds,
        )

    def _has_expired(self, room: Room) -> bool:
        in_use = room.members or room.under_way
        allowed = self.limits.idle_seconds if in_use else self.limits.empty_seconds
        return time.time() - room.last_used > allowed


def _first_profile(room: Room) -> int | None:
    """A room's thinking counts as this profile's, so that more rooms earn no more turns."""
    return next(iter(room.profiles.accounts), None) if room.profiles else None
