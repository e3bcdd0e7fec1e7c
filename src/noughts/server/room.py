"""A match on the server, and who may sit at it."""

import base64
import hashlib
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Protocol

from msgspec.structs import replace

from noughts.app.play.game_connection import GameListener
from noughts.app.play.runner import MatchRunner
from noughts.i18n import Message
from noughts.match import SEATS, Match, Record, SeatIndex, from_data, name_key, other_seat, to_data
from noughts.match.names import LONGEST_NAME
from noughts.protocol.play import GameCommand
from noughts.server.room_profiles import RoomProfiles
from noughts.server.saved_room import HostDetails, SavedProfiles, SavedRoom
from noughts.store import Account

_TOKEN_BYTES = 18
_COMMANDS_REMEMBERED = 64
_GREETINGS_REMEMBERED = 16

ROOM_FULL = Message("room-full", "that room is full")
REMOVED = Message("removed-from-room", "you were removed from the room")
SUSPENDED = Message("room-suspended", "that game carries on when its host resumes it")

MakeRunner = Callable[["Room", Match], MatchRunner]


def token_for(request: str | None) -> str:
    """A seat's token. It follows from a greeting's `request`, so that a repeat finds the seat."""
    if request is None:
        return secrets.token_urlsafe(_TOKEN_BYTES)
    return base64.urlsafe_b64encode(
        hashlib.sha256(request.encode()).digest()[:_TOKEN_BYTES]
    ).decode()


class Member(GameListener, Protocol):
    """A player or a spectator who is connected to a room."""

    @property
    def seat(self) -> SeatIndex | None: ...

    @property
    def client_id(self) -> str:
        """The same for connections whose greetings had the same `request`."""

    def on_suspension(self) -> None:
        """The room has stopped, and another with its code may take its place."""


