"""The types of the tables' rows. A row that does not fit its type is damaged."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from noughts.i18n import NoughtsError
from noughts.match import SeatIndex, Skill, check_name, name_key
from noughts.protocol.record import Timestamp
from noughts.rules import game_for

R = TypeVar("R")

Count = Annotated[int, Meta(ge=0, le=2**53)]
Time = Annotated[float, Meta(ge=0, le=2**53)]
SkillMean = Annotated[float, Meta(gt=-1000, lt=1000)]
SkillDeviation = Annotated[float, Meta(gt=0, lt=1000)]

VISITOR_KEY_PREFIX = "Visitor:"
"""A visitor's key is this and 32 random digits. No name's key has a capital, so none equals it."""
_LOST_VISITOR_NAME = "?"

# The values of `entries.resumable`
NOT_RESUMABLE = 0
ONLY_COMPUTERS_MOVED = 1
A_PERSON_TOOK_PART = 2


class AccountRow(NamedTuple):
    """A row of `accounts`. `parse_account` makes one."""

    id: int
    name: str
    key: str
    password: object
    """A hash, or None. Anything else is a damaged hash, which must still keep people out."""
    recovery: object
    failures: int
    failed_at: float
    logged_in: bool


class EntryRow(Struct, array_like=True, frozen=True):
    """A row of `entries`, whose columns `schema.py` explains."""

    account: Count
    game_id: Count
    uid: str
    game: str
    started: Timestamp
    seat: SeatIndex | None
    opponent: str
    computer: Literal[0, 1]
    result: Literal["won", "drawn", "lost", "over"] | None
    elapsed_ms: Count
    resumable: Literal[0, 1, 2]
    against_mu: SkillMean | None
    against_sigma: SkillDeviation | None
    mu: SkillMean | None
    sigma: SkillDeviation | None

    def __post_init__(self) -> None:
        if not _is_game_key(self.game) or (self.opponent and not is_name(self.opponent)):
            raise ValueError("an unknown game, or an impossible name")
        if self.result and (self.seat is None) != (self.result == "over"):
            raise ValueError("a result that does not go with the seat")
        if self.against_mu is not None and (not self.against or self.result in (None, "over")):
            raise ValueError("a rated game without an opponent's skill or a result")

    @property
    def against(self) -> Skill | None:
        """The opponent's skill, if the game is rated."""
        return _skill(self.against_mu, self.against_sigma)

    @property
    def skill_after(self) -> Skill | None:
        return _skill(self.mu, self.sigma)


class GameRow(Struct, array_like=True, frozen=True):
    """A row of `games`, without its id."""

    saves: Count
    record: str


class NoteRow(Struct, array_like=True, frozen=True):
    account: Count
    kind: str
    key: str
    value: str

    def __post_init__(self) -> None:
        try:
            msgspec.json.decode(self.value, type=msgspec.Raw)
        except (msgspec.DecodeError, RecursionError):
            raise ValueError("a value that is not JSON") from None


def parse_row(row: sqlite3.Row | Sequence[object], row_type: type[R]) -> R | None:
    """None if the row is damaged. Columns beyond those of the type are ignored."""
    return parse_value(tuple(row), row_type)


def parse_account(row: sqlite3.Row | Sequence[object]) -> AccountRow | None:
    """One damaged column must not cost a player their account, so each has a fallback.

    The name falls back on its key. The result is None only if both are damaged. A visitor's
    key holds no name, so a stand-in is used.
    """
    account_id, name, key, password, recovery, failures, failed_at, logged_in = row[:8]
    visitor_key = key if isinstance(key, str) and key.startswith(VISITOR_KEY_PREFIX) else None
    candidates = name, _LOST_VISITOR_NAME if visitor_key else key
    names = [text for text in candidates if isinstance(text, str) and is_name(text)]
    if not names or not isinstance(account_id, int):
        return None
    return AccountRow(
        account_id,
        check_name(names[0]),
        visitor_key or name_key(names[0]),
        password,
        recovery,
        parse_value(failures, Count) or 0,
        parse_value(failed_at, Time) or 0.0,
        logged_in == 1,
    )


def parse_value(value: object, value_type: type[R]) -> R | None:
    try:
        return msgspec.convert(value, value_type)
    except msgspec.ValidationError:
        return None


@lru_cache
def is_name(text: str) -> bool:
    with suppress(NoughtsError):
        return bool(check_name(text))
    return False


@lru_cache
def _is_game_key(key: str) -> bool:
    with suppress(NoughtsError):
        return game_for(key).key == key
    return False


def _skill(mu: float | None, sigma: float | None) -> Skill | None:
    return None if mu is None or sigma is None else (mu, sigma)
