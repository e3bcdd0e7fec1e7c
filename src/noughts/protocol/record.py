"""A game in the one form in which it is stored, exported and sent.

Stored data depends on every key here. `match.record_data` converts it to and from a `Record`.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from noughts.protocol.opening import Option
from noughts.rules import Side

EndReason = Literal["board", "repetition", "resigned", "time", "left", "forbidden", "stated"]
"""Only in an imported game has the loser played a "forbidden" move, which Noughts itself does not
let anyone play. A result is "stated" by a file that gives no reason, or by a tournament."""

STORABLE_YEARS = range(1800, 9999)
_YEAR_1800 = -5_364_662_400
_YEAR_9999 = 253_370_764_800
Timestamp = Annotated[int, Meta(ge=_YEAR_1800, le=_YEAR_9999)]
"""Seconds since 1970, UTC. An imported game may be older than that."""
Milliseconds = Annotated[int, Meta(ge=0, le=10**12)]


class SeatData(Struct, frozen=True):
    mark: str
    name: str
    bot: str | None = None


class ChoiceData(Struct, frozen=True):
    option: Option
    spent_ms: Milliseconds = 0


class OpeningData(Struct, frozen=True):
    rule: Literal["swap2"]
    choices: list[ChoiceData]


class RecordData(Struct, kw_only=True):
    """Moves are given by name. A key that is UNSET is left out of the JSON."""

    uid: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9]{1,64}\Z")]
    game: str
    started: Timestamp
    seats: tuple[SeatData, SeatData]
    starter: Literal[0, 1]
    """The seat that has side X at the start, which in Swap2 is the opener's."""
    clock: str | None = None
    moves: list[str | int]
    spent_ms: list[Milliseconds]
    pending_ms: Milliseconds
    ended: EndReason | None = None
    winner: Side | None = None
    undone: bool
    helped: bool
    start: str | UnsetType = UNSET
    """The notation of the first position, unless that is the empty board with X to move."""
    forbidden_move: str | UnsetType = UNSET
    """The move that lost the game, if it is known. It follows `moves`, and is not among them."""
    opening: OpeningData | UnsetType = UNSET
    """Left out for a free opening. Otherwise the seats have the marks of their latest sides."""
