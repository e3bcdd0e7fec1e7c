"""A match on the server, and who may sit at it."""

import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Protocol

from noughts.app import GameListener, MatchRunner
from noughts.match import Record, field, from_json, to_json

SAVED_VERSION = 1


class Guest(GameListener, Protocol):
    seat: int | None


class Room:
    """A seat belongs to whoever has its token, from any number of connections."""

    def __init__(
        self, code: str, record: Record, run: Callable[["Room", Record], MatchRunner]
    ) -> None:
        self.code = code
        self.tokens = ["", ""]
        self.guests: set[Guest] = set()
        self.touched = time.time()
        self.hosting: dict[str, Any] | None = None
        """For the room of `noughts host`: what is needed to take it up again."""
        self.runner = run(self, record)

    @property
    def record(self) -> Record:
        return self.runner.match.record

    @property
    def under_way(self) -> bool:
        return not self.record.ending and not self._free_seats()

    def seat_of(self, token: str) -> int | None:
        given = token.encode(errors="replace")
        owners = (
            s for s, own in enumerate(self.tokens) if secrets.compare_digest(own.encode(), given)
        )
        return next(owners, None) if token else None

    def seat_for(self, name: str, token: str, returning: bool) -> int | None:
        """None for a spectator.

        A token that was merely found on the same device, while its seat is in use, may well be a
        second person's there. They get the free seat, if there is one.
        """
        own, free = self.seat_of(token), self._free_seats()
        in_use = any(guest.seat == own for guest in self.guests)
        if own is not None and (returning or not in_use or not free):
            return own
        if not free:
            return None
        self.tokens[free[0]] = secrets.token_urlsafe(18)
        self._rename(free[0], name)
        return free[0]

    def admit(self, guest: Guest) -> None:
        self.guests.add(guest)
        self.touched = time.time()
        self.runner.attach(guest, () if guest.seat is None else (guest.seat,))

    def release(self, guest: Guest) -> None:
        if guest in self.guests:
            self.guests.remove(guest)
            self.touched = time.time()
            self.runner.detach(guest)

    def remove(self, seat: int) -> None:
        """The seat is free for someone else, and the clocks wait for them."""
        self.tokens[seat] = ""
        self._dismiss([g for g in self.guests if g.seat == seat], "you were removed from the room")
        if self.record.ending:  # or the next person in the seat would own its result
            self.runner.match.begin_again()
        self._rename(seat, "")
        self.runner.vacate(seat)

    def close(self, reason: str) -> None:
        self.runner.close()
        self._dismiss(list(self.guests), reason)

    def saved(self) -> dict[str, Any]:
        match = self.runner.match
        return {
            "version": SAVED_VERSION,
            "record": to_json(match.record),
            "revision": match.revision,
            "winners": match.winners,
            "tokens": self.tokens,
            "touched": self.touched,
            "hosting": self.hosting,
        }

    @classmethod
    def restored(
        cls, code: str, saved: Any, run: Callable[["Room", Record], MatchRunner]
    ) -> "Room":
        room = cls(code, from_json(field(saved, "record", dict)), run)
        room.tokens, room.hosting = field(saved, "tokens", list), saved.get("hosting")
        room.touched = field(saved, "touched", float)
        match = room.runner.match
        match.revision, match.winners = field(saved, "revision", int), field(saved, "winners", list)
        room.runner.await_return([seat for seat, token in enumerate(room.tokens) if token])
        return room

    def _free_seats(self) -> list[int]:
        seats = self.record.seats
        return [seat for seat in (0, 1) if not seats[seat].bot and not self.tokens[seat]]

    def _rename(self, seat: int, name: str) -> None:
        record = self.record
        self.runner.match.record = record.with_seat(seat, replace(record.seats[seat], name=name))

    def _dismiss(self, guests: list[Guest], reason: str) -> None:
        for guest in guests:
            self.release(guest)
            guest.end(reason)
