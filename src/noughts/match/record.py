"""All that there is to know about one game, as an immutable value that can be stored."""

import os
import time
from collections.abc import Collection
from functools import lru_cache, reduce
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from noughts.i18n import NO_MESSAGE, Message, Verbatim
from noughts.match.clock import TimeControl
from noughts.protocol.record import EndReason
from noughts.rules import Game, Side, State

SeatIndex = Literal[0, 1]
"""0 is player 1 and 1 is player 2. A seat keeps its player and mark, but its side may change."""

ENDED_BY_A_MOVE: tuple[EndReason, ...] = "board", "repetition"

COMPUTER_NAME = "Computer"
"""The name that is stored for a computer's seat. It is shown in the viewer's language."""


def other_seat(seat: int) -> SeatIndex:
    return 0 if seat else 1


def new_uid() -> str:
    return os.urandom(16).hex()


def _now() -> int:
    return int(time.time())


class Ending(Struct, frozen=True):
    reason: EndReason
    winner: Side | None

    @classmethod
    def of_position(cls, state: State) -> "Ending | None":
        """The ending that the rules give a position, if it is finished."""
        if state.outcome is None:
            return None
        return cls("repetition" if state.drawn_by_repetition else "board", state.outcome.winner)


class Seat(Struct, frozen=True):
    mark: str
    name: str = ""
    """Empty for a guest."""
    bot: str | None = None
    """The key of the opponent that plays here; None for a person."""

    @property
    def shown_name(self) -> Message:
        if self.bot and self.name == COMPUTER_NAME:
            return Message("computer", "Computer")
        return Verbatim(self.name)

    @property
    def label(self) -> Message:
        """What the player is called in a sentence."""
        return _label(self)


@lru_cache(maxsize=8192)  # every view has several labels, and a message remembers its words
def _label(seat: Seat) -> Message:
    if not seat.name:
        return Verbatim(seat.mark)
    return Message("seat-label", "{name} ({mark})", name=seat.shown_name, mark=seat.mark)


class Record(Struct, frozen=True):
    """A ply is a number of moves: ply 0 is `start`, and `moves[ply]` is the move made at a ply."""

    start: State
    seats: tuple[Seat, Seat]
    x_seat: SeatIndex = 0
    """The seat that has side X at the start, whatever its mark."""
    time_control: TimeControl | None = None
    moves: tuple[int, ...] = ()
    spent_ms: tuple[int, ...] = ()
    """How long each move took."""
    pending_ms: int = 0
    """The time used since the last move."""
    ending: Ending | None = None
    undone: bool = False
    """Whether a move was ever taken back."""
    helped: bool = False
    """Whether the coach was asked."""
    uid: str = field(default_factory=new_uid)
    started: int = field(default_factory=_now)
    """Seconds since 1970, UTC."""
    swaps: tuple[int, ...] = ()
    """Each ply at which the seats changed sides."""

    @property
    def game(self) -> Game:
        return self.start.game

    def with_name(self, seat: int, name: str) -> "Record":
        renamed = replace(self.seats[seat], name=name)
        return replace(self, seats=(self.seats[0], renamed) if seat else (renamed, self.seats[1]))

    def taken_back_to(self, ply: int) -> "Record":
        """The game as it stood at an earlier ply, clocks and all.

        A result is final. So from a finished game this makes a new one, with a uid of its own.
        """
        earlier = replace(
            self,
            moves=self.moves[:ply],
            spent_ms=self.spent_ms[:ply],
            swaps=tuple(swap for swap in self.swaps if swap <= ply),
            pending_ms=0,
            ending=None,
            undone=True,
        )
        return replace(earlier, uid=new_uid(), started=_now()) if self.ending else earlier

    # Seats and sides

    def seat_of(self, side: Side, ply: int | None = None) -> SeatIndex:
        """The seat that has a side at some ply; by default, now."""
        seat = self.x_seat if side == "X" else other_seat(self.x_seat)
        for swap in self.swaps:
            if ply is None or swap <= ply:
                seat = other_seat(seat)
        return seat

    def side_of(self, seat: int) -> Side:
        """The side that a seat has now."""
        return "X" if seat == self.seat_of("X") else "O"

    def mover(self, ply: int) -> SeatIndex:
        """The seat that is to move at a ply."""
        x_to_move = (ply % 2 == 0) == (self.start.turn == "X")
        if self.swaps:
            return self.seat_of("X" if x_to_move else "O", ply)
        return 0 if x_to_move == (self.x_seat == 0) else 1

    def last_ply_of(self, seats: Collection[int]) -> int | None:
        """The ply of the last move that any of these seats made."""
        for ply in reversed(range(len(self.moves) if seats else 0)):
            if self.mover(ply) in seats:
                return ply
        return None

    @property
    def awaits_first_move(self) -> bool:
        """Whether there is a person in the game, and no person has moved yet."""
        people = [index for index, seat in enumerate(self.seats) if not seat.bot]
        return bool(people) and self.last_ply_of(people) is None

    @property
    def turn(self) -> SeatIndex | None:
        """The seat to move; None once the game is over."""
        return None if self.ending else self.mover(len(self.moves))

    # The result

    @property
    def winning_side(self) -> Side | None:
        return self.ending.winner if self.ending else None

    @property
    def winning_seat(self) -> SeatIndex | None:
        side = self.winning_side
        return None if side is None else self.seat_of(side)

    @property
    def result(self) -> Message:
        """Who has won, or that it is a draw; empty while the game goes on."""
        if self.ending is None:
            return NO_MESSAGE
        if (seat := self.winning_seat) is None:
            return Message("result-draw", "Draw")
        return Message("result-win", "{player} wins", player=self.seats[seat].label)

    @property
    def cause_of_result(self) -> Message:
        """How a finished game came to its result; empty while the game goes on."""
        if self.ending is None:
            return NO_MESSAGE
        if self.ending.reason == "repetition":
            return Message("ended-repetition", "The same position came up three times")
        if (seat := self.winning_seat) is None:
            return Message("ended-full", "Nobody made a line")
        loser = self.seats[other_seat(seat)].label
        match self.ending.reason:
            case "board":
                last_mover = self.seats[other_seat(self.mover(len(self.moves)))].label
                return Message("ended-board", "{player} made a line", player=last_mover)
            case "resigned":
                return Message("ended-resigned", "{player} resigned", player=loser)
            case "time":
                return Message("ended-time", "{player} ran out of time", player=loser)
            case "left":
                return Message("ended-left", "{player} left the game", player=loser)
            case "stated":
                return Message("ended-stated", "The file says so")

    # Time

    @property
    def elapsed_ms(self) -> int:
        return sum(self.spent_ms) + self.pending_ms

    def left_ms(self, seat: int) -> int | None:
        """What is on a seat's clock; None in a game with no clock."""
        if self.time_control is None:
            return None
        own = [ms for ply, ms in enumerate(self.spent_ms) if self.mover(ply) == seat]
        pending = self.pending_ms if seat == self.mover(len(self.moves)) else 0
        return max(0, self.time_control.left_after(own) - pending)

    # Positions

    @property
    def move_names(self) -> list[str]:
        names = self.game.cell_names
        return [names[cell] for cell in self.moves]

    def state(self, ply: int | None = None) -> State:
        """The position at some ply; by default, now."""
        return reduce(State.after, self.moves[:ply], self.game.start_of_match(self.start))

    def states(self) -> list[State]:
        """The position at every ply."""
        return self.state(0).states_along(self.moves)
