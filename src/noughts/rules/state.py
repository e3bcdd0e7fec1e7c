"""A position as the program holds it: sets of cells, each one an integer with a bit per cell."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from noughts.rules.errors import MoveError

if TYPE_CHECKING:
    from noughts.rules.game import Game

Side = Literal["X", "O"]
"""X is the side that moved first, whatever mark its player is shown with."""


def other_side(side: Side) -> Side:
    return "O" if side == "X" else "X"


def mask_of(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def cells_in(mask: int) -> list[int]:
    cells = []
    while mask:
        lowest = mask & -mask
        cells.append(lowest.bit_length() - 1)
        mask ^= lowest
    return cells


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a finished game ended."""

    winner: Side | None
    """None for a draw."""


@dataclass(frozen=True, slots=True)
class State:
    game: Game
    x: int
    o: int
    legal_mask: int
    outcome: Outcome | None = field(default=None, compare=False)
    last_move: int | None = field(default=None, compare=False)

    @property
    def mark_count(self) -> int:
        """How many moves have been made."""
        return (self.x | self.o).bit_count()

    @property
    def turn(self) -> Side:
        return "O" if self.mark_count % 2 else "X"

    @property
    def legal_moves(self) -> list[int]:
        return cells_in(self.legal_mask)

    def marks_of(self, side: Side) -> int:
        return self.x if side == "X" else self.o

    def owner(self, cell: int) -> Side | None:
        return "X" if self.x >> cell & 1 else "O" if self.o >> cell & 1 else None

    def after(self, cell: int) -> State:
        """The position after a move, or a MoveError that says why it cannot be made."""
        if not self.legal_mask >> cell & 1:
            raise MoveError(self.game.refusal(self, cell))
        return self.game.place(self, cell)

    def play(self, *moves: str | int) -> State:
        """`after`, for moves as people write them."""
        state = self
        for move in moves:
            state = state.after(self.game.parse_move(move))
        return state
