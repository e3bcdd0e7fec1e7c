"""The terms of an opening rule, which matches, computer players and front ends all use."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from noughts.i18n import Message
from noughts.rules import Side

OpeningRule = Literal["free", "swap2"]
"""In a free opening the players take turns from the first move."""
OPENING_RULES: tuple[OpeningRule, ...] = get_args(OpeningRule)

Option = Literal["X", "O", "more"]
"""What a player may choose in Swap2: a side to play, or to place two more stones."""


class OpeningTask(Struct, frozen=True):
    """What the player whose turn it is has to do: either choose, or place stones."""

    options: tuple[Option, ...] = ()
    stones_to_place: int = 0


class ComputerTurn(NamedTuple):
    """All that a computer does in one turn: any choice, and then its stones or its move."""

    option: Option | None
    cells: Sequence[int] = ()


class OptionView(Struct, frozen=True):
    key: Option
    """The `move` of the command that chooses it."""
    label: Message


class OpeningView(Struct, frozen=True):
    """An opening in which the players have no sides yet."""

    next_stone: Side
    """The side whose stone comes next, whoever places it."""
    options: list[OptionView]
    """Empty while stones are being placed."""
