"""All that there is to know about one game, as an immutable value that can be stored."""

import os
import time
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import accumulate
from typing import Literal

from noughts.match.clock import TimeControl
from noughts.rules import Game, Side, State

EndReason = Literal["board", "resigned", "time", "left", "stated"]
"""A "stated" result is one that an imported file gives, with no reason."""


def new_uid() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True, slots=True)
class Ending:
    reason: EndReason
    winner: Side | None


@dataclass(frozen=True, slots=True)
class Seat:
    mark: str
    name: str = ""
    """Empty for a guest."""
    bot: str | None = None
    """The key of the opponent that plays here; None for a person."""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.mark})" if self.name else self.mark


@dataclass(frozen=True, slots=True)
class Record:
    game: Game
    seats: tuple[Seat, Seat]
    """Player 1, then player 2. Elsewhere, "a seat" is an index into this pair."""
    starter: int = 0
    """The seat that moves first, and so is side X whatever its mark."""
    control: TimeControl | None = None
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
    started: int = field(default_factory=lambda: int(time.time()))
    """Seconds since 1970, UTC."""

    def with_seat(self, index: int, seat: Seat) -> "Record":
        return replace(self, seats=(self.seats[0], seat) if index else (seat, self.seats[1]))

    def seat_of(self, side: Side) -> int:
        return self.starter if side == "X" else 1 - self.starter

    def side_of(self, seat: int) -> Side:
        return "X" if seat == self.starter else "O"

    def mover(self, ply: int) -> int:
        """The seat that makes the move after `ply` others."""
        return (self.starter + ply) % 2

    @property
    def turn(self) -> int | None:
        return None if self.ending else self.mover(len(self.moves))

    @property
    def winner(self) -> int | None:
        return self.seat_of(self.ending.winner) if self.ending and self.ending.winner else None

    @property
    def winning_side(self) -> Side | None:
        return self.ending.winner if self.ending else None

    @property
    def move_names(self) -> list[str]:
        return [self.game.cell_names[cell] for cell in self.moves]

    @property
    def elapsed_ms(self) -> int:
        return sum(self.spent_ms) + self.pending_ms

    @property
    def result(self) -> str:
        """The result line; empty while the game goes on."""
        if self.winner is None:
            return "Draw" if self.ending else ""
        return f"{self.seats[self.winner].label} wins"

    @property
    def why(self) -> str:
        """How a finished game came to its result."""
        if self.ending is None or self.winner is None:
            return "Nobody made a line" if self.ending else ""
        winner, loser = self.seats[self.winner].label, self.seats[1 - self.winner].label
        return {
            "board": f"{loser if self.game.line_loses else winner} made a line",
            "resigned": f"{loser} resigned",
            "time": f"{loser} ran out of time",
            "left": f"{loser} left the game",
            "stated": "The file says so",
        }[self.ending.reason]

    def left_ms(self, seat: int) -> int | None:
        if self.control is None:
            return None
        pending = self.pending_ms if seat == self.mover(len(self.moves)) else 0
        return max(0, self.control.left_after(self.spent_ms[seat ^ self.starter :: 2]) - pending)

    def state(self, plies: int | None = None) -> State:
        """The position after all the moves, or after the first few."""
        return reduce(State.after, self.moves[:plies], self.game.start)

    def states(self) -> list[State]:
        """Every position, from the start."""
        return list(accumulate(self.moves, State.after, initial=self.game.start))