class Room:
    """A seat belongs to whoever has its token, or to a profile, from any number of connections."""

    def __init__(
        self, code: str, match: Match, make_runner: MakeRunner, host: HostDetails | None = None
    ) -> None:
        self.code, self.host = code, host
        self.tokens = ["", ""]
        self.profiles: RoomProfiles | None = None
        """None until a browser's profile has had a seat."""
        self.members: set[Member] = set()
        self.last_used = time.time()
        self._recent_commands = deque[tuple[str, int, GameCommand]](maxlen=_COMMANDS_REMEMBERED)
        self._seats_regained = deque[tuple[str, str]](maxlen=_GREETINGS_REMEMBERED)
        """For each greeting that came with a seat's token: its new token, and that one."""
        self.runner = make_runner(self, match)

    @classmethod
    def restore(cls, code: str, saved: SavedRoom, make_runner: MakeRunner) -> "Room":
        """Raises NoughtsError if the saved game is not a true one."""
        match = Match(
            from_data(saved.record),
            revision=saved.revision,
            earlier_winners=saved.earlier_winners,
            absent_since_start=saved.absent_since_start,
            reopened=saved.reopened,
        )
        room = cls(code, match, make_runner, saved.host)
        room.tokens, room.last_used = list(saved.tokens), saved.last_used
        if saved.profiles:
            room.profiles = RoomProfiles(saved.profiles)
        for seat in SEATS:
            if room.tokens[seat]:
                room.runner.await_return(seat)
        return room

    def to_saved(self) -> SavedRoom:
        match = self.runner.match
        saved = SavedRoom(
            version=2 if match.record.opening else 1,
            record=to_data(match.record),
            revision=match.revision,
            earlier_winners=match.earlier_winners,
            tokens=(self.tokens[0], self.tokens[1]),
            last_used=self.last_used,
            host=self.host,
            absent_since_start=sorted(match.absent_since_start),
            reopened=match.reopened,
        )
        if self.profiles:
            return replace(saved, version=3, profiles=self.profiles.to_saved())
        return saved

    @property
    def record(self) -> Record:
        return self.runner.match.record

    @property
    def under_way(self) -> bool:
        return not self.record.ending and not self.free_seats

    @property
    def free_seats(self) -> list[SeatIndex]:
        seats = self.record.seats
        return [seat for seat in SEATS if not seats[seat].bot and not self.tokens[seat]]

    def seat_of_profile(self, account: int) -> SeatIndex | None:
        return self.profiles.seat_of(account) if self.profiles else None

    def seat_of(self, token: str) -> SeatIndex | None:
        given = token.encode(errors="replace")
        for seat in SEATS:
            if token and secrets.compare_digest(self.tokens[seat].encode(), given):
                return seat
        return None

    def has_any_token(self, tokens: Iterable[str]) -> bool:
        return any(self.seat_of(token) is not None for token in tokens)

    def assign_seat(
        self, name: str, token: str, new_token: str, *, returning: bool
    ) -> SeatIndex | None:
        """The seat for someone who is joining; None if they can only watch.

        `token` is the one that they showed, and `new_token` the one that a free seat would get.

        A token that was merely found on the same device, while its seat is in use, may well be a
        second person's there. They get the free seat, if there is one.
        """
        regained_with = dict(self._seats_regained).get(new_token, new_token)
        if (granted := self.seat_of(regained_with)) is not None:
            return granted
        own, free = self.seat_of(token), self.free_seats
        in_use = any(member.seat == own for member in self.members)
        if own is not None and (returning or not in_use or not free):
            self._seats_regained.append((new_token, token))
            return own
        if not free:
            return None
        self.tokens[free[0]] = new_token
        self._name_seat(free[0], name)
        return free[0]

    def seat_profile(self, user: Account, *, listed: bool = False) -> SeatIndex | None:
        """The profile's own seat or else a free one, under its present name and picture.

        So a profile never plays itself. The first to have a seat says if the room is `listed`.
        """
        seat, seats_own_mark = self.seat_of_profile(user.id), ""
        if seat is None:
            if not self.free_seats:
                return None
            seat = self.free_seats[0]
            if user.mark and any(self.tokens):  # whoever opens a room has chosen their mark
                seats_own_mark = self.record.seats[seat].mark
                self.runner.match.set_mark(seat, user.mark)
            self.tokens[seat] = token_for(None)  # it marks the seat as taken, and is told to nobody
        self.profiles = self.profiles or RoomProfiles(SavedProfiles(listed=listed))
        self.profiles.seat(seat, user, seats_own_mark)
        self._name_seat(seat, user.name)
        return seat

    def seat_without_profile(self, token: str) -> SeatIndex | None:
        seat = self.seat_of(token)
        return None if seat is None or (self.profiles and self.profiles.seats[seat]) else seat

    def pass_seat_to_profile(self, token: str, user: Account) -> None:
        """Nothing changes if the token's seat has a profile, or if this profile has a seat."""
        seat = self.seat_without_profile(token)
        if seat is not None and self.seat_of_profile(user.id) is None:
            self.profiles = self.profiles or RoomProfiles(SavedProfiles())
            self.profiles.seat(seat, user)

    def admit(self, member: Member) -> None:
        self.members.add(member)
        self.last_used = time.time()
        self.runner.attach(member, () if member.seat is None else (member.seat,))

    def release(self, member: Member) -> None:
        if member in self.members:
            self.members.remove(member)
            self.last_used = time.time()
            self.runner.detach(member)

    def show_again(self) -> None:
        """For a change that the match knows nothing of."""
        for member in list(self.members):
            self.runner.resend(member)

    def apply(self, command: GameCommand, command_id: int, sender: Member) -> None:
        """A command that a client repeats with the same id, other than 0, is carried out only once.

        A sender who had missed a change is also sent the game as it is now.
        """
        is_stale = command.revision != self.runner.match.revision
        self.last_used = time.time()
        # A move needs no such memory, because making it changes the revision.
        if command_id and command.action != "move" and sender.seat is not None:
            if (key := (sender.client_id, command_id, command)) in self._recent_commands:
                self.runner.resend(sender)
                return
            self._recent_commands.append(key)
        self.runner.apply(command, sender)
        if is_stale:
            self.runner.resend(sender)

    def remove_player(self, seat: int, cause: Message = REMOVED) -> None:
        self.tokens[seat] = ""
        removed = [member for member in self.members if member.seat == seat]
        self._dismiss(removed, cause)
        profile = self.profiles.seats[seat] if self.profiles else None
        if self.profiles:
            self.profiles.vacate(seat)
        self.runner.vacate(seat)
        if profile and profile.seats_own_mark:
            self.runner.match.set_mark(seat, profile.seats_own_mark)
            self.show_again()

    def set_host_left(self, left: bool) -> None:
        if self.host:
            self.host = replace(self.host, left=left)

    def suspend(self, notice: Message) -> None:
        """Stop the game, and leave the members' clients to wait for it to come back."""
        self.runner.close()
        for member in self.members:
            member.on_notice(notice)
            member.on_suspension()

    def close(self, cause: Message) -> None:
        self.runner.close()
        self._dismiss(list(self.members), cause)

    def _name_seat(self, seat: SeatIndex, name: str) -> None:
        """Profiles are named after a few pictures, so a second Sun at the board is Sun 2."""
        others_key = name_key(self.record.seats[other_seat(seat)].name)
        if self.profiles and name and name_key(name) == others_key:
            numbered = (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in (2, 3))
            name = next(each for each in numbered if name_key(each) != others_key)
        self.runner.match.rename(seat, name)

    def _dismiss(self, members: list[Member], cause: Message) -> None:
        for member in members:
            self.release(member)
            member.on_end(cause)
