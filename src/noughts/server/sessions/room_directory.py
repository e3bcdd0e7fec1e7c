"""Follows the rooms in which profiles have seats: who is playing, and what is on offer."""

import asyncio
from collections.abc import Callable
from itertools import chain

from noughts.i18n import Message
from noughts.protocol.rooms import RoomsView
from noughts.server.lobby import Lobby
from noughts.server.room import Room
from noughts.server.sessions.room_cards import rooms_view
from noughts.store.errors import PROFILE_GONE

_SECONDS_BETWEEN_LISTS = 0.5
"""The lists are made no more often than this, however many moves are played."""
_PLAYER_GONE = Message("player-gone-for-good", "a player has left for good, and so has resigned")


class RoomDirectory:
    def __init__(self, lobby: Lobby, on_playing_change: Callable[[int], None]) -> None:
        """`on_playing_change` is given an account for which `is_playing` may have changed."""
        self._lobby, self._on_playing_change = lobby, on_playing_change
        self._rooms: dict[str, Room] = {}
        self._players: dict[str, set[int]] = {}
        self._followers: set[Callable[[], None]] = set()
        self._refresh: asyncio.TimerHandle | None = None

    def note_change(self, room: Room) -> None:
        before, now = self._players.pop(room.code, set()), set[int]()
        if self._lobby.is_open(room):
            self._rooms[room.code] = room
            now = self._players[room.code] = _players_in_mid_game(room)
        else:
            self._rooms.pop(room.code, None)
        for account in before ^ now:
            self._on_playing_change(account)
        if self._followers and not self._refresh:
            loop = asyncio.get_running_loop()
            self._refresh = loop.call_later(_SECONDS_BETWEEN_LISTS, self._tell_followers)

    def is_playing(self, account: int) -> bool:
        """Whether the profile is in the middle of a game against a person."""
        return any(account in players for players in self._players.values())

    def rooms_of(self, account: int) -> list[Room]:
        return [room for room in self._rooms.values() if room.seat_of_profile(account) is not None]

    def seated_accounts(self) -> set[int]:
        seated = (room.profiles.accounts for room in self._rooms.values() if room.profiles)
        return set(chain.from_iterable(seated))

    def give_up_seats(self, account: int) -> None:
        """For a deleted profile. It loses any game that has begun, and an emptied room closes."""
        for room in self.rooms_of(account):
            seat = room.seat_of_profile(account)
            assert seat is not None
            if room.under_way and room.record.has_step_by([seat]):
                room.runner.resign_for(seat)
                for member in room.members:
                    if member.seat != seat:
                        member.on_notice(_PLAYER_GONE)
            self._lobby.free_seat(room, seat, PROFILE_GONE)

    def view_for(self, account: int | None) -> RoomsView:
        return rooms_view(self._rooms.values(), account)

    def follow(self, on_change: Callable[[], None]) -> None:
        self._followers.add(on_change)

    def unfollow(self, on_change: Callable[[], None]) -> None:
        self._followers.discard(on_change)

    def _tell_followers(self) -> None:
        self._refresh = None
        for on_change in list(self._followers):
            on_change()


def _players_in_mid_game(room: Room) -> set[int]:
    """A game that both have left for a while may lie for a day, and keeps nobody from the coach."""
    abandoned = room.runner.match.presence == ["gone", "gone"]
    if room.profiles and room.under_way and not abandoned:
        return set(room.profiles.accounts)
    return set()
